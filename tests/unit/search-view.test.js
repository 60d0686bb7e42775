// What the search element draws, says and counts must agree at every step. None of it needs a DOM.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scramble } from '../../dist/index.js';
import { HEURISTIC_FUNCTIONS } from '../support/heuristics.js';
import { models, opened } from '../support/models.js';
import { blankLast, distancesFrom, keyOf, minimumOf, neighboursOf } from '../support/oracle.js';

const { search, record, sceneAt, layOut, narrate, countsOf, waitingOf, sayIn } = models;
const say = sayIn('en', []);
const ROOM = [500, 300];
const MAX_STEPS = 250;

const METHODS = [
  ...['bfs', 'dfs', 'iddfs', 'bidirectional', 'greedy', 'astar', 'idastar'].map((algorithm) => ({
    algorithm,
  })),
  { algorithm: 'astar', weight: 3 },
  { algorithm: 'astar', order: 'RLDU', ties: 'oldest' },
  { algorithm: 'bidirectional', order: 'LURD' },
  { algorithm: 'astar', heuristic: HEURISTIC_FUNCTIONS.inconsistent.heuristic },
  { algorithm: 'idastar', heuristic: HEURISTIC_FUNCTIONS['above 0 at the goal'].heuristic },
];
const SOLVABLE = [
  ...[1, 2].map((seed) => scramble({ rows: 2, cols: 3, seed })),
  ...[7, 8].map((moves) => scramble({ rows: 3, cols: 3, seed: moves, moves })),
  scramble({ rows: 4, cols: 4, seed: 1, moves: 6 }),
  [
    [7, 2, 4],
    [5, 0, 6],
    [8, 3, 1],
  ],
  [
    [5, 8, 3],
    [6, 7, 4],
    [1, 0, 2],
  ],
  [[0, 1, 2, 3]],
  blankLast(2, 3),
];
const UNSOLVABLE = [
  [
    [1, 2, 3],
    [5, 4, 0],
  ],
  [[2, 1, 0]],
];

function recordedFor(board, settings) {
  const { puzzle, method } = opened(search.LOGIC, { board, ...settings }).state;
  const recording = record(puzzle, method);
  let result = recording.next();
  while (!result.done) result = recording.next();
  const recorded = result.value;
  return { method, recorded, tree: recorded.tree };
}

const numberIn = (sentence, pattern) => {
  const match = pattern.exec(sentence.replace(/(?<=\d),(?=\d{3})/g, ''));
  return match && Number(match[1]);
};

function checkDrawing({ scene: { fates, trail } }, step, layout) {
  for (const node of fates.keys()) {
    const { x } = layout.places.get(node);
    assert.equal(Math.floor((node.fromGoal ? 1 - x : x) * layout.columns.length), node.depth);
    assert.ok(!node.parent || fates.has(node.parent));
  }
  assert.deepEqual([trail[0].board, trail.length - 1], [step.board, step.depth]);
  for (const [index, node] of trail.slice(1, 4).entries())
    assert.ok(neighboursOf(node.board).map(keyOf).includes(keyOf(trail[index].board)));
}

function checkCounts(moment, step) {
  const { fates, meeting } = moment.scene;
  const counts = Object.fromEntries(countsOf(moment));
  const nodes = [...fates.keys()];
  const waiting = nodes.filter((node) => fates.get(node) === 'frontier');
  assert.deepEqual([counts.frontier, counts.depth], [waiting.length, step.depth]);
  // The joined path is drawn where the goal's side found it, at its depth from there.
  const nameOf = ({ board, depth, fromGoal }) => `${board} ${meeting ? '' : [depth, fromGoal]}`;
  const drawn = new Set(waiting.map(nameOf));
  assert.ok(waitingOf(moment).every((entry) => drawn.has(nameOf(entry))));
  if (step.bound === null)
    assert.equal(counts.visited, new Set(nodes.map(({ board }) => `${board}`)).size);
  else assert.equal(nodes.filter((node) => fates.get(node) === 'expanded').length, step.depth + 1);
}

function checkSentence({ sentence, line }, { scene, recorded }, step) {
  const { fates, trail, retreat } = scene;
  const children = (fate) =>
    [...fates].filter(([node, own]) => node.parent === trail[0] && own === fate).length;
  const before = recorded.steps[step.id - 1];
  assert.doesNotMatch(sentence, /[{}]|undefined|NaN/);
  for (const [pattern, value] of [
    [/depth (\d+)/, step.depth],
    [/(?:New neighbours|to try): (\d+)/, children('frontier')],
    [/cut: (\d+)/, children('cut')],
    [/Raise it to (\d+)/, step.bound],
    [/Go back (\d+)/, retreat.length - 1],
  ]) {
    assert.equal(numberIn(sentence, pattern) ?? value, value, sentence);
  }
  if (step.bound === null || step.id === recorded.steps.length - 1) return;
  assert.equal(/Raise/.test(sentence), step.bound > before?.bound, sentence);
  assert.equal(line === 5, step.bound > before?.bound);
  if (step.depth > 0)
    assert.equal(numberIn(sentence, /Go back (\d+)/) ?? 0, before.depth + 1 - step.depth);
}

/** Returns the sentences. */
function checkEveryStep(board, settings) {
  const { method, recorded, tree } = recordedFor(board, settings);
  const { steps } = recorded;
  let layout = null;
  return steps
    .filter(({ id }) => id < MAX_STEPS || id >= steps.length - 16)
    .map((step) => {
      const count = step.id + 1;
      const moment = { method, recorded, count, scene: sceneAt(recorded, count) };
      const told = narrate(say, moment);
      layout = layOut(tree, count, ROOM, layout);
      checkDrawing(moment, step, layout);
      checkCounts(moment, step);
      checkSentence(told, moment, step);
      return told.sentence;
    });
}

for (const settings of METHODS) {
  const { algorithm, weight, heuristic, order } = settings;
  const proves = !['dfs', 'greedy'].includes(algorithm) && !weight && !heuristic;
  test(`${algorithm}${weight ? ' with a weight' : ''}${heuristic ? ' with a function' : ''}${order ? ' in another order' : ''}: drawing, sentence and counts agree`, () => {
    for (const board of SOLVABLE) {
      const minimum = minimumOf(board, blankLast(board.length, board[0].length));
      const sentences = checkEveryStep(board, settings);
      const last = sentences.at(-1);
      if (/view ends/.test(last)) continue;
      assert.equal(numberIn(last, /the minimum is (\d+)/), proves ? minimum : null);
      if (algorithm === 'bidirectional' && minimum)
        assert.equal(numberIn(sentences.join(), /one of (\d+) move/), minimum);
    }
    for (const board of UNSOLVABLE) {
      const last = checkEveryStep(board, settings).at(-1);
      const boards = distancesFrom(board).size * (algorithm === 'bidirectional' ? 2 : 1);
      const isEndless = algorithm.startsWith('id') && board.length > 1;
      assert.match(last, isEndless ? /view ends/ : new RegExp(` ${boards} boards.*-1`));
    }
  });
}

test('a tree is drawn as boards while they are legible, and then as dots', () => {
  const { tree, recorded } = recordedFor('4 5 0/1 2 3', {});
  const lastWithBoards = (room) =>
    recorded.steps.findIndex(({ id }) => !layOut(tree, id, room, null).cell);
  assert.ok(lastWithBoards([260, 210]) > 2 && lastWithBoards(ROOM) > lastWithBoards([260, 210]));
  assert.equal(layOut(tree, 200, ROOM, null).places.size, 360);
});

test('typing: a mistake or a smaller board on the way costs nothing, and a function outlasts state', () => {
  const { LOGIC, withText } = search;
  const { doneTyping } = models;
  const { heuristic } = HEURISTIC_FUNCTIONS.fractional;
  const start = opened(LOGIC, { board: '412503', step: '7', algorithm: 'astar', heuristic });
  const typed = (text) =>
    [...text].reduce((model, _, at) => withText(model, text.slice(0, at + 1)), start);
  const wrong = doneTyping(typed('1 0 2/4 5 5'));
  assert.equal(wrong.state, start.state);
  assert.match(wrong.errors.text.message, /twice/);
  assert.deepEqual(LOGIC.write(wrong), {
    board: '4 1 2/5 0 3',
    algorithm: 'astar',
    step: '7',
    text: '1 0 2/4 5 5',
  });
  assert.equal(opened(LOGIC, LOGIC.write(wrong)).text, '1 0 2/4 5 5');
  assert.deepEqual(LOGIC.write(typed('1 0 2/4 5 3')), { board: '1 0 2/4 5 3', algorithm: 'astar' });
  const copy = LOGIC.configure(start, { heuristic: (...boards) => heuristic(...boards) }, '');
  assert.equal(copy.state.step, 7);
});
