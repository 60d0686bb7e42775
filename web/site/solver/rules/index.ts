// The rules: those in force, in a line under the bar, and the fold in which they are chosen.
import type { Metric } from '../../../api/index.ts';
import type { MoveNotation, PuzzleEdit } from '../../../element/index.ts';
import { byId, html, onLastEnter, setChildren, showText } from '../../shared/dom.ts';
import { foldAway } from '../bar.ts';
import { chooseView, page, puzzle, search, update, watch } from '../store.ts';
import { setUpGoal } from './goal.ts';
import { type Rule, rulesInForce } from './in-force.ts';
import { setUpOnlyTheseTiles } from './only-these-tiles.ts';

const list = byId('rules-in-force');
const box = byId<HTMLTextAreaElement>('finished-text');
const metrics = [...byId('metric').querySelectorAll('input')];
const notations = [...byId('notation').querySelectorAll('input')];

function setNotation(notation: MoveNotation): void {
  puzzle.notation = search.notation = notation;
}

/** The notation is a setting of both views, and no edit of the puzzle. */
function takeOff({ notation, ...change }: PuzzleEdit): void {
  byId('open-rules').focus({ preventScroll: true });
  if (notation) setNotation('tile-directions');
  if ('alike' in change) update({ alikeBeforeAllPicked: undefined });
  if (puzzle.board && Object.keys(change).length) puzzle.edit(change);
}

/** The puzzle's rules, and the notation, which outlasts them. */
function inForce(): Rule[] {
  const notation: Rule = ['Moves of the blank', { notation: 'tile-directions' }];
  return [...rulesInForce(page), ...(page.puzzle.notation ? [notation] : [])];
}

function buttonOf([name, change]: Rule): HTMLElement {
  const attributes = { type: 'button', 'data-rule': Object.keys(change)[0] };
  const button = html('button', { ...attributes, 'aria-label': `${name}: take off` }, name);
  button.onclick = () => takeOff(change);
  return button;
}

function show(): void {
  const rules = inForce();
  const { labels, alike, metric } = page.puzzle;
  setChildren(list, rules.map(buttonOf));
  byId('rules-line').hidden = !rules.length;
  byId('clear-rules').hidden = rules.length < 2;
  byId('search-rules').hidden = !page.isSearch || !(labels ?? alike ?? metric);
  for (const input of metrics) input.checked = input.value === puzzle.metric;
  for (const input of notations) input.checked = input.value === puzzle.notation;
  showText(box, page.finishedDraft);
}

function tell(problem: string, note = ''): void {
  box.ariaInvalid = `${!!problem}`;
  byId('finished-error').textContent = problem;
  byId('finished-note').textContent = note;
}

function takeFinished(): void {
  try {
    puzzle.edit({ finished: box.value.trim() || box.placeholder });
    if (page.isSearch) chooseView('solve');
    tell('', puzzle.mode === 'solve' ? 'Type or arrange your own board below.' : '');
  } catch (error) {
    tell((error as Error).message);
  }
}

export function setUpRules(): void {
  setUpGoal();
  setUpOnlyTheseTiles();
  for (const input of metrics) {
    input.onchange = () => {
      const metric = input.value as Metric;
      if (puzzle.board) puzzle.edit({ metric });
      else puzzle.metric = metric;
    };
  }
  for (const input of notations) input.onchange = () => setNotation(input.value as MoveNotation);
  box.oninput = () => {
    update({ finishedDraft: box.value });
    tell('');
  };
  onLastEnter(box, takeFinished);
  puzzle.addEventListener('boardchange', () => tell(''));
  byId('use-finished').onclick = takeFinished;
  byId('clear-rules').onclick = () =>
    takeOff(Object.assign({}, ...inForce().map(([, change]) => change)));
  byId('close-rules').onclick = () => foldAway('rules');
  watch(show);
}
