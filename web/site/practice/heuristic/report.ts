// Puts the verdict on a `heuristic` into words and pictures.

import { grouped } from '../../shared/counts.ts';
import { type Content, html } from '../../shared/dom.ts';
import { adviceOn } from '../minimum/advice.ts';
import type { Program } from '../run/supervise.ts';
import { counted, picture, prose } from '../view/content.ts';
import {
  aboutLoading,
  aboutOutcome,
  callFacts,
  consoleBox,
  exhibit,
  failedStart,
  note,
  type Report,
  stoppedHow,
} from '../view/report.ts';
import { type Check, type Estimated, SOLVABLE_BOARDS, type Verdict } from './judge.ts';
import { workTable } from './work-table.ts';

const SIGNATURES = {
  javascript: 'function heuristic(board, goal)',
  python: 'def heuristic(board, goal)',
};

function faulted(fault: NonNullable<Verdict['fault']>, program: Program): Report {
  const { outcome, modified, board } = fault;
  const isEstimate = Number.isFinite(outcome.value) && outcome.value >= 0;
  return {
    tone: 'wrong',
    headline: isEstimate ? 'The function changes its input' : 'A board got no estimate',
    body: [
      exhibit('The first board that fails', board, [
        ['Expected', 'a finite number, 0 or more'],
        ...callFacts(fault, !isEstimate),
      ]),
      ...aboutOutcome(outcome, program),
      modified !== null && note(...adviceOn('input-modified', program.language)),
    ],
  };
}

function unfinished({ ending, calls, pending }: Verdict): Report {
  const soFar = `By then it had estimated ${pending ? '' : 'at least '}${grouped(calls)} of ${counted(SOLVABLE_BOARDS, 'board')}.`;
  const isStalled = ending.kind === 'stalled';
  const cause = isStalled ? 'It may be a loop with no end, or only slow.' : 'It may be only slow.';
  const mayBeSlow = ending.kind !== 'stopped';
  return {
    tone: 'open',
    headline: 'The run did not finish',
    body: [
      prose(`${stoppedHow(ending)} ${soFar} ${mayBeSlow ? cause : ''}`),
      isStalled &&
        pending &&
        exhibit('The board that it was on', pending, [['Got', 'no answer', 'wrong']]),
    ],
    mayBeSlow,
  };
}

function jumpFigure([from, to]: [Estimated, Estimated]): HTMLElement {
  const highlight = `${from.board.flat()[to.board.flat().indexOf(0)]}`;
  const side = ({ board, estimate }: Estimated): HTMLElement =>
    html('div', {}, picture(board, { highlight }), html('p', {}, `Estimate ${estimate}`));
  return html(
    'figure',
    { class: 'jump' },
    html('figcaption', {}, 'One move changes the estimate by more than 1'),
    side(from),
    html('span', { 'aria-hidden': 'true' }, '→'),
    side(to),
  );
}

function checked({ overestimate, jump }: Check): Report {
  const neverTooHigh = `It is not too high on any of the ${grouped(SOLVABLE_BOARDS)} boards`;
  if (overestimate) {
    const body: Content[] = [
      prose('It can be too high, so A* may miss the shortest solution.'),
      exhibit('The nearest board where it is too high', overestimate.board, [
        ['Minimum', `${overestimate.minimum}`],
        ['Estimate', `${overestimate.estimate}`, 'wrong'],
      ]),
      jump && jumpFigure(jump),
    ];
    return { tone: 'wrong', headline: `Not admissible${jump ? ', and not consistent' : ''}`, body };
  }
  if (jump) {
    const text = `${neverTooHigh}, but A* may have to expand a board more than once.`;
    const body = [prose(text), jumpFigure(jump)];
    return { tone: 'open', headline: 'Admissible, but not consistent', body };
  }
  const text = `${neverTooHigh}, and no move changes it by more than 1.`;
  return { tone: 'right', headline: 'Admissible and consistent', body: [prose(text)] };
}

function findings(verdict: Verdict, program: Program): Report {
  const { fault, check, ending, races } = verdict;
  if (fault) return faulted(fault, program);
  if (!check) return unfinished(verdict);
  const report = checked(check);
  const isCut = ending.kind !== 'finished';
  return {
    ...report,
    body: [...report.body, ...workTable(races), isCut && prose(stoppedHow(ending))],
    mayBeSlow: isCut && ending.kind !== 'stopped',
  };
}

export function reportOf(verdict: Verdict, program: Program): Report {
  const report = failedStart(verdict.ending, program, SIGNATURES) ?? findings(verdict, program);
  const body = [
    ...report.body,
    ...aboutLoading(verdict, program),
    consoleBox(verdict.logs, program),
  ];
  return { ...report, body };
}
