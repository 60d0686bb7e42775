// The clock of Play. It runs only while the player could make a move.

import { isAtGoal } from '../../shared/at-goal.ts';
import { byId, setText } from '../../shared/dom.ts';
import { page, puzzle, update, watch } from '../store.ts';
import * as stopwatch from './stopwatch.ts';
import { timingOf } from './timing.ts';
import { clockText, timeText } from './wording.ts';

const face = byId('clock-face');
const toggle = byId('clock-toggle');

let tick: number | undefined;
let isClosed = false;

function showFace(isRunning: boolean): void {
  const timing = timingOf(page.clock);
  const elapsed = (timing?.elapsed ?? 0) + stopwatch.peek();
  const text = timing?.isOver ? timeText(elapsed) : clockText(elapsed);
  setText(face, !timing && page.puzzle.moves ? 'Not timed' : text);
  clearTimeout(tick);
  if (isRunning && !face.hidden) tick = setTimeout(showFace, 1000 - (elapsed % 1000), true);
}

function show(): void {
  const { clock, isClockHidden, isSearch, screenshot } = page;
  const isPlay = puzzle.mode === 'play' && !isSearch && !!page.puzzle.board;
  const isAway = isClosed || document.hidden || screenshot.isOpen || !!page.puzzle.review;
  const isRunning = isPlay && !isAway && timingOf(clock)?.isOver === false && !isAtGoal(puzzle);
  stopwatch.run(isRunning);
  byId('clock').hidden = !isPlay;
  byId('clock').classList.toggle('running', isRunning);
  face.hidden = isClockHidden;
  setText(toggle, isClockHidden ? 'Show clock' : 'Hide clock');
  showFace(isRunning);
}

/** Before `setUpVisit`, so that the time is in the page's value when that is stored. */
export function setUpClock(): void {
  toggle.onclick = () => update({ isClockHidden: !page.isClockHidden });
  document.addEventListener('visibilitychange', () => update({}));
  for (const type of ['pagehide', 'pageshow']) {
    addEventListener(type, () => {
      isClosed = type === 'pagehide';
      update({});
    });
  }
  watch(show);
}
