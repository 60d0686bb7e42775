// The goal's picker, and the box for a goal of one's own.
import type { Goal } from '../../../api/index.ts';
import { byId } from '../../shared/dom.ts';
import { puzzle, search } from '../elements.ts';
import { openRules } from './index.ts';
import { readTray, type Tray, useTray, writeTray } from './tray.ts';

const picker = byId<HTMLSelectElement>('goal');
const box = byId<HTMLTextAreaElement>('goal-text');

/** What was typed. It stays in the box for as long as the goal that it left is wanted. */
let draft: { text: string; goal?: string; problem: string; tray?: Tray } | null = null;
let typing: 'start' | 'continue' = 'start';
/** Comes back when "Your own" is picked again. */
let lastOwn: Goal | undefined;

function wantedGoal(): string | undefined {
  const { goal, waitingGoal } = puzzle.state;
  return waitingGoal ?? goal;
}

function writtenGoal(): string {
  const { board, goal, labels, state } = puzzle;
  if (!board || !labels || state.waitingGoal) return wantedGoal() ?? '';
  return writeTray(Slidewise.goalBoard(board.length, board[0].length, goal), labels);
}

/** Letters or twins may be a slip, so they become labels only when the reader says so. */
function trayIn(text: string): Tray | undefined {
  try {
    const tray = readTray(text);
    const { labels } = tray;
    const isNumbered = !/\D/.test(labels.join('')) && new Set(labels).size === labels.length;
    return isNumbered ? undefined : tray;
  } catch {
    return undefined;
  }
}

/** Text in the box that is not yet a goal. */
export const goalDraft = (): string | null => (draft?.problem ? draft.text : null);

function type(text: string): void {
  let problem = '';
  try {
    puzzle.edit({ goal: text }, { typing });
  } catch (error) {
    problem = text.trim() && (error as Error).message;
  }
  draft = { text, goal: writtenGoal(), problem, tray: problem ? trayIn(text) : undefined };
  typing = 'continue';
}

/** `restored` is a draft from before a reload. */
export function showGoal(restored: string | null = null): void {
  if (restored) type(restored);
  const isTyping = document.activeElement === box;
  if (!isTyping) typing = 'start';
  if (!isTyping && draft?.goal !== writtenGoal()) draft = null;
  const { goal, state } = puzzle;
  const isOwn = typeof goal !== 'string' || !!state.waitingGoal || isTyping;
  if (state.waitingGoal) lastOwn = Slidewise.parseBoard(state.waitingGoal);
  else if (typeof goal !== 'string') lastOwn = goal;
  picker.value = isOwn ? 'own' : goal;
  byId('own-goal').hidden = !isOwn;
  if (!isTyping) box.value = draft?.text ?? writtenGoal();
  box.rows = box.value.split('\n', 5).length;
  byId('goal-as-labels').hidden = !draft?.tray;
  box.ariaInvalid = `${!!draft?.problem}`;
  byId('goal-error').textContent = draft?.problem ?? '';
  const waiting = state.waitingGoal && !draft?.problem && Slidewise.parseBoard(state.waitingGoal);
  byId('goal-note').textContent = waiting
    ? `This goal is ${waiting.length}×${waiting[0].length}, so it waits for a board of that size.`
    : '';
}

function choose(goal: Goal): void {
  draft = null;
  if (puzzle.board) puzzle.edit({ goal });
  showGoal();
}

export function setUpGoal(): void {
  picker.onchange = () => {
    if (picker.value === 'rules') {
      openRules();
      return showGoal();
    }
    const { board, goal } = puzzle;
    choose(
      picker.value === 'own' && board
        ? (lastOwn ?? Slidewise.goalBoard(board.length, board[0].length, goal))
        : picker.value,
    );
  };
  box.oninput = () => {
    type(box.value);
    showGoal();
  };
  box.onfocus = () => {
    typing = 'start';
  };
  box.onpaste = () => {
    if (!draft && box.selectionStart === box.selectionEnd) box.select();
  };
  byId('goal-from-board').onclick = () => {
    const shown = (puzzle.hidden ? search : puzzle).position;
    if (shown) choose(shown);
  };
  byId('goal-as-labels').onclick = () => {
    const tray = draft?.tray;
    draft = null;
    if (tray) useTray(tray);
    lastOwn = tray?.goal;
    showGoal();
    picker.focus();
  };
  puzzle.addEventListener('statechange', () => showGoal());
}
