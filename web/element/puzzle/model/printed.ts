// The model as it goes on paper, where nothing can be waited for or stepped through.
import { solveSync } from '../../../api/index.ts';
import { optionsOf } from '../../shared/rules.ts';
import { ended, learn } from './answer.ts';
import { isAnswerHidden, type Loaded } from './model.ts';
import { atStep, caughtUp, withAnswer } from './state.ts';

/** Ends each search with what it can find in the time, and goes back to the solution's start. */
export function printed(model: Loaded, milliseconds: number): Loaded {
  if (isAnswerHidden(model)) return model;
  let { state } = model;
  const open = [...new Set([state.answer, state.onward])].filter(({ working }) => working);
  for (const { puzzle, best } of open) {
    const options = { ...optionsOf(puzzle), reuse: best, timeLimit: milliseconds / open.length };
    const found = solveSync(puzzle.board, options);
    state = withAnswer(state, puzzle, (answer) => ended(learn(answer, found)));
  }
  return { ...model, state: atStep(caughtUp(state, false), 0) };
}
