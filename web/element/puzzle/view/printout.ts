// What is printed in place of the view. It is made anew, so the reader's own is never disturbed.
import { html } from '../../shared/dom.ts';
import { GoalView } from '../../shared/goal-view.ts';
import { DEFAULT_GOAL, optionsOf } from '../../shared/rules.ts';
import { type Say, sayBoard, sayMove } from '../../shared/strings.ts';
import { aimsOf, isStaged } from '../model/by-hand.ts';
import { entryOnShow, type Loaded, shownOf } from '../model/model.ts';
import { moveStyleOf, sayAim } from './aims.ts';
import { BoardView } from './board-view.ts';
import { Mend } from './mend.ts';
import { Status } from './status.ts';

// With the board, about a page.
const MAX_MOVES = 200;
// A method's are for following on a real puzzle, and may run on.
const MAX_STAGED_MOVES = 1000;

const ignore = () => {};

export function printoutOf(model: Loaded, say: Say): HTMLElement {
  const { state, settings } = model;
  const { position, moves, solution } = shownOf(model);
  const board = new BoardView();
  const entry = entryOnShow(model);
  board.render(entry?.tiles ?? position.flat(), state.puzzle, {});
  const node = html('div', { class: 'printout' }, board.node);
  // A board that is half tapped in has no answer yet.
  if (entry) return node;
  board.node.role = 'img';
  board.node.ariaLabel = sayBoard(
    say,
    position,
    state.puzzle.labels,
    optionsOf(state.puzzle).alike,
  );
  if (settings.controls === 'board') return node;
  const status = new Status(ignore, say);
  status.render(model);
  const side = html('div', { class: 'side' }, status.node);
  node.append(side);

  if (solution?.solvable === false) {
    const mend = new Mend(ignore, say);
    mend.render(model, true);
    side.append(mend.node);
  }
  if (settings.mode === 'play' || state.puzzle.goal !== DEFAULT_GOAL || state.puzzle.alike) {
    const goal = new GoalView(say);
    goal.render(state.puzzle, true);
    side.append(goal.node);
  }
  if (settings.controls === 'none' || moves.length === 0) return node;
  const most = isStaged(solution) ? MAX_STAGED_MOVES : MAX_MOVES;
  const style = moveStyleOf(model);
  const words = moves.slice(0, most).map((move) => sayMove(say, move, style));
  const items = isStaged(solution)
    ? aimsOf(solution)
        .filter(({ start }) => start < most)
        .map((aim) => [
          html('b', {}, sayAim(say, aim, style)),
          ...words.slice(aim.start, aim.start + aim.length).map((word) => html('span', {}, word)),
        ])
    : words.map((word) => [word]);
  const list = html('ol', { part: 'moves' }, ...items.map((item) => html('li', {}, ...item)));
  list.classList.toggle('by-stage', isStaged(solution));
  node.append(list);
  if (moves.length > most)
    node.append(html('p', {}, say('movesCut', { count: most, total: moves.length })));
  return node;
}
