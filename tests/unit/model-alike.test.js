// The puzzle's model with `alike`, and the solver page's picks of the tiles that matter.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { models, opened } from '../support/models.js';
import { fewestTo, isFinished } from '../support/trays.js';

const { PUZZLE, acted, edited, withText, optionsOf, alikeAfterPick, EXAMPLES } = models;
const { readLink, writeLink } = models;

const BOARD = '4 1 2/5 0 3';
const TOP_ROW = '0 4 5';

const give = (model, given) => PUZZLE.settle(PUZZLE.configure(model, given, 'chance'));
const act = (model, name, ...details) => PUZZLE.settle(acted(model, name, details));
const edit = (model, change, manner) =>
  PUZZLE.settle(edited(model, change, { chance: 'chance', ...manner }));
const alikeOf = (model) => PUZZLE.write(model).alike;

test('every spelling of the same groups is one state, and one link', () => {
  const first = opened(PUZZLE, { board: BOARD, alike: '0 4 5; 1 2' });
  for (const alike of ['2,1;5,4,0;', ' 3; 1 2 ;; 4 0 5', [[2, 1], [], [5, 0, 4]]])
    assert.equal(give(first, { alike }).state, first.state);
  for (const alike of [null, '', '0; 3', []])
    assert.equal(alikeOf(give(first, { alike })), undefined);
  const link = writeLink({ state: { ...PUZZLE.write(first), labels: '; A B C D' } });
  assert.equal(link, '#board=4,1,2/5,0,3&labels=;,A,B,C,D&alike=0,4,5;1,2');
  const { alike, labels } = PUZZLE.write(opened(PUZZLE, readLink(link).state));
  assert.deepEqual([alike, labels], ['0 4 5; 1 2', '; A B C D']);
});

test('a bad value names its cause, and the last good one stays', () => {
  const first = opened(PUZZLE, { board: BOARD, alike: '1 2' });
  for (const [alike, message] of [
    ['1 A', /^alike must be groups of tile numbers, such as "1 2; 0 5 6"/],
    ['1 -2', /groups of tile numbers/],
    ['1 2; 2 3', /^alike names 2 twice/],
    ['1 6', /^alike names 6, but/],
    [[1, 2], /alike/],
    [7, /alike/],
  ]) {
    assert.throws(() => edit(first, { alike }), { code: 'INVALID_OPTION', message });
    const refused = give(first, { alike });
    assert.equal(refused.state, first.state);
    assert.match(refused.errors.alike.message, message);
    assert.deepEqual(give(refused, { alike: '1 3' }).errors, {});
  }
});

test('groups that come before their board wait for it', () => {
  const early = give(opened(PUZZLE, {}), { alike: '7 8' });
  const late = give(early, { board: '1 2 3/4 5 6/8 7 0' });
  assert.deepEqual([alikeOf(late), late.errors], ['7 8', {}]);
  const mended = withText(opened(PUZZLE, { board: '4 1 2/5 0 x', alike: '1 2' }), BOARD);
  assert.deepEqual([alikeOf(mended), mended.errors], ['1 2', {}]);
});

test('groups add to equal labels, in both metrics', () => {
  for (const metric of ['single-tile', 'multi-tile']) {
    for (const [alike, all] of [
      ['4 5', '[[1,2],[4,5]]'],
      ['2 5', '[[1,2,5]]'],
      ['0 2; 3 4', '[[0,1,2],[3,4]]'],
      ['0 1; 2 3', '[[0,1,2,3]]'],
    ]) {
      const given = { board: '5 4 0/1 2 3', labels: 'A A B C D', alike, metric };
      const { puzzle, solution } = opened(PUZZLE, given).state;
      assert.equal(JSON.stringify(optionsOf(puzzle).alike), all);
      const { goalRows, board, labels } = puzzle;
      assert.equal(solution.length, fewestTo(goalRows, board, labels, metric, puzzle.alike));
    }
  }
});

test("the reader's groups stay for boards of their shape, and the host's for any that has their tiles", () => {
  const first = opened(PUZZLE, { board: BOARD, alike: '4 5' });
  for (const change of [
    { goal: 'spiral' },
    { labels: 'A B C D E' },
    { finished: 'CAT/OG_' },
    { image: 'picture' },
    { board: '1 2 3/0 4 5' },
    { size: '2x3' },
  ])
    assert.equal(alikeOf(edit(first, change)), '4 5');
  for (const change of [{ size: '3x2' }, { board: '1 2 3/4 5 6/7 0 8' }]) {
    assert.equal(alikeOf(edit(first, change)), undefined);
    assert.equal(alikeOf(act(edit(first, change), 'undo')), '4 5');
  }
  assert.equal(alikeOf(edit(first, { size: '3x3', alike: '7 8' })), '7 8');
  assert.equal(alikeOf(edit(first, { board: BOARD }, { replace: true })), undefined);
  assert.equal(alikeOf(give(first, { board: '1 2 3/4 5 6/7 0 8' })), '4 5');
  assert.equal(alikeOf(give(first, { board: '1 2/0 3' })), undefined);
});

test("an example's groups last through Shuffle, and go with a typed board", () => {
  const example = edit(opened(PUZZLE, {}), EXAMPLES['Only the top row matters'], { replace: true });
  assert.equal(alikeOf(act(example, 'shuffle', '1')), '0 4 5 6 7 8');
  assert.equal(alikeOf(withText(example, '1 2 3/4 5 6/7 0 8')), undefined);
});

test('the twins of a screenshot go with its picture, even after a pick', () => {
  const change = { board: '2 1 3/4 5 0', alike: [[1, 2]], image: 'tiles' };
  const shot = edit(opened(PUZZLE, {}), change, { replace: true });
  for (const first of [shot, edit(shot, { alike: '1 2; 3 4' })])
    for (const next of [{ image: 'other' }, { image: null }, { goal: 'spiral' }, { board: BOARD }])
      assert.equal(alikeOf(edit(first, next)), undefined);
});

test('a game is solved the moment that the tiles which matter are home', () => {
  const start = opened(PUZZLE, { board: BOARD, alike: '0 2 3 4 5', mode: 'play' });
  let model = start;
  for (const left of [3, 2, 1]) {
    const { moves, optimal } = model.state.onward.best;
    assert.deepEqual([moves.length, optimal], [left, true]);
    model = act(model, 'slide', moves[0].tile);
  }
  const { played } = model.state;
  assert.deepEqual(PUZZLE.deedsBetween(start, model), [
    ['solved', { moves: 3, minimum: 3, played }],
  ]);
  assert.equal(act(model, 'slide', 2).state, model.state);
  const whole = edit(model, { alike: null });
  assert.deepEqual([whole.state.played.length, whole.state.onward.best.length], [3, 2]);
  assert.equal(PUZZLE.eventsBetween(model, whole)[0][0], 'boardchange');
});

test('a solution under way gives way to the answer under other rules, until Undo', () => {
  const watched = opened(PUZZLE, { board: '0 2 3/1 4 5', step: '1' });
  for (const [next, length] of [
    [edit(watched, { alike: TOP_ROW }), 1],
    [give({ ...watched, wasSeen: true }, { alike: TOP_ROW }), 1],
    [edit(watched, { metric: 'multi-tile' }), 2],
  ]) {
    const { solution, step } = next.state;
    assert.deepEqual([solution.length, solution.optimal, step], [length, true, 0]);
    const back = act(next, 'undo').state;
    assert.deepEqual([back.solution.length, back.step], [3, 1]);
  }
  assert.equal(edit(watched, { labels: 'A B C D E' }).state.step, 1);
});

test('no deal is solved already, unless every board is', () => {
  for (let seed = 0; seed < 40; seed++) {
    const given = { size: '2x2', alike: '0 2 3', seed: `${seed}` };
    const { board, goalRows, alike } = opened(PUZZLE, given).state.puzzle;
    assert.ok(!isFinished(board, goalRows, undefined, alike));
  }
  assert.equal(opened(PUZZLE, { size: '2x2', alike: '0 1 2 3' }).state.solution.length, 0);
});

test('twins are picked together, and are twins again after being free', () => {
  let model = opened(PUZZLE, { board: BOARD, alike: '1 2; 3 4' });
  for (const [step, alike] of [
    [1, '0 3 4 5; 1 2'],
    ['shuffle', '0 3 4 5; 1 2'],
    [4, '0 5; 1 2; 3 4'],
    [2, '0 1 2 5; 3 4'],
    [3, '1 2; 3 4'],
  ]) {
    const past = model.past.map((step) => step.saved());
    const page = { puzzle: PUZZLE.write(model), history: { past } };
    model =
      step === 'shuffle'
        ? act(model, step, '1')
        : edit(model, { alike: alikeAfterPick(page, [1, 2, 3, 4, 5], step) });
    assert.equal(alikeOf(model), alike);
  }
});

test("the reader's labels add twins to the tiles that matter, and the host's do not", () => {
  const first = opened(PUZZLE, { board: BOARD, alike: '0 2 3 4 5' });
  for (const next of [
    edit(first, { finished: 'AAB/BC_' }),
    edit(first, { labels: 'A A B B C' }),
    models.typed(first, { labels: 'A A B B C' }),
    models.withLabelsTaken(withText(first, 'BAA/C_B'), 'AAB/BC_'),
  ]) {
    assert.equal(alikeOf(next), '0 3 4 5');
    assert.equal(act(next, 'undo').state.puzzle, first.state.puzzle);
  }
  assert.equal(alikeOf(edit(first, { labels: 'A A A A A' })), undefined);
  assert.equal(alikeOf(give(first, { labels: 'A A B B C' })), '0 2 3 4 5');
  assert.equal(alikeOf(edit(first, { labels: 'A A B B C', alike: '0 2' })), '0 2');
  const row = opened(PUZZLE, { size: '4x4', alike: '0 5 6 7 8 9 10 11 12 13 14 15' });
  assert.equal(alikeOf(edit(row, { finished: 'RATE/YOUR/MIND/PAL_' })), '0 5 6 7 9 10 11 12 13 15');
});

test('picks and labels last through a reload in the middle of typing a board', () => {
  const rules = { alike: '0 4 5 6 7 8', labels: 'A B C D E F G H' };
  const half = withText(opened(PUZZLE, { board: '8 6 7/2 5 4/3 0 1', ...rules }), BOARD);
  const history = { past: half.past.map((step) => step.saved()) };
  const reloaded = opened(PUZZLE, PUZZLE.write(half), { history });
  assert.equal(alikeOf(reloaded), undefined);
  for (const model of [half, reloaded]) {
    const texts = ['/', '/7', '/7 8', '/7 8 6'].map((rest) => BOARD + rest);
    const { board, alike, labels } = PUZZLE.write(
      texts.reduce((one, text) => withText(one, text), model),
    );
    assert.deepEqual({ board, alike, labels }, { board: texts.at(-1), ...rules });
  }
  assert.equal(alikeOf(withText(reloaded, '1 2 3/4 5 6/7 0 8')), undefined);
});
