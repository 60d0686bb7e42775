// The fold for puzzles other than the numbered one: letters, twins and pushes.
import type { Metric } from '../../../api/index.ts';
import { byId } from '../../shared/dom.ts';
import { puzzle } from '../elements.ts';
import { keep, recall } from '../storage.ts';
import { chooseView } from '../views.ts';
import { hasAnyTiles, setUpMattering, showMattering } from './only-these-tiles.ts';
import { readTray, useTray } from './tray.ts';

const panel = byId('rules');
const box = byId<HTMLTextAreaElement>('tray-text');
const metrics = [...byId('metric').querySelectorAll('input')];

function rulesInForce(): string {
  const { labels, metric, image } = puzzle;
  const hasTwins = labels && new Set(labels).size < labels.length;
  const twins = `Tiles that ${image ? 'look' : 'read'} the same may take each other’s places.`;
  const rules = [
    metric === 'multi-tile' && 'A push counts as one move.',
    hasAnyTiles() ? 'The dotted tiles may end up anywhere.' : hasTwins && twins,
  ].filter(Boolean);
  return rules.length && puzzle.hidden
    ? 'The search shows numbered tiles, each with its own place, and counts single slides.'
    : rules.join(' ');
}

function show(): void {
  const inForce = rulesInForce();
  byId('rules-note').textContent = inForce;
  byId('rules-line').hidden = !inForce || (!panel.hidden && !puzzle.hidden);
  if (panel.hidden) return;
  for (const input of metrics) input.checked = input.value === puzzle.metric;
  byId('remove-labels').hidden = !puzzle.labels;
  showMattering();
}

function fold(isOpen: boolean): void {
  panel.hidden = !isOpen;
  keep('rules', isOpen);
  show();
}

export function openRules(): void {
  fold(true);
}

function tell(problem: string, note = ''): void {
  box.ariaInvalid = `${!!problem}`;
  byId('tray-error').textContent = problem;
  byId('tray-note').textContent = note;
}

function takeTray(): void {
  try {
    useTray(readTray(box.value.trim() || box.placeholder));
    if (puzzle.hidden) chooseView('solve');
    tell('', puzzle.mode === 'solve' ? 'Type or arrange your own board below.' : '');
  } catch (error) {
    tell((error as Error).message);
  }
}

/** Where slashes part the rows, Enter is not needed for that. */
function takeOnEnter(event: KeyboardEvent): void {
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
  if (!box.value.includes('/') || box.value.includes('\n')) return;
  event.preventDefault();
  takeTray();
}

function showDraft(): void {
  box.rows = box.value.split('\n', 5).length;
  keep('tray', box.value);
  tell('');
}

export function setUpRules(): void {
  setUpMattering();
  for (const input of metrics) {
    input.onchange = () => {
      puzzle.metric = input.value as Metric;
    };
  }
  box.value = recall<string>('tray') ?? '';
  box.oninput = showDraft;
  box.onkeydown = takeOnEnter;
  showDraft();
  byId('use-tray').onclick = takeTray;
  byId('remove-labels').onclick = () => {
    puzzle.edit({ labels: null });
    tell('');
    byId('use-tray').focus();
  };
  byId('open-rules').onclick = () => {
    fold(true);
    box.focus();
  };
  byId('close-rules').onclick = () => {
    fold(false);
    byId('goal').focus();
  };
  for (const type of ['statechange', 'viewchange']) addEventListener(type, show);
  fold(recall<boolean>('rules') ?? false);
}
