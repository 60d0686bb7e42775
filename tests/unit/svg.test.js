import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { formatBoard, scramble, solveSync } from '../../dist/index.js';
import { boardSvg, solutionSvg } from '../../dist/svg.js';
import { refusal } from '../support/errors.js';
import { blankLast, keyOf, neighboursOf, replay, rowsOf } from '../support/oracle.js';
import { pushed } from '../support/trays.js';

const [BLUE, GREEN, AMBER] = ['#2f55d4', '#0c7a66', '#ffb84d'];
const ANGLES = { right: 0, down: 90, left: 180, up: 270 };

const unescaped = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));

/** Reads the narrow XML that the files are written in, and fails on anything else. */
function parse(svg) {
  const open = [{ children: [] }];
  const rest = svg.replace(
    /<(\w+)((?: [\w-]+="[^"<]*")*)>|<\/(\w+)>|((?:[^<>&]|&#\d+;)+)/g,
    (_, tag, attributes, closed, text) => {
      if (closed) assert.equal(open.pop().tag, closed);
      else if (text) open.at(-1).text = unescaped(text);
      else {
        const pairs = [...attributes.matchAll(/([\w-]+)="(.*?)"/g)].map((pair) => pair.slice(1));
        const node = { ...Object.fromEntries(pairs), tag, children: [] };
        open.at(-1).children.push(node);
        open.push(node);
      }
      return '';
    },
  );
  assert.deepEqual([rest, open.length, open[0].children.length], ['', 1, 1]);
  return open[0].children[0];
}

const all = (node) => [node, ...node.children.flatMap(all)];
const first = (node, tag) => all(node).find((other) => other.tag === tag);
const numbersIn = (text) => text.match(/[\d.]+/g).map(Number);
const traysOf = (root) => all(root).filter((node) => node['font-weight']);
const titleOf = (svg) => first(parse(svg), 'title').text;

/** The cells of a tray as rows, by where they are drawn. */
function cellsOf(tray) {
  const cells = tray.children.slice(1).map((cell) => [...numbersIn(cell.transform), cell]);
  cells.sort(([x, y], [otherX, otherY]) => y - otherY || x - otherX);
  return rowsOf(
    cells.map(([, , cell]) => cell),
    new Set(cells.map(([x]) => x)).size,
  );
}

const tileOf = (cell) => Number(first(cell, 'text')?.text ?? 0);
const boardOf = (tray) => cellsOf(tray).map((row) => row.map(tileOf));
const cellsIn = (svg) => cellsOf(traysOf(parse(svg))[0]).flat();
const fillsOf = (svg) => cellsIn(svg).map((cell) => first(cell, 'rect')?.fill);

const SOLUTIONS = [
  solveSync('4 1 2/5 0 3'),
  solveSync('7 2 4/5 0 6/8 3 1', { goal: 'blank-first' }),
  solveSync('0 1 2 3/'),
  solveSync([[0], [1], [2]]),
  solveSync(scramble({ rows: 4, cols: 5, seed: 1 }), { timeLimit: 0 }),
];

test('a board is drawn as given, with the tiles at home in their own colour', () => {
  for (const [rows, cols] of [
    [1, 2],
    [5, 1],
    [3, 4],
    [20, 20],
    [64, 64],
  ]) {
    const board = scramble({ rows, cols, seed: 1 });
    const svg = boardSvg(board);
    assert.deepEqual(boardOf(traysOf(parse(svg))[0]), board);
    assert.deepEqual(
      fillsOf(svg),
      board.flat().map((tile, cell) => (tile ? (tile === cell + 1 ? GREEN : BLUE) : undefined)),
    );
  }
  assert.deepEqual(fillsOf(boardSvg('2 1/0 3', { goal: 'blank-first' })), [
    BLUE,
    GREEN,
    undefined,
    GREEN,
  ]);
});

test('highlight marks its tiles, or the blank', () => {
  for (const highlight of [[5, 0], '5, 0']) {
    const marked = cellsIn(boardSvg('4 1 2/5 0 3', { highlight })).filter((cell) =>
      all(cell).some((node) => node.fill === AMBER),
    );
    assert.deepEqual(marked.map(tileOf), [5, 0]);
  }
});

test('labels and titles stay text, and tiles with one label share their homes', () => {
  const labels = ['<b>', '&amp;', `"'`, '👩‍🚀', ']]>'];
  const svg = boardSvg('1 2 3/4 5 0', { labels, title: '</title><a>\0\ud800' });
  assert.deepEqual(
    cellsIn(svg)
      .slice(0, 5)
      .map((cell) => first(cell, 'text').text),
    labels,
  );
  assert.equal(titleOf(svg), '</title><a>  ');
  assert.match(svg, /^[ -~]+$/);
  const twins = boardSvg('3 2/1 0', { labels: 'A, B A' });
  assert.equal(titleOf(twins), 'Board: A B; A blank');
  assert.deepEqual(fillsOf(twins), [GREEN, GREEN, GREEN, undefined]);
});

test("alike tiles share their homes, and those in the blank's group are dimmed", () => {
  const dimmedIn = (tray) =>
    tray.children.slice(1).flatMap((cell) => (first(cell, 'rect')?.opacity ? tileOf(cell) : []));
  const svg = boardSvg('2 1 3/4 0 5', { alike: '1 2; 0 4' });
  assert.deepEqual(fillsOf(svg), [GREEN, GREEN, GREEN, BLUE, undefined, BLUE]);
  assert.deepEqual(dimmedIn(traysOf(parse(svg))[0]), [4]);
  const solution = solveSync('1 0 2/4 5 3', { alike: [[0, 3, 4, 5]] });
  for (const layout of ['strip', 'animation']) {
    const trays = traysOf(parse(solutionSvg(solution, { layout })));
    assert.deepEqual(
      trays.map((tray) => `${dimmedIn(tray).sort()}`),
      ['3,4,5', '3,4,5'],
    );
  }
  assert.throws(() => boardSvg('1 2/3 0', { alike: '1 4' }), { code: 'INVALID_OPTION' });
});

test('a strip holds every board of the solution in order, each with its move', () => {
  for (const solution of SOLUTIONS) {
    const { board, goal, moves } = solution;
    const root = parse(solutionSvg(solution));
    const trays = traysOf(root);
    assert.deepEqual(
      trays.map(boardOf),
      [0, ...moves.map((_, index) => index + 1)].map((count) =>
        replay(board, moves.slice(0, count)),
      ),
    );
    assert.deepEqual(boardOf(trays.at(-1)), goal);
    assert.deepEqual(
      trays.slice(1).map((tray) => numbersIn(first(tray, 'path').transform)[0]),
      moves.map(({ direction }) => ANGLES[direction]),
    );
    assert.deepEqual(
      all(root).flatMap(({ text }) => (/^\d+ (up|down|left|right)$/.test(text) ? text : [])),
      moves.map(({ tile, direction }) => `${tile} ${direction}`),
    );
  }
});

/** The key of each board on which an animation rests. */
function boardsShown(still, moving) {
  const places = cellsOf(still)
    .flat()
    .map(({ transform }) => numbersIn(transform).join(' '));
  const tracks = moving.children.slice(1).map((cell) => {
    const { keyTimes, values } = first(cell, 'animateTransform');
    return { tile: tileOf(cell), times: numbersIn(keyTimes), values: values.split(';') };
  });
  const shown = [];
  for (const time of tracks.flatMap(({ times }) => times).sort((a, b) => a - b)) {
    const tiles = places.map(() => 0);
    for (const { tile, times, values } of tracks.filter(({ tile }) => tile))
      tiles[places.indexOf(values[times.findLastIndex((stop) => stop <= time)])] = tile;
    if (tiles.join() !== shown.at(-1)) shown.push(tiles.join());
  }
  return shown;
}

test('an animation slides one tile at a time, through the solution to the goal', () => {
  for (const solution of SOLUTIONS) {
    const [still, moving] = traysOf(parse(solutionSvg(solution, { layout: 'animation' })));
    assert.deepEqual(boardOf(still), solution.board);
    const shown = boardsShown(still, moving);
    let board = solution.board;
    assert.equal(shown[0], keyOf(board));
    for (const key of shown.slice(1))
      board = neighboursOf(board).find((next) => keyOf(next) === key);
    assert.deepEqual([board, shown.length - 1], [solution.goal, solution.length]);
  }
});

test('a push is one board of a strip, and its tiles glide together', () => {
  const solution = solveSync('7 0 4/5 6 2/3 8 1', { metric: 'multi-tile' });
  const { board, moves } = solution;
  const boards = [...moves.keys(), 18].map((count) => pushed(board, moves.slice(0, count)));
  const strip = solutionSvg(solution);
  assert.deepEqual(traysOf(parse(strip)).map(boardOf), boards);
  assert.match(titleOf(strip), /18 pushes, the minimum$/);

  const [still, moving] = traysOf(parse(solutionSvg(solution, { layout: 'animation' })));
  assert.deepEqual(boardsShown(still, moving), boards.map(keyOf));
});

test('a board and its goal may be written in labels', () => {
  const labels = 'A A B B C';
  assert.equal(
    boardSvg('BAC/A_B', { labels, goal: 'CBB/AA' }),
    boardSvg('3 1 5/2 0 4', { labels, goal: '5 3 4/1 2 0' }),
  );
  assert.throws(() => boardSvg('BAC/A_X', { labels }), { message: /"X" is not one of the labels/ });
});

test('the largest board may be written in labels', () => {
  const labels = Array.from({ length: 4095 }, (_, at) => `tile-${at}`);
  const board = scramble({ rows: 64, cols: 64, seed: 1 });
  assert.equal(boardSvg(formatBoard(board, { labels }), { labels }), boardSvg(board, { labels }));
});

test('only a proven length is called the minimum', () => {
  const unproven = SOLUTIONS.at(-1);
  assert.equal(unproven.optimal, false);
  for (const layout of ['strip', 'animation']) {
    assert.match(titleOf(solutionSvg(SOLUTIONS[0], { layout })), /\. 5 moves, the minimum$/);
    assert.doesNotMatch(solutionSvg(unproven, { layout }), /minimum/);
    for (const [board, words] of [
      ['2 1/3 0', 'No solution'],
      ['1 2/3 0', 'Already solved'],
    ]) {
      const root = parse(solutionSvg(solveSync(board), { layout }));
      assert.deepEqual([traysOf(root).length, first(root, 'text').text], [1, words]);
    }
  }
});

test('thousands of moves fit an animation, and a limit is named', () => {
  const long = solveSync(scramble({ rows: 20, cols: 20, seed: 1 }), { timeLimit: 0 });
  assert.ok(long.length > 5000);
  const tracks = all(parse(solutionSvg(long, { layout: 'animation' }))).filter(
    (node) => node.keyTimes,
  );
  assert.equal(tracks.length, 400 + 399);
  for (const times of tracks.map(({ keyTimes }) => numbersIn(keyTimes)))
    assert.ok(
      times.every((time, index) => !index || time > times[index - 1]) && times.at(-1) === 1,
    );
  assert.throws(
    () => solutionSvg(long),
    refusal('TOO_LARGE', `${long.length} moves`, 'strip', '10000'),
  );
  const board = blankLast(2, 2);
  const moves = Array.from({ length: 50_002 }, (_, index) => ({
    tile: 3,
    direction: index % 2 ? 'left' : 'right',
  }));
  assert.throws(
    () => solutionSvg({ ...long, board, goal: board, moves }, { layout: 'animation' }),
    refusal('TOO_LARGE', 'animation', '50000'),
  );
});

test('a mistake is named', () => {
  for (const [options, ...mentions] of [
    [null, 'options', 'null'],
    [{ size: 3 }, '"size"', 'labels'],
    [{ layout: 'strip' }, '"layout"'],
    [{ theme: 'blue' }, 'theme', '"blue"'],
    [{ title: 3 }, 'title'],
    [{ goal: '1 2/3 0' }, 'goal', '2x2'],
    [{ labels: 'a b' }, 'labels', '5', 'not 2'],
    [{ labels: [1, 2, 3, 4, 5] }, 'label', 'text'],
    [{ labels: new Array(5) }, 'label', 'undefined'],
    [{ labels: {} }, 'labels', 'an object'],
    [{ highlight: [6] }, 'highlight', '5', 'not 6'],
    [{ highlight: [1.5] }, 'highlight', '1.5'],
    [{ highlight: '1 x' }, 'highlight', '"x"'],
  ]) {
    assert.throws(() => boardSvg('4 1 2/5 0 3', options), refusal('INVALID_OPTION', ...mentions));
  }
  const [solution] = SOLUTIONS;
  assert.throws(() => boardSvg('1 1/2 0'), refusal('INVALID_BOARD', 'twice'));
  assert.throws(
    () => solutionSvg(solution, { layout: 'gif' }),
    refusal('INVALID_OPTION', 'layout'),
  );
  for (const wrong of [null, '412503', Promise.resolve(solution)])
    assert.throws(() => solutionSvg(wrong), refusal('INVALID_OPTION', 'solution'));
  const moves = solution.moves.slice(1);
  assert.throws(() => solutionSvg({ ...solution, moves }), refusal('ILLEGAL_MOVE', 'move 1'));
  const unfinished = { ...solution, moves: solution.moves.slice(0, 2) };
  assert.throws(() => solutionSvg(unfinished), refusal('INVALID_OPTION', 'moves', 'goal'));
});

test('require gives the same files, and neither build holds an engine', () => {
  const required = createRequire(import.meta.url)('../../dist/svg.cjs');
  assert.equal(required.solutionSvg(SOLUTIONS[0]), solutionSvg(SOLUTIONS[0]));
  for (const file of ['svg.js', 'svg.cjs'])
    assert.doesNotMatch(
      readFileSync(new URL(`../../dist/${file}`, import.meta.url), 'utf8'),
      /WebAssembly/,
    );
});
