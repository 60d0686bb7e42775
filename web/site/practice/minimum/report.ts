// Puts the verdict on a `slidingPuzzle` into words and pictures.

import { type Content, html } from '../../shared/dom.ts';
import type { Program } from '../run/supervise.ts';
import { counted, picture, prose } from '../view/content.ts';
import {
  aboutLoading,
  aboutOutcome,
  callFacts,
  consoleBox,
  exhibit,
  type Fact,
  failedStart,
  note,
  type Report,
  stoppedHow,
} from '../view/report.ts';
import { adviceOn } from './advice.ts';
import { type Case, isRight, type Result } from './cases.ts';
import type { Verdict } from './judge.ts';

const SIGNATURES = {
  javascript: 'function slidingPuzzle(board)',
  python: 'def sliding_puzzle(board)',
};

const expectedOf = ({ expected }: Case): Fact => [
  'Expected',
  expected < 0 ? '-1 (unsolvable)' : `${expected}`,
];

function failureParts(failure: Result, isComplete: boolean, program: Program): Content[] {
  const caption = `The simplest board that fails${isComplete ? '' : ', of those tried'}`;
  const facts = [expectedOf(failure), ...callFacts(failure, !isRight(failure))];
  return [exhibit(caption, failure.board, facts), ...aboutOutcome(failure.outcome, program)];
}

function shortestSolution({ board, expected }: Case): HTMLElement {
  const summary = html('summary', {}, `A solution in ${counted(expected, 'move')}`);
  return html('details', {}, summary, picture(board, { show: 'solution' }));
}

function summarise({ total, answered, passed, failure, mistakes, ending }: Verdict): Report {
  if (passed === total) {
    const text =
      'Every minimum is right, every unsolvable board got `-1`, and no input was changed.';
    return { tone: 'right', headline: `All ${total} boards pass`, body: [prose(text)] };
  }
  if (answered === total) {
    const verb = total - passed === 1 ? 'fails' : 'fail';
    return { tone: 'wrong', headline: `${total - passed} of ${total} boards ${verb}`, body: [] };
  }
  const soFar =
    answered > 0 ? ` Until then it passed ${passed} of ${counted(answered, 'board')}.` : '';
  const isWrong = failure !== null || mistakes.length > 0;
  const isUndecided = !isWrong && ending.kind !== 'stopped';
  return {
    tone: isWrong ? 'wrong' : 'open',
    headline: 'The run did not finish',
    body: [prose(`${stoppedHow(ending)}${soFar}${isUndecided ? ' It may be only slow.' : ''}`)],
    // A queue that grows without end would fill the memory.
    mayBeSlow: isUndecided || (answered < 2 && ending.kind === 'stalled'),
  };
}

export function reportOf(verdict: Verdict, program: Program): Report {
  const { ending, failure, pending, mistakes, logs, areLogsOfFailure } = verdict;
  const output = consoleBox(logs, program, areLogsOfFailure ? ', for this board' : '');
  const unstarted = failedStart(ending, program, SIGNATURES);
  if (unstarted) return { ...unstarted, body: [...unstarted.body, output] };

  const summary = summarise(verdict);
  const stuck = ending.kind === 'stalled' || mistakes.includes('no-visited-set') ? pending : null;
  const body = [
    ...summary.body,
    ...(failure ? failureParts(failure, pending === null, program) : []),
    stuck &&
      exhibit('The board that it was on', stuck.board, [
        expectedOf(stuck),
        ['Got', 'no answer', 'wrong'],
      ]),
    ...mistakes.map((mistake) => note(...adviceOn(mistake, program.language))),
    !!failure && failure.expected > 0 && !isRight(failure) && shortestSolution(failure),
    ...aboutLoading(verdict, program),
    output,
  ];
  return { ...summary, body };
}
