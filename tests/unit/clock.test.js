// The solver page's clock, beside the real model of the puzzle's element.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isSolved, legalMoves } from '../../dist/index.js';
import { seeded } from '../support/boards.js';
import { models, opened } from '../support/models.js';

const { PUZZLE, EMPTY, acted, edited, shownOf, readLink, timesOf, clockText, timeText } = models;
const { withLastSteps, withLink, withPuzzle, withTimeSpent, timingOf } = models;

/** The element and the page, kept in step as the page's store does. */
class Table {
  page = EMPTY;

  constructor(state) {
    this.open({ ...EMPTY, puzzle: { mode: 'play', ...state } });
  }

  open(page) {
    this.page = page;
    this.model = opened(PUZZLE, page.puzzle, { history: page.history });
  }

  take(model) {
    this.model = PUZZLE.settle(model);
    const { past, future } = this.model;
    const history = {
      past: past.map((step) => step.saved()),
      future: future.map((step) => step.saved()),
    };
    const change = { puzzle: PUZZLE.write(this.model), image: null, history };
    this.page = withPuzzle(this.page, change, isSolved(shownOf(this.model).position));
  }

  act(name, ...details) {
    this.take(acted(this.model, name, details));
  }

  edit(change) {
    this.take(edited(this.model, change, { chance: `${this.model.past.length}` }));
  }

  wait(milliseconds) {
    this.page = { ...this.page, clock: withTimeSpent(this.page.clock, milliseconds) };
  }

  /** A second apart. */
  play(...tiles) {
    for (const tile of tiles) {
      this.wait(1000);
      this.act('slide', tile);
    }
  }

  get times() {
    return timesOf(this.page);
  }
}

test('the first move starts it, Undo gives no time back, and Redo keeps the times', () => {
  const table = new Table({ board: '4 1 2/5 0 3' });
  table.play(5, 4, 1);
  assert.deepEqual(table.times, [0, 1000, 2000]);
  table.act('undo');
  table.wait(500);
  table.act('redo');
  assert.deepEqual(table.times, [0, 1000, 2000]);
  for (const _ of [1, 2, 3]) table.act('undo');
  table.play(3);
  assert.deepEqual(table.times, [3500]);
});

test('the goal stops it, until a new move is made', () => {
  const table = new Table({ board: '1 2 3/0 4 5' });
  const isOver = () => timingOf(table.page.clock).isOver;
  table.play(4);
  assert.equal(isOver(), false);
  table.play(5);
  table.act('undo');
  assert.equal(isOver(), true);
  table.play(2);
  assert.equal(isOver(), false);
});

test('the slides of a push have one time, under either way of counting', () => {
  const table = new Table({ board: '4 1 2/0 5 3', metric: 'multi-tile' });
  table.play(3, 2, 4);
  table.edit({ metric: 'single-tile' });
  assert.deepEqual(table.times, [0, 0, 1000, 2000, 2000]);
});

test('moves from a paste or a link have no times, even where the same were played', () => {
  const table = new Table({ board: '4 1 2/5 0 3' });
  table.play(5, 4);
  table.act('restart');
  table.edit({ board: '4 1 2/5 0 3\n5 right, 4 down' });
  table.play(1);
  assert.deepEqual([table.page.puzzle.moves, table.times], ['RDL', null]);
  for (const _ of [1, 2, 3]) table.act('undo');
  assert.deepEqual(table.times, [0, 1000]);

  table.open(withLink(table.page, readLink('#board=4,1,2/5,0,3&mode=play&moves=R')));
  assert.equal(table.times, null);
  table.act('undo');
  assert.deepEqual(table.times, [0, 1000]);
});

test('what is stored keeps the times of only those games that its Undo can reach', () => {
  const table = new Table({ board: '4 1 2/5 0 3' });
  for (const _ of [1, 2, 3, 4]) {
    table.play(5);
    table.act('restart');
  }
  assert.equal(withLastSteps(table.page, 3).clock.timings.length, 2);
});

test('a game that is longer than the history keeps its times', () => {
  const table = new Table({ board: '4 1 2/5 0 3' });
  table.play(...Array(503).fill(5));
  table.act('restart');
  table.act('undo');
  assert.deepEqual(
    table.times,
    [...Array(503).keys()].map((index) => 1000 * index),
  );
  table.open(withLastSteps(table.page, 2));
  for (const _ of [1, 2, 3, 4]) table.act('undo');
  table.act('redo');
  table.play(1);
  assert.deepEqual(table.times.slice(498), [498_000, 499_000, 503_000]);
});

// The oracle keeps the times in a history of its own, one entry for each of the element's.
test('through random runs, each step of Undo and Redo has the times that it was played with', () => {
  let timed = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const random = seeded(seed);
    const table = new Table({ board: '4 1 2/5 0 3' });
    const [past, future] = [[], []];
    let now = { game: null, times: null };
    const commit = (change, next) => {
      const before = table.model.past;
      change();
      if (table.model.past === before) return;
      past.push(now);
      future.length = 0;
      now = next();
    };
    const untimed = () => ({ game: null, times: null });
    const travel = (way, from, to) => {
      if (!from.length) return;
      table.act(way);
      to.push(now);
      now = from.pop();
    };
    // The very change that Redo holds may be taken for Redo.
    const isNextRedo = () => table.model.future.length === 1;
    const slide = () => {
      const made = table.model.state.game.slides.length;
      const choices = legalMoves(shownOf(table.model).position);
      const { tile } = choices[random(choices.length)];
      if (isNextRedo() && table.model.future[0].state().game.slides[made]?.tile === tile) return;
      commit(
        () => table.act('slide', tile),
        () => {
          now.game ??= { elapsed: 0 };
          return { game: now.game, times: [...(now.times ?? []), now.game.elapsed] };
        },
      );
    };
    const undo = () => travel('undo', past, future);
    const redo = () => travel('redo', future, past);
    const steps = [
      ...[slide, slide, slide, slide, undo, undo, undo, redo, redo],
      () => table.page.puzzle.moves && commit(() => table.act('restart'), untimed),
      () => commit(() => table.edit({ size: '2x3' }), untimed),
      () =>
        commit(
          () => table.edit({ labels: random(2) ? 'A B C D E' : null }),
          () => ({ ...now }),
        ),
      () => table.open(JSON.parse(JSON.stringify(table.page))),
    ];
    for (let turn = 0; turn < 80; turn++) {
      steps[random(steps.length)]();
      if (!table.page.puzzle.moves) continue;
      assert.deepEqual(table.times, now.times, `seed ${seed}, turn ${turn}`);
      table.wait(7);
      now.game.elapsed += 7;
      timed++;
    }
  }
  assert.ok(timed > 1000);
});

test('a time is never rounded up', () => {
  assert.deepEqual([0, 59_999, 60_000, 3_727_000].map(clockText), [
    '0:00',
    '0:59',
    '1:00',
    '1:02:07',
  ]);
  assert.equal(timeText(7499), '0:07.4');
});
