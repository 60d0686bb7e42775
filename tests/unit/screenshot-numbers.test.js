// Numbered boards: from drawn scenes to their numbers, and from numbers to a puzzle.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCanvas } from '@napi-rs/canvas';
import * as Slidewise from '../../dist/index.js';
import { seeded, tilesUpTo } from '../support/boards.js';
import { drawNumbered } from '../support/numbered-scenes.js';
import { blankLast, distancesFrom, rowsOf } from '../support/oracle.js';
import { importReader } from '../support/screenshot-code.js';
import { dealt } from '../support/screenshots.js';

globalThis.Slidewise = Slidewise;
const reader = await importReader(
  'draft',
  'numbered',
  'read/locate',
  'read/numerals/blobs',
  'read/numerals/numbering',
  'read/numerals/tiles',
);

const boardOf = (rows, cols) => dealt(rows, cols, rows * cols - 1, seeded(rows + cols)).board;

function sceneOf(...games) {
  const pen = createCanvas(900, 800).getContext('2d');
  const [corners] = games.map(([board, look], at) =>
    drawNumbered(pen, board, { ...look, isOver: at > 0 }),
  );
  return {
    pixels: { width: 900, height: 800, data: pen.getImageData(0, 0, 900, 800).data },
    corners,
  };
}

function read(pixels) {
  const found = reader.locate(pixels);
  const evidence = reader.readNumerals(pixels, found.corners, found);
  return { ...found, ...reader.numberingOf(evidence, -1, {}) };
}

for (const [name, rows, cols, look] of [
  ['the 2x3', 2, 3, {}],
  ['light on dark', 4, 4, { tile: '#235', ink: '#fff', page: '#111', tray: '#000' }],
  ['small in a large screenshot', 4, 4, { cell: 34, size: 0.5, at: [640, 560] }],
  ['in the tiles’ corners', 3, 3, { cell: 140, size: 0.2, place: [0.22, 0.2] }],
  ['turned', 5, 5, { turn: 0.2, at: [260, 110] }],
  ['with serifs, that fill their tiles', 5, 3, { font: '1px serif', size: 0.7 }],
  ['with an icon in the empty cell', 3, 4, { icon: '#' }],
  ['with 0 in the empty cell', 3, 3, { icon: '0' }],
  ['up to 99', 10, 10, { cell: 62, at: [100, 100] }],
]) {
  test(`numerals are found and read without a doubt: ${name}`, () => {
    const board = boardOf(rows, cols);
    const { pixels, corners } = sceneOf([board, look]);
    const found = read(pixels);
    assert.deepEqual(
      [rowsOf(found.numbers, found.cols), found.doubtful, found.hasRival],
      [board, [], false],
    );
    for (const [at, [x, y]] of corners.entries())
      assert.ok(
        Math.hypot(x - found.corners[at][0], y - found.corners[at][1]) < 0.2 * (look.cell ?? 90),
      );
    assert.deepEqual(reader.shapeWithin(pixels, corners), { rows, cols });
  });
}

test('ink that is faint, or differs in hue alone, is read within given corners', () => {
  const board = boardOf(3, 3);
  for (const look of [
    { tile: '#2a3038', ink: '#1e242c' },
    { tile: '#40a040', ink: '#ff4040' },
  ]) {
    const { pixels, corners } = sceneOf([board, look]);
    const evidence = reader.readNumerals(pixels, corners, reader.shapeWithin(pixels, corners));
    assert.deepEqual(reader.numberingOf(evidence, -1, {}).numbers, board.flat());
  }
});

test('a part of a board that would be a puzzle by itself is not taken for the whole', () => {
  for (const cells of [
    [4, 1, 3, '#', 2, 6, 0, '#', 8],
    [4, 1, 3, 0, 2, 5, '#', '#', 8],
  ]) {
    const { rows, hasRival } = read(sceneOf([rowsOf(cells, 3), {}]).pixels);
    assert.ok(rows === 3 || hasRival);
  }
});

test('letters are not taken for numerals', () => {
  const { pixels, corners } = sceneOf([rowsOf([...'RATEYOURMINDPAL', 0], 4), {}]);
  assert.equal(reader.readNumerals(pixels, corners, { rows: 4, cols: 4 }), null);
});

test('a goal beside the board is passed over, and a second game is a reason to ask', () => {
  const board = boardOf(3, 3);
  const beside = (other) =>
    read(sceneOf([board, { at: [40, 200] }], [other, { at: [520, 200] }]).pixels);
  const { numbers, hasRival } = beside(blankLast(3, 3));
  assert.deepEqual([numbers, hasRival], [board.flat(), false]);
  assert.equal(beside(board.toReversed()).hasRival, true);
});

test('blobs are those that a flood fill finds', () => {
  const random = seeded(7);
  const [width, height] = [37, 20];
  const values = Uint8ClampedArray.from({ length: width * height }, (_, at) =>
    at % 150 < 40 ? 255 * (at % 300 < 150) : random(256),
  );
  const blobsAt = reader.blobFinder({ width, height, values }, [1, height]);
  for (const level of [60, 100, 140]) {
    const dark = new Set(tilesUpTo(width * height).filter((at) => values[at] < level));
    const patches = [];
    for (const start of dark) {
      const patch = [start];
      dark.delete(start);
      for (const at of patch)
        for (const near of dark)
          if (
            Math.abs((near % width) - (at % width)) < 2 &&
            Math.abs(Math.floor(near / width) - Math.floor(at / width)) < 2
          ) {
            dark.delete(near);
            patch.push(near);
          }
      patches.push(patch.sort((one, other) => one - other));
    }
    const pixelsOf = ({ runs }) =>
      rowsOf(runs, 3).flatMap(([y, from, to]) =>
        tilesUpTo(to - from).map((x) => y * width + from + x),
      );
    assert.deepEqual(blobsAt(level).map(pixelsOf), patches);
  }
});

test('the assignment is the cheapest of all', () => {
  const random = seeded(9);
  const least = ([row, ...rest], free) =>
    row ? Math.min(...free.map((col, at) => row[col] + least(rest, free.toSpliced(at, 1)))) : 0;
  for (let round = 0; round < 30; round++) {
    const costs = tilesUpTo(6).map(() => tilesUpTo(6).map(() => random(20)));
    const cols = reader.assigned(costs);
    assert.equal(new Set(cols).size, 6);
    assert.equal(
      cols.reduce((sum, col, row) => sum + costs[row][col], 0),
      least(costs, tilesUpTo(6)),
    );
  }
});

/** Each cell shows a number clearly, or several numbers equally. */
function numberedOf(cells, cols, said = {}) {
  const evidence = cells.map((seen) =>
    tilesUpTo(cells.length + 1).map((number) =>
      number && [seen].flat().includes(number) ? 1 / [seen].flat().length : 0,
    ),
  );
  const located = { rows: cells.length / cols, cols, corners: [], hasRival: false };
  const draft = { ...reader.draftOf(null, located), ...said };
  return reader.numberedOf(draft, { evidence, plainest: cells.indexOf(0) });
}

test('a clear numeral settles an unclear one, and two unclear ones are asked about until one is told', () => {
  assert.ok(reader.isSure(numberedOf([4, 1, 2, [5, 3], 0, 3], 3)));
  const cells = [4, 1, 2, [5, 3], 0, [5, 3]];
  assert.deepEqual(numberedOf(cells, 3).doubtful.toSorted(), [3, 5]);
  const { numbers, doubtful } = numberedOf(cells, 3, { told: { 5: 3 } });
  assert.deepEqual([numbers, doubtful], [[4, 1, 2, 5, 0, 3], []]);
  assert.deepEqual(numberedOf([4, 1, 2, [], 0, 3], 3).doubtful.toSorted(), [3, 4]);
});

test('of all 2x3 and 3x2 boards, just those that slides put in order go without a question', () => {
  for (const cols of [2, 3]) {
    const [last, first] = [blankLast(6 / cols, cols), rowsOf(tilesUpTo(6), cols)].map((goal) =>
      distancesFrom(goal),
    );
    for (const key of last.keys()) {
      const tiles = key.split(',').map(Number);
      const numbered = numberedOf(tiles, cols);
      if (tiles.filter(Boolean).every((tile, at) => tile === at + 1) && last.get(key) > 0) continue;
      assert.deepEqual(numbered.puzzle, {
        board: rowsOf(tiles, cols),
        goal: 'blank-last',
        labels: null,
      });
      assert.equal(numbered.caution, last.get(key) ? null : 'solved');
      const twisted = tiles.map((tile) => [0, 2, 1][tile] ?? tile);
      const { goal, caution } = numberedOf(twisted, cols);
      assert.ok(caution);
      if (first.has(`${twisted}`)) assert.equal(goal, 'blank-first');
    }
  }
});

test('a number that the game skips is the blank’s place, and the tiles keep the game’s numbers', () => {
  assert.deepEqual(numberedOf([1, 2, 6, 4, 5, 0], 3).puzzle, {
    board: rowsOf([1, 2, 5, 3, 4, 0], 3),
    goal: rowsOf([1, 2, 0, 3, 4, 5], 3),
    labels: ['1', '2', '4', '5', '6'],
  });
});

test('where no cell is empty, only a tile on the rim and in its own place can park', () => {
  const cells = [1, 3, 6, 2, 5, 9, 4, 7, 8];
  for (const empty of [null, 1, 4]) assert.equal(numberedOf(cells, 3, { empty }).caution, 'full');
  const { puzzle, parked } = numberedOf(cells, 3, { empty: 0 });
  assert.deepEqual(
    [parked, puzzle.goal, puzzle.board.flat()],
    [0, 'blank-first', cells.map((tile) => tile - 1)],
  );
});

test('tiles in order around a blank elsewhere are asked about', () => {
  const { goal, caution } = numberedOf([1, 2, 3, 0, 4, 5, 6, 7, 8, 9, 11, 10, 12, 13, 14, 15], 4);
  assert.deepEqual([goal, caution], ['blank-here', 'odd goal']);
});
