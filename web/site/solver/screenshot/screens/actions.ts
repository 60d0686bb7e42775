// The buttons that several steps have.
import type { Draft, Step } from '../draft.ts';
import type { Action, Commands } from '../view/screen.ts';

export const action = (name: string, label: string, run: Action['run']): Action => ({
  name,
  label,
  run,
});

export const backTo = (step: Step, draft: Draft, { go }: Commands): Action =>
  action('back', 'Back', () => go({ ...draft, step }));

/** The main button, where the wrong thing may have been taken for the board. */
export const markAgain = (draft: Draft, { go }: Commands): Action =>
  action('next', 'Mark the board', () => go({ ...draft, step: 'corners' }));

export const SEEMS_SOLVED = 'This seems solved already. Is it the right board?';
