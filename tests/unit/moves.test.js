// Moves as text: pushes, other programs' forms, and a board with its moves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  applyMoves,
  formatBoard,
  formatMoves,
  legalMoves,
  parseBoard,
  parseGame,
  parseMoves,
} from '../../dist/index.js';
import { anyBoard, seeded, shapes } from '../support/boards.js';
import { refusal } from '../support/errors.js';
import { replay } from '../support/oracle.js';

const NOTATIONS = ['words', 'tiles', 'tile-directions', 'blank-directions'];
const metric = 'multi-tile';
const letters = { notation: 'tile-directions' };

/** Each push that a board allows, with the slides that it is made of. */
function pushesOn(board) {
  const row = board.findIndex((cells) => cells.includes(0));
  const col = board[row].indexOf(0);
  const column = board.map((cells) => cells[col]);
  return Object.entries({
    up: column.slice(row + 1),
    down: column.slice(0, row).reverse(),
    left: board[row].slice(col + 1),
    right: board[row].slice(0, col).reverse(),
  }).flatMap(([direction, line]) =>
    line.map((tile, at) => ({
      push: { tile, direction, count: at + 1 },
      slides: line.slice(0, at + 1).map((one) => ({ tile: one, direction })),
    })),
  );
}

function randomGame(rows, cols, random) {
  const board = anyBoard(rows, cols, random);
  const game = { board, end: board, pushes: [], slides: [] };
  for (let left = 2 + random(12); left > 0; left--) {
    const choices = pushesOn(game.end);
    const { push, slides } = choices[random(choices.length)];
    game.pushes.push(push);
    game.slides.push(...slides);
    game.end = replay(game.end, slides);
  }
  return game;
}

test('pushes are listed, played, and read back from every notation', () => {
  const random = seeded(1);
  for (const [rows, cols] of [...shapes(2, 16), [2, 13]]) {
    const { board, end, pushes, slides } = randomGame(rows, cols, random);
    const allowed = pushesOn(board).map(({ push }) => push);
    assert.deepEqual(legalMoves(board, { metric }), allowed);
    assert.deepEqual(applyMoves(board, pushes, { metric }), end);
    assert.deepEqual(parseMoves(board, pushes), slides);
    for (const notation of NOTATIONS) {
      for (const compact of [false, true]) {
        const text = formatMoves(pushes, notation, { compact });
        assert.deepEqual(parseMoves(board, text, { notation, metric }), pushes, text);
      }
    }
  }
});

test('R2 is one push, and RR two', () => {
  for (const [text, length] of [
    ['R2', 1],
    ['RR', 2],
  ]) {
    const moves = parseMoves('123450', text, { ...letters, metric });
    assert.equal(moves.length, length);
    assert.ok(moves.every(Object.isFrozen));
    assert.equal(formatMoves(moves, 'tile-directions', { compact: true }), text);
  }
});

test('a push that cannot be made is named', () => {
  const push = { tile: 4, direction: 'right', count: 2 };
  for (const [moves, options, ...mentions] of [
    ['R3', { ...letters, metric }, 'move 1', '3 tiles'],
    ['4 2', { metric }, 'move 2', 'in line'],
    [[{ ...push, tile: 5 }], { metric }, 'tile 5', 'push of 2'],
    [[push, push], undefined, 'move 2'],
    [[{ ...push, count: 0 }], { metric }, 'neither'],
    ['4 right', undefined, 'tile 4'],
  ]) {
    assert.throws(() => applyMoves('123450', moves, options), refusal('ILLEGAL_MOVE', ...mentions));
  }
  assert.throws(() => legalMoves('123450', { metric: 'x' }), refusal('INVALID_OPTION', 'metric'));
});

test('directions as words, arrows and printed lists', () => {
  for (const moves of [
    "['Right', 'Down', 'Left', 'Left', 'Up']",
    ['R', 'D', 'L2', 'U'],
    'right -> down -> left -> left -> up',
    'RightDownLeftLeftUp',
    '→↓←←↑',
    'R;D;L;L;U',
  ]) {
    assert.equal(formatBoard(applyMoves('412503', moves, letters)), '1 2 3/4 5 0');
    assert.throws(() => applyMoves('412503', moves), refusal('INVALID_OPTION', 'notation'));
  }
  assert.throws(() => applyMoves('123450', 'D → U', letters), refusal('ILLEGAL_MOVE', '→'));
  assert.throws(() => applyMoves('412503', '(5, 4) (4, 5)'), refusal('ILLEGAL_MOVE', '(5'));
});

const LAYOUTS = [
  (board, moves) => `${formatBoard(board)}\n${moves}`,
  (board, moves) => `${board.map((row) => row.join(' ')).join('\r\n')}\r\n\r\n${moves}\r\n`,
  (board, moves) => `Solution: ${moves}\nScramble: ${formatBoard(board)}\nTime: 12.5`,
  (board, moves) => `${formatBoard(board)} moves: ${moves} (9 moves)`,
  (board, moves) => JSON.stringify({ board, moves }),
];

test('any game is read back, in every notation and layout', () => {
  const random = seeded(2);
  for (let count = 0; count < 40; count++) {
    const { board, pushes, slides } = randomGame(2 + random(4), 2 + random(4), random);
    for (const [moves, options] of [[slides], [pushes, { metric }]]) {
      for (const notation of NOTATIONS) {
        for (const layout of LAYOUTS) {
          const text = layout(board, formatMoves(moves, notation, { compact: count % 2 === 0 }));
          const game = parseGame(text, options);
          assert.deepEqual(game.board, board, text);
          const reading = game.readings.find((one) => one.notation === notation);
          assert.deepEqual(reading?.moves, moves, text);
        }
      }
    }
  }
});

test('letters take the reading that is legal, or both', () => {
  const read = (text, options) =>
    parseGame(text, options).readings.map(({ notation, moves }) => [
      notation,
      formatMoves(moves, 'tiles'),
    ]);
  assert.deepEqual(read('1 3 7 4/5 2 0 8/9 6 11 12/13 10 14 15\nDRU3L2'), [
    ['tile-directions', '7 3 2 6 10 14 15'],
  ]);
  for (const moves of [
    ' LURRD',
    '\n1. Left\n2. Up\n3. Right\n4. Right\n5. Down',
    '\n←↑→2↓',
    '\nI played LURRD',
    '\nLURRD 5 moves',
    '\nLURRD // mine',
    '\nMove the blank left, up, right, right, down',
  ])
    assert.deepEqual(read(`4 1 2/5 0 3${moves}`), [['blank-directions', '5 4 1 2 3']]);
  assert.deepEqual(read('4 1 2/5 0 3 5 right, 4 down'), [['words', '5 4']]);
  const both = [
    ['tile-directions', '4 1'],
    ['blank-directions', '5 8'],
  ];
  assert.deepEqual(read('123/405/678\nRD'), both);
  assert.deepEqual(read('123/405/678\nRD', { notation: 'blank-directions' }), [both[1]]);
});

test('a text without moves is only a board', () => {
  for (const text of [
    '412503',
    'Moves: 5\n4 1 2\n5 0 3',
    'Full\n412/503\n# R',
    '# row 1 left out, as in LURD\n412/503',
    [4, 1, 2, 5, 0, 3],
  ])
    assert.deepEqual(parseGame(text), { board: parseBoard('412503'), goal: null, readings: [] });
});

test('a mistake in a game is laid on the moves or on the board, and never dropped', () => {
  for (const [text, code, ...mentions] of [
    ['4 1 2/5 0 3\nLURRR', 'ILLEGAL_MOVE', 'move 5'],
    ['4 1 2/5 0 3\nRDL2X', 'ILLEGAL_MOVE', 'move 5', 'X'],
    ['4 1 2/5 0 3\nMoves: 5 4 3', 'ILLEGAL_MOVE', 'move 3'],
    ['4 1 2/5 0 4\nRDL', 'INVALID_BOARD', 'twice'],
    ['4 1 2\n5 0 3\n6 7 9', 'INVALID_BOARD', '9'],
    ['Start: 412503\nSolution: 1 2 3 4 5 0', 'AMBIGUOUS_BOARD'],
    ['[4L,1L,2L,5L,0L,4L]', 'INVALID_BOARD', 'twice'],
    ['RDL', 'INVALID_BOARD', 'no board'],
  ]) {
    assert.throws(() => parseGame(text), refusal(code, ...mentions), text);
  }
});

test('moves as students hand them in', () => {
  for (const moves of [
    '5R 4D 1L 2L 3U',
    '5r4d1l2l3u',
    'My answer: 5, 4, 1, 2, 3.',
    'Moves (5): 5 4 1 2 3',
    '1. 5\n2. 4\n3. 1\n4. 2\n5. 3',
    '1) 5 right 2) 4 down 3) 1 left 4) 2 left 5) 3 up',
    'Solution: 5 → 4 → 1 → 2 → 3 (optimal)\nCost: 5',
    'Move 5 right, then 4 down, 1 left, 2 left and 3 up.',
  ]) {
    assert.equal(formatMoves(parseMoves('412503', moves), 'tiles'), '5 4 1 2 3', moves);
    assert.equal(
      formatMoves(parseGame(`4 1 2\n5 0 3\n${moves}`).readings[0]?.moves ?? [], 'tiles'),
      '5 4 1 2 3',
      moves,
    );
  }
});

test('a wrong move is named with its place, and the puzzle is kept', () => {
  const puzzle = { board: parseBoard('412503'), goal: null };
  for (const [moves, details] of [
    ['Right\nDwon\nLeft', { move: 2, text: 'Dwon', line: 3, column: 1 }],
    ['1. 5 right\n2. 4 dwon\n3. 1 left', { move: 2, text: 'dwon', line: 3, column: 6 }],
    ['1. Right\n3. Left', { move: 2, text: '3.', line: 3, column: 1 }],
    ['5R 4D 1L 2K 3U', { move: 4, text: 'K', line: 2, column: 11 }],
    ['Moves: rechts, runter', { move: 1, text: 'rechts', line: 2, column: 8 }],
    ['5 4 3', { move: 3 }],
    ['moves: 5 9', { move: 2 }],
  ])
    assert.throws(
      () => parseGame(`412/503\n${moves}`),
      { code: 'ILLEGAL_MOVE', details: { ...details, ...puzzle } },
      moves,
    );
});

test('moves as text end at 1 MB', () => {
  assert.equal(parseMoves('412503', 'RL'.repeat(2 ** 15), letters).length, 2 ** 16);
  for (const moves of ['R'.repeat(2 ** 20 + 1), new Array(2 ** 20).fill('R')])
    assert.throws(() => parseMoves('412503', moves, letters), refusal('TOO_LARGE', '1 MB'));
});

const LABELS = [
  ...['S L I D E', 'L U R D E', 'R A T E Y O U R M I N D P A L', '1 1 1 2 2 2 3 3', '5 4 3 2 1'],
  ...['look up and go down', 'QU A 1/2 é 🇫🇷', '( ) : # /'],
];

test('any game in labels is read back, in every notation', () => {
  const random = seeded(3);
  for (const labels of LABELS) {
    const names = labels.split(' ');
    const [rows, cols] = names.length === 5 ? [2, 3] : Array(2).fill(Math.sqrt(names.length + 1));
    const looks = (board) => board.map((row) => row.map((tile) => names[tile - 1]));
    for (let count = 0; count < 25; count++) {
      const { board, end, pushes } = randomGame(rows, cols, random);
      const written = formatBoard(board, { labels });
      assert.deepEqual(looks(parseBoard(written, { labels })), looks(board), written);
      for (const notation of NOTATIONS) {
        const moves = formatMoves(pushes, notation, { labels });
        const options = { labels, metric, notation };
        try {
          const game = parseGame(`${written}\n${moves}`, options);
          assert.equal(game.goal, null);
          for (const read of [game.readings[0].moves, parseMoves(written, moves, options)])
            assert.deepEqual(looks(applyMoves(game.board, read, { metric })), looks(end));
        } catch (error) {
          // Labels alone may fit twins or be directions too, and some labels here are directions.
          const isDoubtful =
            notation === 'tiles' && /two tiles|labels or directions/.test(error.message);
          const isWay =
            /up/.test(labels) && pushes.some(({ tile }) => /up|down/.test(names[tile - 1]));
          assert.ok(
            error.code && (isDoubtful || isWay) && !(error instanceof assert.AssertionError),
            `${written}\n${moves}\n${error.message}`,
          );
        }
      }
    }
  }
});

test('the option labels', () => {
  const labels = 'S L I D E';
  const read = (text) => {
    const { board, goal, readings } = parseGame(text, { labels });
    return [formatBoard(board), goal && formatBoard(goal), readings[0]?.moves.length];
  };
  assert.deepEqual(read('DSL/E_I\nE D S L I'), ['4 1 2/5 0 3', null, 5]);
  assert.deepEqual(read('Start: dsl/e.i\nGoal: SLI/DE'), ['4 1 2/5 0 3', '1 2 3/4 5 0', undefined]);
  assert.deepEqual(read('4 1 2/5 0 3\n5 4'), ['4 1 2/5 0 3', null, 2]);
  assert.deepEqual(read('My puzzle\n| D | S | L |\n|---|---|---|\n| E |   | I |'), [
    '4 1 2/5 0 3',
    null,
    undefined,
  ]);
  for (const [text, code, ...mentions] of [
    ['DSL/E_I\nE right, D dwon', 'ILLEGAL_MOVE', 'move 2', 'dwon'],
    ['DSL/E_I\n1. E right\n2. D dwon', 'ILLEGAL_MOVE', 'move 2', 'dwon'],
    ['DSL/E_X', 'INVALID_BOARD', '"X"'],
    ['1 2/3 0', 'INVALID_OPTION', 'labels', 'not 5'],
  ])
    assert.throws(() => read(text), refusal(code, ...mentions), text);
  for (const bad of [7, [1, 2, 3, 4, 5], ['A B', 'C', 'D', 'E', 'F']])
    assert.throws(() => parseBoard('412503', { labels: bad }), refusal('INVALID_OPTION', 'label'));
  assert.throws(
    () => formatMoves([{ tile: 6, direction: 'up' }], 'words', { labels }),
    refusal('INVALID_OPTION', 'labels'),
  );
});

test('-1, the answer for an unsolvable board, is not a move of tile 1', () => {
  const board = '4 1 2/5 0 3';
  for (const text of ['-1', '−1', '-1.', 'Answer: -1', '[-1]', '-1 (no solution)', '- -1', ['-1']])
    assert.throws(
      () => parseMoves(board, text),
      refusal('ILLEGAL_MOVE', 'move 1', '-1'),
      `${text}`,
    );
  for (const text of ['1-1-5', '- 1\n- 1\n- 5', '-1\n-1\n-5'])
    assert.equal(formatMoves(parseMoves(board, text), 'tiles'), '1 1 5', text);
  assert.deepEqual(parseGame(`${board}\nSolution: -1`).readings, []);
});
