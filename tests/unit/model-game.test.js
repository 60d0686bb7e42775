// Looking back on a game, and following a method, in the puzzle's model.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scramble, solveSync } from '../../dist/index.js';
import { givenState, models, opened } from '../support/models.js';
import { blankLast, minimumOf } from '../support/oracle.js';
import { pushed } from '../support/trays.js';

const { PUZZLE, acted, edited, shownOf } = models;
const act = (model, name, ...details) => PUZZLE.settle(acted(model, name, details));
const give = (model, given) => PUZZLE.settle(PUZZLE.configure(model, given, ''));
const reloaded = (model) => opened(PUZZLE, PUZZLE.write(model));

const START = [
  [4, 1, 2],
  [5, 0, 3],
];
const GOAL = blankLast(2, 3);
// Two moves are wasted.
const WON = { board: '4 1 2/5 0 3', moves: 'LR2DL2U' };

test('a won game is shown as a game outside play mode, and From the start keeps it', () => {
  const model = opened(PUZZLE, WON);
  const { moves, step, position } = shownOf(model);
  assert.deepEqual([moves.length, step, position], [7, 7, GOAL]);
  assert.deepEqual(shownOf(act(model, 'play')).position, START);

  const fromStart = act(model, 'review', 0);
  assert.deepEqual([shownOf(fromStart).position, shownOf(fromStart).moves.length], [START, 5]);
  assert.equal(PUZZLE.write(reloaded(fromStart)).moves, WON.moves);
  assert.equal(shownOf(act(fromStart, 'review', null)).step, 7);
});

for (const mode of ['solve', 'play']) {
  test(`in ${mode} mode the best way branches off after any move, and leads back to it`, () => {
    const start = opened(PUZZLE, { ...WON, mode });
    const { played } = start.state;
    for (let count = 0; count < played.length; count++) {
      const board = pushed(START, played.slice(0, count));
      const onGame = give(start, { review: 'game', step: count });
      assert.deepEqual(shownOf(reloaded(onGame)).position, board);

      const aside = reloaded(act(act(onGame, 'review', count), 'seek', 1));
      const { moves, position } = shownOf(aside);
      assert.equal(moves.length, minimumOf(board, GOAL));
      assert.deepEqual(position, pushed(board, moves.slice(0, 1)));

      const back = give(aside, { review: 'game' });
      assert.deepEqual([shownOf(back).position, back.state.played, back.past], [board, played, []]);
    }
  });
}

test('a review takes no move back and makes none, and its replay wins nothing', () => {
  const model = give(opened(PUZZLE, { ...WON, mode: 'play' }), { review: 'game', step: 2 });
  assert.equal(act(model, 'slide', 5).state, model.state);
  for (const end of [give(model, { step: 7 }), act(model, 'review', null)]) {
    assert.deepEqual([shownOf(end).position, PUZZLE.write(end).moves], [GOAL, WON.moves]);
    assert.deepEqual(PUZZLE.deedsBetween(model, end), []);
  }
  assert.match(give(model, { review: 8 }).errors.review.message, /from 0 to 7/);
});

test('each side of the switch keeps its place, through a reload too', () => {
  const fewest = act(opened(PUZZLE, { board: '2 4 3/1 5 0' }), 'seek', 3);
  const byHand = act(give(fewest, { method: 'rows' }), 'seek', 9);
  const { moves } = solveSync('2 4 3/1 5 0', { method: 'rows' });
  assert.deepEqual(shownOf(byHand).moves, moves);
  assert.deepEqual(shownOf(reloaded(byHand)).position, shownOf(byHand).position);
  const back = give(byHand, { method: null });
  assert.deepEqual(shownOf(back), shownOf(fewest));
  assert.deepEqual(shownOf(give(back, { method: 'rows' })), shownOf(byHand));
  assert.deepEqual(back.past, []);

  const placeIn = (model) => [shownOf(model).moves, shownOf(model).step, shownOf(model).position];
  assert.deepEqual(placeIn(give(reloaded(byHand), { method: null })), placeIn(fewest));
  assert.deepEqual(placeIn(give(reloaded(back), { method: 'rows' })), placeIn(byHand));
  assert.deepEqual(PUZZLE.write(reloaded(byHand)), PUZZLE.write(byHand));
  assert.equal(give(byHand, givenState(PUZZLE, PUZZLE.write(byHand))).state, byHand.state);
  const bare = give(byHand, givenState(PUZZLE, { board: '2 4 3/1 5 0', method: 'rows' }));
  assert.equal(shownOf(give(bare, { method: null })).step, 0);
});

test('a plan that was left for a method comes back after a reload, with no search', () => {
  const board = scramble({ rows: 5, cols: 5, seed: 1 });
  const { moves } = solveSync(board, { method: 'fringe' });
  const byHand = give(opened(PUZZLE, { step: '7' }, { board, plan: moves }), { method: 'rows' });
  const back = shownOf(give(reloaded(byHand), { method: null }));
  assert.deepEqual([back.moves, back.position], [moves, pushed(board, moves.slice(0, 7))]);
});

test('a method waits while pushes are counted, and has nothing to say of an unsolvable board', () => {
  const model = opened(PUZZLE, { board: '2 4 3/1 5 0', method: 'rows', metric: 'multi-tile' });
  assert.deepEqual(
    [shownOf(model).solution.optimal, shownOf(model).solution.stages],
    [true, undefined],
  );
  const inSlides = PUZZLE.settle(edited(model, { metric: 'single-tile' }));
  assert.ok(shownOf(inSlides).solution.stages.length > 1);
  assert.equal(shownOf(give(inSlides, { board: '1 2 3/5 4 0' })).solution.solvable, false);
});

test("a method's hint tells the aim and then the move, as one hint, and the aim lasts its stage", () => {
  const board = scramble({ rows: 4, cols: 4, seed: 3 });
  const { moves, stages } = solveSync(board, { method: 'rows' });
  let model = act(opened(PUZZLE, { mode: 'play', method: 'rows' }, { board }), 'hint');
  const told = ({ hint, aim, state }) => [hint?.tells, hint?.move, aim?.tiles, state.hintsTaken];
  assert.deepEqual(told(model), ['aim', moves[0], stages[0].tiles, 1]);
  assert.deepEqual(told(reloaded(model)), told(model));
  assert.equal(give(model, givenState(PUZZLE, PUZZLE.write(model))).hint, model.hint);
  for (const [index, move] of moves.slice(0, stages[0].length).entries()) {
    model = act(model, 'hint');
    assert.deepEqual(told(model), ['move', move, stages[0].tiles, index + 1]);
    model = act(model, 'slide', move.tile);
  }
  assert.deepEqual([model.hint, model.aim], [null, null]);
  assert.equal(act(model, 'hint').hint.tells, 'aim');
});
