// The first exercise's verdicts, on real programs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blankLast, distancesFrom, keyOf } from '../support/oracle.js';
import { judgeMinimum } from '../support/practice.js';
import { MISTAKEN, startingWith } from '../support/programs.js';

const GOAL = blankLast(2, 3);
const DISTANCES = distancesFrom(GOAL);

test('each of the 720 boards is tried once, and held to the oracle', async () => {
  const { passed, total } = await judgeMinimum(`
    const distances = new Map(${JSON.stringify([...DISTANCES])}), met = new Set();
    function slidingPuzzle(board) {
      if (met.has(String(board)) || board.length !== 2) throw new Error('twice, or not rows');
      met.add(String(board));
      return distances.get(String(board)) ?? -1;
    }`);
  assert.deepEqual([passed, total], [720, 720]);
});

test('the failing board is the nearest to the goal of all that fail', async () => {
  const farKeys = [12, 17].map((far) => [...DISTANCES].findLast(([, each]) => each === far)[0]);
  const { failure, passed } = await judgeMinimum(
    startingWith(`if (${JSON.stringify(farKeys)}.includes(String(board))) return 1;`),
  );
  assert.deepEqual([keyOf(failure.board), failure.outcome.value, passed], [farKeys[0], 1, 718]);
});

test('a run that the reader stops is given no name', async () => {
  const controller = new AbortController();
  const { ending, mistakes } = await judgeMinimum(
    MISTAKEN['no-end']['the queue is only peeked at'],
    {
      signal: controller.signal,
      onProgress: () => controller.abort(),
    },
  );
  assert.deepEqual([ending.kind, mistakes], ['stopped', []]);
});

test('what is no number is told apart from one', async () => {
  const cases = [
    ['undefined', 'undefined', 'undefined'],
    ['0 / 0', 'number', 'NaN'],
    ['"0"', 'string', '"0"'],
    ['Promise.resolve(0)', 'promise', 'a promise'],
    ['[0]', 'array', '[0]'],
    ['null', 'null', 'null'],
    ['0n', 'bigint', '0n'],
    ['Symbol("zero")', 'symbol', 'Symbol(zero)'],
  ];
  for (const [expression, type, text] of cases) {
    const { failure } = await judgeMinimum(`const slidingPuzzle = () => ${expression};`);
    assert.deepEqual(
      [failure.board, failure.outcome.type, failure.outcome.text],
      [GOAL, type, text],
    );
  }
});

test('an error has its line, also after an export of several lines', async () => {
  const { failure } = await judgeMinimum(
    'export {\n slidingPuzzle };\nfunction slidingPuzzle(board) {\n return board[2][0];\n}',
  );
  assert.match(failure.outcome.text, /^TypeError/);
  assert.deepEqual(failure.outcome.lines, [4]);
});

test('a program that cannot be called says why', async () => {
  assert.equal(
    (await judgeMinimum('function solve() {}\nfunction help() {}')).ending.kind,
    'missing',
  );
  assert.equal((await judgeMinimum('const slidingPuzzle = 5;')).ending.kind, 'missing');
  assert.match((await judgeMinimum('function (')).ending.error.text, /^SyntaxError/);
});

test('a lone function is called whatever its name, and so is one with none', async () => {
  for (const [code, name] of [
    ['function solve(board) { return -1 } // the end', 'solve'],
    ['const NO = -1, answer = (board) => NO', 'answer'],
    ['const help = () => -1\n;(board) =>\n  help()', ''],
    ['function (board) { return -1; }', ''],
    ['const slidingPuzzle = () => -1, sliding_puzzle = () => 99;', 'slidingPuzzle'],
    ['function help() { return 0; }\nconst sliding_puzzle = () => -1;', ''],
  ]) {
    const { passed, choice } = await judgeMinimum(code);
    assert.deepEqual([passed, choice?.name ?? ''], [360, name], code);
  }
});

test('a hang in the code outside the function is given its line, and no board', async () => {
  const code = `${MISTAKEN['never-gives-up']['while (true)']}
    console.log(slidingPuzzle([[1, 2, 3], [4, 0, 5]]))
    console.log(slidingPuzzle([[1, 2, 3], [5, 4, 0]]))`;
  const { ending, pending, mistakes, logs } = await judgeMinimum(code);
  assert.deepEqual(ending, {
    kind: 'stalled-loading',
    seconds: 2,
    lines: [code.split('\n').length],
  });
  assert.deepEqual([pending, mistakes, logs], [null, [], ['1']]);
});

test('the console is capped, and shows only the failing board where there is one', async () => {
  const flood = await judgeMinimum(startingWith('console.log("x".repeat(1e4));'));
  assert.deepEqual([flood.passed, flood.logs.length, flood.logs[0].length], [720, 101, 400]);

  const { logs } = await judgeMinimum(`function slidingPuzzle(board) {
    const loop = { seen: new Set(['a']) };
    console.log('at', board, new Map([[1, 2]]));
    console.log(Object.assign(loop, { loop }));
    return 0;
  }`);
  assert.equal(logs.length, 2);
  assert.equal(logs[0], 'at [[1, 2, 3], [4, 0, 5]] Map(1) {1 => 2}');
  assert.match(logs[1], /^\{seen: Set\(1\) \{"a"\}, loop: .*…/);
});

test('messages of the wrong shape cannot pass, or add boards', async () => {
  const junk = [null, 5, { type: 'log', text: {} }, { type: 'step', step: { outcome: [0] } }];
  const launch = (_job, onMessage) => {
    queueMicrotask(() => {
      for (let round = 0; round < 1000; round++) junk.forEach(onMessage);
      onMessage({ type: 'finished' });
    });
    return () => {};
  };
  const { passed, answered, logs } = await judgeMinimum('', { launch });
  assert.deepEqual([passed, answered, new Set(logs)], [0, 720, new Set([''])]);
});
