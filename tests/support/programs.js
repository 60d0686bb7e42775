// Answers to the practice page's exercises, right and wrong, as learners write them.

/** The program with each `[old, new]` pair replaced. */
export function edited(program, ...pairs) {
  return pairs.reduce((text, [old, replacement]) => {
    if (!text.includes(old)) throw new Error(`the program has no ${old}`);
    return text.replace(old, () => replacement);
  }, program);
}

export const STRINGS = `const BESIDE = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]];

function slidingPuzzle(board) {
  const start = board.flat().join('');
  const queue = [[start, 0]];
  const visited = new Set([start]);
  while (queue.length > 0) {
    const [state, depth] = queue.shift();
    if (state === '123450') return depth;
    const blank = state.indexOf('0');
    for (const cell of BESIDE[blank]) {
      const tiles = [...state];
      [tiles[blank], tiles[cell]] = [tiles[cell], '0'];
      const next = tiles.join('');
      if (visited.has(next)) continue;
      visited.add(next);
      queue.push([next, depth + 1]);
    }
  }
  return -1;
}`;

const LEVELS = `var slidingPuzzle = function (board) {
  var level = [board], seen = {}, moves = 0;
  seen[board] = true;
  while (level.length) {
    var following = [];
    for (var rows of level) {
      if (String(rows) == '1,2,3,4,5,0') return moves;
      var r = rows[0].includes(0) ? 0 : 1, c = rows[r].indexOf(0);
      for (var [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
        var nr = r + dr, nc = c + dc;
        if (nr < 0 || nr > 1 || nc < 0 || nc > 2) continue;
        var copy = rows.map((row) => row.slice());
        copy[r][c] = copy[nr][nc];
        copy[nr][nc] = 0;
        if (!seen[copy]) following.push(copy);
        seen[copy] = true;
      }
    }
    level = following;
    moves++;
  }
  return -1;
};`;

const NEIGHBOURS = `const neighbours = (key) => {
  const at = key.indexOf('0');
  const cells = [at - 3, at + 3, at % 3 > 0 ? at - 1 : -1, at % 3 < 2 ? at + 1 : -1];
  return cells.filter((cell) => cell >= 0 && cell < 6).map((cell) =>
    key.replace(/./g, (tile, index) => (index === at ? key[cell] : index === cell ? '0' : tile)));
};
`;

const EARLY_EXIT = `${NEIGHBOURS}
const slidingPuzzle = (board) => {
  const start = board[0].join('') + board[1].join('');
  if (start === '123450') return 0;
  const depths = new Map([[start, 0]]);
  for (const [key, depth] of depths) {
    for (const next of neighbours(key)) {
      if (next === '123450') return depth + 1;
      if (!depths.has(next)) depths.set(next, depth + 1);
    }
  }
  return -1;
};`;

const TABLE = `${NEIGHBOURS}
const table = new Map([['123450', 0]]);
for (const [key, depth] of table) {
  for (const next of neighbours(key)) if (!table.has(next)) table.set(next, depth + 1);
}
function slidingPuzzle(board) {
  return table.get(board.flat().join('')) ?? -1;
}`;

const RECURSIVE = `${NEIGHBOURS}
function slidingPuzzle(board) {
  const seen = new Set();
  function walk(key, depth) {
    if (key === '123450') return depth;
    if (seen.has(key)) return -1;
    seen.add(key);
    for (const next of neighbours(key)) {
      const found = walk(next, depth + 1);
      if (found >= 0) return found;
    }
    return -1;
  }
  return walk(board.flat().join(''), 0);
}`;

const DECLARATION = 'function slidingPuzzle(board) {';
const FLAT_STEPS = [
  'BESIDE[blank])',
  '[blank - 1, blank + 1, blank - 3, blank + 3].filter((i) => i >= 0 && i < 6))',
];
const BOUNDS = 'if (nr < 0 || nr > 1 || nc < 0 || nc > 2) continue;';
const NO_RETURN = ['  return -1;\n', ''];
const FROM_ONE = ['[[start, 0]]', '[[start, 1]]'];

/** Does something first, on every call. */
export const startingWith = (statement) => edited(STRINGS, [DECLARATION, DECLARATION + statement]);

export const RIGHT = {
  'strings in a queue': STRINGS,
  'rows by levels, as a var': LEVELS,
  'an early exit, as a const arrow': EARLY_EXIT,
  'a table that is kept between calls': TABLE,
  'a board that is changed and put back': startingWith('board.reverse(); board.reverse();'),
  'strict mode': `'use strict';\n${TABLE}`,
  'names that the worker has too': `const name = 1, performance = 2, self = 3;\n${TABLE}`,
  'a named export': edited(TABLE, [DECLARATION, `export ${DECLARATION}`]),
  'an exported const': edited(TABLE, [DECLARATION, 'export const slidingPuzzle = (board) => {']),
  'an export list': `${TABLE}\nexport {\n  slidingPuzzle,\n};`,
  'a default export': edited(TABLE, [DECLARATION, `export default ${DECLARATION}`]),
  'a nameless default export': edited(TABLE, [DECLARATION, 'export default function (board) {']),
  'a default arrow': edited(TABLE, [DECLARATION, 'export default (board) => {']),
  'module.exports': edited(TABLE, [DECLARATION, 'module.exports = function (board) {']),
  'exports.slidingPuzzle': edited(TABLE, [DECLARATION, 'exports.slidingPuzzle = (board) => {']),
};

/** By the names that the programs must be given. */
export const MISTAKEN = {
  wrapping: {
    'blank ± 1 in a flat string': edited(STRINGS, FLAT_STEPS),
    'only the left edge is checked': edited(EARLY_EXIT, ['at % 3 < 2 ? at + 1 : -1', 'at + 1']),
    'only the right edge is checked': edited(EARLY_EXIT, ['at % 3 > 0 ? at - 1 : -1', 'at - 1']),
    'the column modulo 3': edited(LEVELS, ['nc = c + dc', 'nc = (c + dc + 3) % 3']),
  },
  'off-board': {
    'rows, with no check': edited(LEVELS, [BOUNDS, '']),
    'rows, with no check of the column': edited(LEVELS, [' || nc < 0 || nc > 2', '']),
    'rows, checked as if 3x3': edited(LEVELS, ['nr > 1', 'nr > 2']),
    'a flat string': edited(STRINGS, [
      'BESIDE[blank])',
      '[blank - 1, blank + 1, blank - 3, blank + 3])',
    ]),
    'a flat string, checked only below': edited(STRINGS, [
      'BESIDE[blank])',
      '[blank - 1, blank + 1, blank - 3, blank + 3].filter((i) => i >= 0))',
    ]),
    'a string that is never split': edited(EARLY_EXIT, [
      '.filter((cell) => cell >= 0 && cell < 6)',
      '',
    ]),
  },
  'missing-neighbour': {
    'left out of the list': edited(STRINGS, ['[0, 2, 4]', '[0, 2]']),
    'a bound that is too tight': edited(EARLY_EXIT, ['at - 3,', 'at > 3 ? at - 3 : -1,']),
  },
  'no-minus-one': {
    undefined: edited(STRINGS, NO_RETURN),
    zero: edited(TABLE, ['?? -1', '|| 0']),
    Infinity: edited(EARLY_EXIT, ['return -1', 'return Infinity']),
    'the last depth': edited(LEVELS, ['return -1', 'return moves']),
    'an error at the empty queue': edited(STRINGS, ['queue.length > 0', 'true']),
  },
  'one-too-many': {
    'with bounds checked by undefined': edited(
      LEVELS,
      [BOUNDS, 'if (rows[nr]?.[nc] === undefined) continue;'],
      ['moves = 0', 'moves = 1'],
    ),
    'the start at depth 1': edited(STRINGS, FROM_ONE),
    'counted before the level': edited(
      LEVELS,
      ['    moves++;\n', ''],
      ['var following', 'moves++; var following'],
    ),
    'all but the solved board': edited(EARLY_EXIT, FROM_ONE),
  },
  'one-too-few': {
    'the last move is not counted': edited(EARLY_EXIT, ['return depth + 1', 'return depth']),
    'counted from -1': edited(LEVELS, ['moves = 0', 'moves = -1']),
  },
  'solved-board': {
    'never tested': edited(EARLY_EXIT, ["if (start === '123450') return 0;", '']),
    'zero is falsy': edited(TABLE, ['?? -1', '|| -1']),
  },
  'not-shortest': {
    'a stack': edited(STRINGS, ['queue.shift()', 'queue.pop()']),
    recursion: RECURSIVE,
    'best first': edited(STRINGS, [
      'const [state, depth]',
      `const off = ([key]) => [...key].filter((tile, i) => tile !== '123450'[i]).length;
       queue.sort((a, b) => off(a) - off(b));
       const [state, depth]`,
    ]),
  },
  'input-modified': {
    'rows are joined in place': edited(STRINGS, [
      "board.flat().join('')",
      "(board[0].push(...board[1]), board[0].join(''))",
    ]),
    'rows are taken off': edited(TABLE, ['board.flat()', 'board.shift().concat(board.shift())']),
    'tiles become text': startingWith('for (const row of board) row[0] += "";'),
  },
  'state-kept': {
    'a global visited set': `const visited = new Set();\n${edited(STRINGS, ['const visited = new Set([start])', 'visited.add(start)'])}`,
    'a global counter': `let moves = 0;\n${edited(LEVELS, [', moves = 0', ''])}`,
  },
  'no-visited-set': {
    'none at all': edited(STRINGS, ['if (visited.has(next)) continue;', '']),
    'keyed by arrays': edited(
      LEVELS,
      ['seen = {}', 'seen = new Set()'],
      ['!seen[copy]', '!seen.has(copy)'],
      ['seen[copy] = true', 'seen.add(copy)'],
    ),
  },
  'never-gives-up': {
    'while (true)': edited(LEVELS, ['level.length', 'true']),
    'an empty array is truthy': edited(LEVELS, ['level.length', 'level']),
  },
  'endless-recursion': {
    'no visited set': edited(RECURSIVE, ['seen.add(key);', '']),
    'the same board again': 'function slidingPuzzle(board) { return 1 + slidingPuzzle(board); }',
  },
  'no-end': {
    'an empty loop': 'function slidingPuzzle() { while (true) {} }',
    'the queue is only peeked at': edited(STRINGS, ['queue.shift()', 'queue[0]']),
  },
  'wrapping one-too-many no-minus-one': {
    'three at once': edited(STRINGS, FLAT_STEPS, FROM_ONE, NO_RETURN),
  },
  'gives-up': {
    'always -1': 'const slidingPuzzle = () => -1;',
    'the goal as a number': edited(STRINGS, ["'123450'", '123450']),
  },
};

/** Wrong, but in no usual way. */
export const UNNAMED = {
  'nothing yet': 'function slidingPuzzle(board) {}',
  'always 0': 'const slidingPuzzle = () => 0;',
  'always 100': 'const slidingPuzzle = () => 100;',
  'misplaced tiles':
    'const slidingPuzzle = (b) => b.flat().filter((t, i) => t && t !== i + 1).length;',
  'another goal': edited(STRINGS, ["'123450'", "'012345'"]),
  'three times the minimum': edited(STRINGS, ['return depth', 'return depth * 3']),
  'two too many': edited(STRINGS, ['return depth', 'return depth + 2']),
  'boards expanded': edited(STRINGS, ['return depth', 'return visited.size - queue.length - 1']),
  'gives up at 20': edited(STRINGS, ['const blank', 'if (depth === 20) break; const blank']),
  'never enters the first cell': edited(EARLY_EXIT, ['cell >= 0', 'cell > 0']),
  'one board is wrong': startingWith("if (String(board) === '4,1,2,5,0,3') return 6;"),
  text: edited(STRINGS, ['return depth', 'return String(depth)']),
  'a promise': edited(STRINGS, [DECLARATION, `async ${DECLARATION}`]),
};

export const MANHATTAN = `function heuristic(board, goal) {
  const homes = goal.flat();
  let sum = 0;
  board.flat().forEach((tile, cell) => {
    if (tile === 0) return;
    const home = homes.indexOf(tile);
    sum += Math.abs((cell % 3) - (home % 3));
    sum += Math.abs(Math.floor(cell / 3) - Math.floor(home / 3));
  });
  return sum;
}`;

export const HEURISTICS = {
  countsTheBlank: edited(MANHATTAN, ['if (tile === 0) return;', '']),
  tripled: edited(MANHATTAN, ['return sum', 'return 3 * sum']),
  patchy: edited(MANHATTAN, ['return sum', 'return board[1][1] === 0 ? 0 : sum']),
};
