// The goal's picker, and the box for a goal of one's own.
import type { Goal } from '../api/index.ts';
import { byId, puzzle, search } from './page.ts';

const picker = byId<HTMLSelectElement>('goal');
const box = byId<HTMLTextAreaElement>('goal-text');

/** What was typed. It stays in the box for as long as the goal that it left is wanted. */
let draft: { text: string; goal?: string; problem: string } | null = null;
let typing: 'start' | 'continue' = 'start';
/** Comes back when "Your own" is picked again. */
let lastOwn: string | undefined;

function wantedGoal(): string | undefined {
  const { goal, waitingGoal } = puzzle.state;
  return waitingGoal ?? goal;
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
  draft = { text, goal: wantedGoal(), problem };
  typing = 'continue';
}

/** `restored` is a draft from before a reload. */
export function showGoal(restored: string | null = null): void {
  if (restored) type(restored);
  const isTyping = document.activeElement === box;
  if (!isTyping) typing = 'start';
  if (!isTyping && draft?.goal !== wantedGoal()) draft = null;
  const { goal, state } = puzzle;
  const isOwn = typeof goal !== 'string' || !!state.waitingGoal || isTyping;
  if (typeof goal !== 'string' || state.waitingGoal) lastOwn = wantedGoal();
  picker.value = isOwn ? 'own' : goal;
  byId('own-goal').hidden = !isOwn;
  if (!isTyping) box.value = draft?.text ?? wantedGoal() ?? '';
  box.rows = box.value.split('\n', 5).length;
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
  puzzle.addEventListener('statechange', () => showGoal());
}
