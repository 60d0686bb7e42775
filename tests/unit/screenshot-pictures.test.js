// Reading picture boards, from small scenes that are drawn here.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../support/boards.js';
import { importReader } from '../support/screenshot-code.js';
import { dealt } from '../support/screenshots.js';

const reader = await importReader('read/find-board', 'read/likeness', 'read/read');

function drawn(width, height, colourAt) {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let at = 0; at < width * height; at++)
    data.set(colourAt((at % width) + 0.5, Math.floor(at / width) + 0.5), at * 4);
  return { width, height, data };
}

const boxOf = (left, top, width, height = width) => [
  [left, top],
  [left + width, top],
  [left + width, top + height],
  [left, top + height],
];

// A scene gives the colour at shares of its width and height.
const waves = (x, y) => [
  128 + 70 * Math.sin(7 * x + 3 * y) + 40 * Math.sin(23 * y * x + 9 * y),
  128 + 70 * Math.sin(6 * y - 4 * x * x) + 40 * Math.sin(19 * x - 11 * y * y),
  128 + 90 * Math.sin(9 * x * y + 2 * x + 1),
];

/** Flat colours on a plain ground, so that opposite outer edges fit perfectly. */
function cartoon(x, y) {
  const [turn, reach] = [Math.atan2(y - 0.5, x - 0.5), Math.hypot(x - 0.5, y - 0.5)];
  if (reach > 0.44 + 0.04 * Math.sin(5 * turn)) return [250, 240, 200];
  const patch = Math.floor(3 + 1.6 * Math.sin(9 * x + 4 * y) + 1.3 * Math.sin(11 * y - 5 * x * x));
  return [40 * patch, 200 - 30 * patch, patch % 2 ? 60 : 170];
}

const TRAY = [60, 50, 40];

/** A scrambled board, as its colour at each pixel, and the order that finishes it. */
function gameOf(
  scene,
  { rows = 3, cols = rows, pitch = 48, gap = 2, emptyAt = () => TRAY, seed = 1 },
) {
  const { board, goal } = dealt(rows, cols, rows * cols - 1, seeded(seed));
  const colourAt = (x, y) => {
    const tile = board[Math.floor(y / pitch)]?.[Math.floor(x / pitch)];
    if (tile === undefined) return null;
    const [across, down] = [x, y].map((value) => ((value % pitch) - gap / 2) / (pitch - gap));
    if (Math.min(across, down) < 0 || Math.max(across, down) > 1) return TRAY;
    if (!tile) return emptyAt(across, down);
    return scene(
      (((tile - 1) % cols) + across) / cols,
      (Math.floor((tile - 1) / cols) + down) / rows,
    );
  };
  const order = goal.flat().map((tile) => board.flat().indexOf(tile));
  return { rows, cols, width: cols * pitch, height: rows * pitch, colourAt, order };
}

function read({ rows, cols, width, height, colourAt }, more) {
  const scrambled = {
    picture: drawn(width, height, colourAt),
    corners: boxOf(0, 0, width, height),
  };
  return reader.propose({
    scrambled,
    rows,
    cols,
    finished: null,
    empty: null,
    blankHome: null,
    ...more,
  });
}

const finishedOf = (scene, width, height) => ({
  picture: drawn(width, height, (x, y) => scene(x / width, y / height)),
  corners: boxOf(0, 0, width, height),
});

function assertGrid(grid, { rows, cols }, corners) {
  assert.deepEqual([grid.rows, grid.cols], [rows, cols]);
  const misses = grid.corners.flat().map((value, at) => Math.abs(value - corners.flat()[at]));
  assert.ok(Math.max(...misses) < 3, `${grid.corners} is not ${corners}`);
}

test('a board is found in a window, beside a larger preview, with gaps or without', () => {
  for (const look of [
    { rows: 4, pitch: 30, gap: 0 },
    { rows: 3, cols: 4, pitch: 30, gap: 4 },
  ]) {
    const game = gameOf(waves, look);
    const page = drawn(360, 220, (x, y) => {
      if (y < 20) return [30, 90, 200];
      if (x > 180 && x < 350 && y > 35 && y < 205) return waves((x - 180) / 170, (y - 35) / 170);
      if (y > 190 && y < 205 && x % 50 > 10) return [150, 150, 150];
      return game.colourAt(x - 25, y - 50) ?? [235, 235, 235];
    });
    assertGrid(reader.findGrid(page), game, boxOf(25, 50, game.width, game.height));
    const { rows, cols } = game;
    assert.deepEqual(reader.likelyShape(page, boxOf(27, 48, game.width - 3, game.height + 3)), {
      rows,
      cols,
    });
  }
});

test('a board may fill the picture, and none is found in a finished picture', () => {
  const game = gameOf(waves, { rows: 5, pitch: 30, gap: 4 });
  const filled = drawn(146, 146, (x, y) => game.colourAt(x + 2, y + 2));
  assertGrid(reader.findGrid(filled), game, boxOf(0, 0, 146));
  assert.deepEqual(reader.likelyShape(filled, boxOf(0, 0, 146)), { rows: 5, cols: 5 });
  assert.equal(reader.findGrid(finishedOf(cartoon, 160, 120).picture), null);
});

test('a board is found when it is turned and leans away', () => {
  const game = gameOf(waves, { rows: 4, pitch: 44, gap: 4 });
  const onBoard = (x, y) => {
    const [across, down, depth] = [x - 130, y - 130, 1 + (y - 130) / 1200];
    return [88 + (across - 0.1 * down) / depth, 88 + (down + 0.1 * across) / depth];
  };
  const grid = reader.findGrid(
    drawn(260, 260, (x, y) => game.colourAt(...onBoard(x, y)) ?? [200, 200, 200]),
  );
  assertGrid(
    { ...grid, corners: grid.corners.map((corner) => onBoard(...corner)) },
    game,
    boxOf(0, 0, 176),
  );
});

test('flat art on a plain ground is not wrapped around, and is trusted', () => {
  const game = gameOf(cartoon, { rows: 4 });
  const { order, isWeak, doubtful } = read(game);
  assert.deepEqual({ order, isWeak, doubtful }, { order: game.order, isWeak: false, doubtful: [] });
});

test('an empty cell with a texture or an icon is told from a plain tile', () => {
  const random = seeded(2);
  const underSky = (x, y) => (y < 0.4 && x < 0.7 ? [120, 170, 240] : waves(x, y));
  for (const emptyAt of [
    () => TRAY.map((value) => value + random(40)),
    (x, y) => (Math.hypot(x - 0.5, y - 0.5) < 0.2 ? [170, 170, 170] : TRAY),
  ]) {
    const game = gameOf(underSky, { emptyAt });
    assert.equal(read(game).empty, game.order.at(-1));
  }
});

test('a finished picture may be cropped off centre, and another one leaves the seams to decide', () => {
  const game = gameOf(waves, {});
  const wider = finishedOf((x, y) => waves(2.2 * x - 0.15, 1.2 * y - 0.2), 220, 120);
  for (const [finished, isPoor] of [
    [wider, false],
    [finishedOf(cartoon, 120, 120), true],
  ]) {
    const { order, isPoorMatch } = read(game, { finished });
    assert.deepEqual([order, isPoorMatch], [game.order, isPoor]);
  }
});

test('a mark of the same brightness and another colour tells two tiles apart', () => {
  const plain = drawn(40, 40, () => [140, 90, 40]);
  const marked = drawn(40, 40, (x, y) => (x < 6 && y < 6 ? [225, 45, 55] : [140, 90, 40]));
  assert.deepEqual(reader.lookAlikes([plain, marked, plain, plain], 3), [[0, 2]]);
});

test('tiles that seams cannot order are doubtful, and a wrong grid is weak', () => {
  const dots = (x, y) =>
    Math.hypot(((3 * x) % 1) - 0.5, ((3 * y) % 1) - 0.5) < 0.1 + Math.floor(3 * y) / 10
      ? [0, 0, 0]
      : [150, 240, 230];
  const { isWeak, doubtful, alike } = read(gameOf(dots, {}));
  assert.deepEqual([isWeak, doubtful.length >= 8, alike.length], [true, true, 3]);
  assert.ok(read(gameOf(waves, {}), { rows: 4, cols: 4 }).isWeak);
});

test('twins that could trade places raise no doubt', () => {
  const flag = (_, y) =>
    [
      [200, 50, 50],
      [240, 240, 240],
      [50, 100, 190],
    ][Math.floor(3 * y)];
  const game = gameOf(flag, {});
  const { alike, doubtful, isWeak } = read(game, {
    finished: finishedOf(flag, 90, 90),
    blankHome: 8,
  });
  assert.deepEqual([alike.flat().length, doubtful, isWeak], [8, [], false]);
});
