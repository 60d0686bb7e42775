// Random runs of everything that a reader, a host and a search can do to the elements' models.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { PuzzleError, solveSync, traceSearch } from '../../dist/index.js';
import { models, opened } from '../support/models.js';
import { assertSolves, keyOf, minimumOf, neighboursOf, replay } from '../support/oracle.js';

const { PUZZLE, acted, edited, typed, untyped, doneTyping, withText, shownOf, search } = models;
const { puzzleLink, searchLink, readLink, writeLink } = models;

const BOARDS = [
  '4 1 2/5 0 3',
  '1 2 3/4 0 5',
  '1 2 3/5 4 0',
  '0 1/3 2',
  '1 0 2/',
  '4 1 3/7 2 6/0 5 8',
  '2 3 4 0/1 6 7 8/5 9 10 11',
];
const GOALS = [
  'blank-last',
  'blank-first',
  'spiral',
  '1 2 3/4 5 0',
  '5 4 3/2 1 0',
  '1 2/3 0',
  '1 2 3/0 4 6/7 5 8',
];
const BAD_BOARDS = ['1 2 3/4 4 0', '1 2 3/4 0', '1 2 3/4 9 0', 'x'];
const BAD_SETTINGS = [
  ...BAD_BOARDS.flatMap((text) => [{ board: text }, { goal: text }]),
  { moves: 'U9' },
  { moves: '?' },
  { plan: 'L9' },
  { step: '-1' },
  { mode: 'edit' },
  { speed: '0' },
  { answer: 'secret' },
];

const text = (board) => board.map((row) => row.join(' ')).join('/');
const anyOf = (values) => fc.constantFrom(...values);

/** What the reader has entered or played. */
function workOf(model) {
  const { board, goal, waitingGoal, moves, entry } = PUZZLE.write(model);
  return { board, goal, waitingGoal, moves, entry };
}

/** The whole state, less what searches have found out since. */
function placeOf({ state: { answer, onward, solution, ...rest } }) {
  return { ...rest, following: rest.step ? solution?.moves : undefined };
}

/** A step that was waiting for a solution is taken as soon as there is one. */
function arrivedAt(place, { state: { solution } }) {
  if (!place.step || place.following || !solution) return place;
  const moves = solution.moves.slice(0, place.step);
  const following = moves.length ? solution.moves : undefined;
  return { ...place, following, step: moves.length, position: replay(place.position, moves) };
}

function assertTrue(model) {
  const { puzzle, played, solution, step, position } = model.state;
  const reached = replay(puzzle.board, played);
  assert.deepEqual(position, replay(reached, solution?.moves.slice(0, step) ?? []));
  if (!solution?.solvable) return;
  assertSolves(solution, reached, puzzle.goalRows);
  if (reached.flat().length <= 9)
    assert.ok(solution.lowerBound <= minimumOf(reached, puzzle.goalRows));
}

/** A hidden answer stays so until the reader asks or finishes, and only that board's comes out. */
function assertSecretKept(label, before, after) {
  const { answer, revealed } = PUZZLE.write(after);
  const { solution, moves, position, total } = shownOf(after);
  const { puzzle, played } = after.state;
  const wasRevealed = !!PUZZLE.write(before).revealed;
  if (answer && !revealed) {
    seen.hidden++;
    assert.deepEqual([solution, position], [null, replay(puzzle.board, played)]);
    assert.deepEqual(moves, after.settings.mode === 'play' ? played : []);
  }
  // Undo and Redo may lead to a board whose answer was seen.
  if (/^(undo|redo)/.test(label) && puzzle !== before.state.puzzle) return;
  const isSameProblem = after.state.answer.puzzle === before.state.answer.puzzle;
  const isFinished = total > 0 && keyOf(position) === keyOf(puzzle.goalRows);
  const asks = label === 'reveal()' || (label === 'play()' && after.settings.mode !== 'play');
  const stays = wasRevealed && isSameProblem && before.settings.answer === after.settings.answer;
  assert.equal(!!revealed, !!answer && (asks || isFinished || stays));
  if (revealed && !wasRevealed) seen.revealed++;
}

function assertWrittenWhole(model) {
  const state = PUZZLE.write(model);
  const again = opened(PUZZLE, JSON.parse(JSON.stringify(state)));
  // What a search had proven may have grown by the time that it is opened.
  const kept = (state) => ({ ...state, lowerBound: 0 });
  assert.deepEqual(kept(PUZZLE.write(again)), kept(state));
  assert.deepEqual(shownOf(again).position, shownOf(model).position);

  const link = writeLink(puzzleLink(state, shownOf(model).solution?.optimal ?? true));
  // A link keeps the secret from its next reader.
  const linked = opened(PUZZLE, {
    ...readLink(link).state,
    answer: state.answer,
    revealed: state.revealed,
  });
  const onShow = (model) => {
    const { position, step, moves } = shownOf(model);
    const { mode } = model.settings;
    const work = { ...workOf(model), entry: mode === 'solve' && model.state.entry?.tiles };
    return { ...work, mode, position, step, moves: step && moves };
  };
  assert.deepEqual(linked.errors, {}, link);
  assert.deepEqual(onShow(linked), onShow(model), link);
}

/** `check` gets the places that Undo and Redo should lead to, and the models before and after. */
const command = (label, change, check) => ({
  toString: () => label,
  check: () => true,
  run(expected, real) {
    const before = real.model;
    const untouched = JSON.stringify(before);
    const after = PUZZLE.settle(change(before));
    assert.equal(JSON.stringify(before), untouched, 'a model is immutable');
    check(expected, before, after);
    assertTrue(after);
    assertSecretKept(label, before, after);
    assertWrittenWhole(after);
    real.model = after;
  },
});

const seen = { undone: 0, redone: 0, refused: 0, hidden: 0, revealed: 0 };

/** Whatever changes the reader's work must leave a step to undo, and nothing may leave two. */
function isUndoable(expected, before, after) {
  const added = after.past.length - before.past.length;
  if (added === 0) return assert.deepEqual(workOf(after), workOf(before));
  assert.equal(added, 1);
  expected.past.push(placeOf(before));
  expected.future = [];
}

function isHarmless(_, before, after) {
  assert.deepEqual(
    [workOf(after), after.past, after.future],
    [workOf(before), before.past, before.future],
  );
}

function isRefused(_, before, after) {
  seen.refused++;
  const rest = ({ state, past, future, settings, playing }) => ({
    state,
    past,
    future,
    settings,
    playing,
  });
  assert.deepEqual(rest(after), rest(before));
  assert.ok(
    Object.keys(after.errors).some((subject) => after.errors[subject] !== before.errors[subject]),
  );
}

const travel = (way, from, to, count) =>
  command(
    way,
    (model) => acted(inSolveIfTapping(model), way, []),
    (expected, before, after) => {
      const place = expected[from].pop();
      if (place) {
        seen[count]++;
        assert.deepEqual(placeOf(after), arrivedAt(place, after));
      }
      if (after.state !== before.state) expected[to].push(placeOf(before));
    },
  );

// Taps are only undone where they can be seen.
function inSolveIfTapping(model) {
  const taps = [model.state, model.past.at(-1)?.state, model.future.at(-1)?.state].some(
    (state) => state?.entry,
  );
  return taps ? PUZZLE.configure(model, { mode: 'solve' }, '') : model;
}

const act = (check, name, ...details) =>
  fc
    .tuple(...details)
    .map((values) => command(`${name}(${values})`, (model) => acted(model, name, values), check));
const acts = (check, name, details, valuesOf) =>
  details.map((value) =>
    command(
      `${name}(${JSON.stringify(value)})`,
      (model) => acted(model, name, valuesOf(model, value)),
      check,
    ),
  );
const give = (check, settings) =>
  settings.map((given) =>
    command(JSON.stringify(given), (model) => PUZZLE.configure(model, given, 'chance'), check),
  );

const keyByKey = (model, keys, press) =>
  doneTyping(
    [...keys].reduce(
      (model, _, index) => PUZZLE.settle(press(model, keys.slice(0, index + 1))),
      model,
    ),
  );

function typeGoal(model, goal) {
  try {
    return typed(model, { goal });
  } catch (error) {
    assert.ok(error instanceof PuzzleError);
    return untyped(model);
  }
}

const tileOf = (model, index) => index % model.state.position.flat().length;

function slidingTile({ state }, index) {
  const board = replay(state.puzzle.board, state.played);
  const ways = neighboursOf(board);
  return ways[index % ways.length].flat()[board.flat().indexOf(0)];
}

function found({ state: { onward, answer } }, { isLast, ofStart }) {
  const { puzzle } = ofStart ? answer : onward;
  const solution = solveSync(puzzle.board, {
    goal: puzzle.goalRows,
    timeLimit: isLast ? Infinity : 0,
  });
  return [puzzle, solution, isLast];
}

const small = fc.nat(12);
const slide = acts(isUndoable, 'slide', small, (model, index) => [slidingTile(model, index)]);
const undo = travel('undo', 'past', 'future', 'undone');
const redo = travel('redo', 'future', 'past', 'redone');
// By chance alone, a Redo would seldom follow an Undo.
const backAndForth = fc.nat(3).map((count) => ({
  toString: () => `undo and redo ${count}`,
  check: () => true,
  run(expected, real) {
    for (const way of [undo, redo]) for (let left = count; left; left--) way.run(expected, real);
  },
}));
const COMMANDS = [
  ...[undo, undo, undo, redo].map((way) => fc.constant(way)),
  backAndForth,
  slide,
  slide,
  acts(isUndoable, 'slide', small, (model, index) => [tileOf(model, index)]),
  acts(isUndoable, 'swap', small, (model, index) => [1, tileOf(model, index)]),
  acts(isUndoable, 'place', small, (model, index) => [tileOf(model, index)]),
  acts(isHarmless, 'follow', small, (model, index) => [
    shownOf(model).moves[model.state.step]?.tile ?? index,
  ]),
  acts(isHarmless, 'found', fc.record({ isLast: fc.boolean(), ofStart: fc.boolean() }), found),
  acts(isHarmless, 'searchFailed', anyOf(['answer', 'onward']), ({ state }, which) => [
    state[which].puzzle,
    new PuzzleError('LIMIT_REACHED', 'out of memory'),
  ]),
  act(isUndoable, 'shuffle', small.map(String)),
  act(isUndoable, 'chooseGoal', anyOf(GOALS)),
  act(isHarmless, 'seek', small),
  act(isHarmless, 'advance', small),
  act(isHarmless, 'chooseCell', small),
  ...['play', 'pause', 'hint', 'cancel', 'searchLonger', 'keep', 'imageFailed', 'reveal'].map(
    (name) => act(isHarmless, name),
  ),
  ...['restart', 'editFromHere', 'useShorter', 'openEntry', 'openEntry', 'erase'].map((name) =>
    act(isUndoable, name),
  ),
  small.map((number) =>
    command(
      `digits(${number})`,
      (model) =>
        acted(
          acted(acted(model, 'chooseCell', [number]), 'typeDigit', [`${number % 10}`]),
          'endNumber',
          [],
        ),
      (expected, before, after) =>
        isUndoable(expected, acted(before, 'chooseCell', [number]), after),
    ),
  ),
  fc.constant(
    command(
      'closeEntry',
      (model) => acted(inSolveIfTapping(model), 'closeEntry', []),
      (expected, before, after) => {
        if (after.past.length >= before.past.length) return isUndoable(expected, before, after);
        // Only a look that entered nothing may vanish.
        assert.ok(before.state.entry.tiles.every((tile) => tile === null));
        assert.deepEqual(placeOf(after).played, expected.past.pop().played);
        expected.future = [];
      },
    ),
  ),
  anyOf([
    ...BOARDS.map((board) => ({ board })),
    ...GOALS.map((goal) => ({ goal })),
    { size: '2x3' },
    { size: '3x3' },
  ]).map((change) =>
    command(
      `edit(${JSON.stringify(change)})`,
      (model) => edited(model, change, 'chance'),
      isUndoable,
    ),
  ),
  anyOf(BOARDS).map((board) =>
    command(
      `type(${board})`,
      (model) => keyByKey(model, board, withText),
      (expected, before, after) => {
        assert.equal(text(after.state.puzzle.board), board.replace(/\/$/, ''));
        const { goal } = before.state.puzzle;
        if (
          !before.state.waitingGoal &&
          before.heldGoal === null &&
          keyOf(before.state.position).length === keyOf(after.state.position).length
        )
          assert.deepEqual(after.state.puzzle.goal, goal);
        isUndoable(expected, before, after);
      },
    ),
  ),
  anyOf(GOALS).map((goal) =>
    command(`typeGoal(${goal})`, (model) => keyByKey(model, goal, typeGoal), isUndoable),
  ),
  anyOf(BAD_BOARDS).map((board) =>
    command(
      `type(${board})`,
      (model) => keyByKey(acted(model, 'pause', []), board, withText),
      (expected, before, after) => isRefused(expected, acted(before, 'pause', []), after),
    ),
  ),
  give(isRefused, anyOf(BAD_SETTINGS)),
  give(
    isHarmless,
    anyOf(['hidden', 'hidden', 'shown']).map((answer) => ({ answer })),
  ),
  give(
    isHarmless,
    anyOf(['solve', 'play', 'view']).map((mode) => ({ mode })),
  ),
  give(
    isUndoable,
    anyOf([
      ...BOARDS.map((board) => ({ board })),
      ...GOALS.map((goal) => ({ goal })),
      { moves: '' },
    ]),
  ),
  fc.constant(
    command(
      'handBack',
      (model) => PUZZLE.configure(model, { ...PUZZLE.write(model), state: true }, ''),
      (_, before, after) =>
        assert.deepEqual(
          [placeOf(after), after.past, after.playing],
          [placeOf(before), before.past, before.playing],
        ),
    ),
  ),
];

const SEED = Number(process.env.SEED ?? 1879);

test('the puzzle: Undo restores, links give back, and bad input changes only the message', () => {
  fc.assert(
    fc.property(
      anyOf(BOARDS),
      fc.commands(COMMANDS, { maxCommands: 60, size: 'max' }),
      (board, commands) =>
        fc.modelRun(
          () => ({ model: { past: [], future: [] }, real: { model: opened(PUZZLE, { board }) } }),
          commands,
        ),
    ),
    { seed: SEED, numRuns: 150 },
  );
  for (const [name, count] of Object.entries(seen)) assert.ok(count > 20, `${name}: ${count}`);
});

test('the search: a link gives back its place, and bad input leaves that alone', () => {
  const { LOGIC, withRecorded, stepOf } = search;
  const recorded = (model) => {
    const { puzzle, method, recorded } = model.state;
    if (recorded) return LOGIC.settle(model);
    const steps = [];
    for (const step of traceSearch(puzzle.board, {
      ...models.optionsOf(method),
      goal: puzzle.goalRows,
    })) {
      if (steps.push(step) === 50) break;
    }
    return LOGIC.settle(withRecorded(model, { steps, ending: 'capped' }));
  };
  const good = fc.oneof(
    anyOf(BOARDS).map((board) => ({ board })),
    anyOf(GOALS).map((goal) => ({ goal })),
    anyOf(['bfs', 'dfs', 'bidirectional', 'astar', 'idastar']).map((algorithm) => ({ algorithm })),
    anyOf(['1', '2.5']).map((weight) => ({ weight })),
    anyOf(['misplaced', 'manhattan']).map((heuristic) => ({ heuristic })),
    fc.nat(99).map((step) => ({ step })),
  );
  const bad = anyOf([
    { board: '1 1' },
    { goal: 'x' },
    { step: 'x' },
    { algorithm: 'x' },
    { weight: '0' },
  ]);
  fc.assert(
    fc.property(fc.array(fc.tuple(good, bad), { maxLength: 12 }), (changes) => {
      let model = recorded(opened(LOGIC, {}));
      for (const [change, mistake] of changes) {
        model = recorded(LOGIC.configure(model, change, ''));
        const link = readLink(writeLink(searchLink(LOGIC.write(model))));
        const linked = recorded(opened(LOGIC, link.state));
        assert.deepEqual(
          [link.isSearch, linked.state, stepOf(linked)],
          [true, model.state, stepOf(model)],
        );
        const refused = LOGIC.configure(model, mistake, '');
        assert.deepEqual(refused.state, model.state);
        assert.notDeepEqual(refused.errors, model.errors);
      }
    }),
    { seed: SEED, numRuns: 60 },
  );
});
