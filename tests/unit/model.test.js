// Random runs of everything that a reader, a host and a search can do to the solver page and its elements.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { PuzzleError, solveSync, traceSearch } from '../../dist/index.js';
import { givenState, models, opened } from '../support/models.js';
import { keyOf, minimumOf } from '../support/oracle.js';
import { fewestTo, isFinished, lookOf, pushed, pushesOn } from '../support/trays.js';

const { PUZZLE, acted, edited, typed, untyped, doneTyping, withText, shownOf, search } = models;
const { puzzleLink, searchLink, readLink, writeLink, EXAMPLES, rulesInForce, alikeAfterPick } =
  models;
const { EMPTY, withLink, linkOf, withSearch, searchToShow, withLastSteps, keep, recall } = models;

// The items of a Storage are its own keys.
globalThis.sessionStorage = Object.create({
  getItem: (key) => sessionStorage[key] ?? null,
  setItem: (key, text) => Object.assign(sessionStorage, { [key]: text }),
});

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
const LABELS = [null, 'P P Q Q S', 'P Q S T P', 'P Q S T V', 'P P P P P', 'P P Q Q S S T T'];
const ALIKE = [null, '1 2', '0 2', '2 1; 0 3'];
const METRICS = ['single-tile', 'multi-tile'];
const PICTURES = [null, 'data:image/png,one', 'data:image/png,other'];
const SCREENSHOT = { board: '2 1 3/4 0 5', alike: [[1, 2]], image: 'data:image/jpeg,tiles' };
const WHOLE_PUZZLES = [
  ...Object.values(EXAMPLES).filter(
    ({ goal, labels, alike, metric }) => goal ?? labels ?? alike ?? metric,
  ),
  EXAMPLES['2×3, the hardest'],
  SCREENSHOT,
  { board: '4 1 2/5 0 3', goal: 'spiral', metric: 'multi-tile' },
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
  { metric: 'both' },
  { method: 'columns' },
  { hints: '-1' },
  { takebacks: 'no' },
  { review: '99' },
  { alike: '1 2; 2 0' },
  { alike: '0 99' },
];

const text = (board) => board.map((row) => row.join(' ')).join('/');
const anyOf = (values) => fc.constantFrom(...values);

/** What the reader has entered or played. */
function workOf(model) {
  const { board, moves, pushEnds, entry } = PUZZLE.write(model);
  return { board, moves, pushEnds, entry, ...rulesOf(model) };
}

function rulesOf(model) {
  const { goal, waitingGoal, labels, alike, metric } = PUZZLE.write(model);
  return { goal, waitingGoal, labels, alike, metric, image: model.state.puzzle.image };
}

/** The page that holds this model, as the site keeps the two in step. */
function pageWith(before, model) {
  const [past, future] = [model.past, model.future].map((steps) =>
    steps.map((step) => step.saved()),
  );
  const image = model.state.puzzle.image ?? null;
  const page = { ...before, puzzle: PUZZLE.write(model), image, history: { past, future } };
  const wanted = searchToShow(page);
  return wanted
    ? withSearch(
        page,
        search.LOGIC.write(opened(search.LOGIC, { ...page.search, step: null, ...wanted })),
      )
    : page;
}

const givenPage = ({ puzzle, image, history }) => ({
  ...givenState(PUZZLE, puzzle),
  image,
  history,
});

/** The whole state, less what searches have found out since, and what Undo does not bring back. */
function placeOf({
  state: { answer, onward, solution, isKept, entry, otherSide, hintsTaken, ...rest },
}) {
  return { ...rest, entry: entry?.tiles, following: rest.step ? solution?.moves : undefined };
}

/** A place that comes back is shown by the present method, and a won game as the mode shows one. */
function shownAs(place, { settings, state }) {
  const isWon = place.review === null && state.review === 'game' && settings.mode !== 'play';
  if (isWon) return { ...place, method: state.method, review: 'game', step: place.played.length };
  if (place.method === state.method) return place;
  if (place.review === 'game') return { ...place, method: state.method };
  const { step, position, following } = placeOf({ state });
  return { ...place, method: state.method, step, position, following };
}

/** A step that was waiting for a solution is taken as soon as there is one. */
function arrivedAt(place, { state: { solution } }) {
  if (!place.step || place.following || !solution) return place;
  const moves = solution.moves.slice(0, place.step);
  const following = moves.length ? solution.moves : undefined;
  return { ...place, following, step: moves.length, position: pushed(place.position, moves) };
}

function assertTrue(model) {
  const { puzzle, played, solution, step, position, answer, onward, review } = model.state;
  const { board, goalRows, labels, alike, metric } = puzzle;
  const reached = pushed(board, typeof review === 'number' ? played.slice(0, review) : played);
  const moves = solution?.moves ?? [];
  const [from, followed] = review === 'game' ? [board, played] : [reached, moves];
  assert.deepEqual(position, pushed(from, followed.slice(0, step)));
  if (review !== null) seen.reviewed++;
  if (solution?.stages) seen.byHand++;
  assert.ok([...played, ...moves].every(({ count }) => !count === !metric));
  if (board.flat().length <= 6) {
    const fewest = (board) => fewestTo(goalRows, board, labels, metric, alike);
    assert.deepEqual([answer.best.length, onward.best.length], [board, reached].map(fewest));
    if (solution && !solution.stages)
      assert.equal(solution.optimal, solution.length === onward.best.length);
  }
  if (!solution?.solvable) return;
  assert.deepEqual([solution.board, solution.length], [reached, moves.length]);
  assert.ok(solution.lowerBound <= solution.length);
  assert.equal(solution.optimal, solution.lowerBound === solution.length);
  assert.ok(isFinished(pushed(reached, moves), goalRows, labels, alike));
  if (reached.flat().length <= 9 && !labels && !alike && !metric)
    assert.ok(solution.lowerBound <= minimumOf(reached, goalRows));
}

/** The search is of the puzzle's board, by the algorithm chosen last, and every rule is on show. */
function assertPageAgrees(expected, { page, model }) {
  const { board, goal, algorithm } = page.search;
  assert.deepEqual(
    [board, goal, algorithm],
    [page.puzzle.board, page.puzzle.goal, expected.algorithm],
  );
  const { waitingGoal, ...rules } = rulesOf(model);
  assert.deepEqual(
    rulesInForce(page).flatMap(([, change]) => Object.keys(change)),
    Object.keys(rules).filter((name) => rules[name] || (name === 'goal' && waitingGoal)),
  );
}

/** A hidden answer stays so until the reader asks or finishes, and only that board's comes out. */
function assertSecretKept(label, before, after) {
  const { answer, revealed } = PUZZLE.write(after);
  const { solution, moves, position, total } = shownOf(after);
  const { puzzle, played, review, step } = after.state;
  const wasRevealed = !!PUZZLE.write(before).revealed;
  if (answer && !revealed) {
    seen.hidden++;
    const count = review === 'game' ? step : (review ?? played.length);
    assert.deepEqual([solution, position], [null, pushed(puzzle.board, played.slice(0, count))]);
    const showsGame = review === 'game' || (review === null && after.settings.mode === 'play');
    assert.deepEqual(moves, showsGame ? played : []);
  }
  // Undo and Redo may lead to a board whose answer was seen.
  const was = before.state.puzzle;
  const isSameProblem =
    keyOf(puzzle.board) + lookOf(puzzle.goalRows) === keyOf(was.board) + lookOf(was.goalRows);
  const isSameAnswer =
    isSameProblem &&
    ['labels', 'alike', 'metric'].every((name) => isDeepStrictEqual(puzzle[name], was[name]));
  if (/^(undo|redo)/.test(label) && !isSameAnswer) return;
  const isOver = total > 0 && isFinished(position, puzzle.goalRows, puzzle.labels, puzzle.alike);
  const playsSolution = review === null ? after.settings.mode !== 'play' : review !== 'game';
  const asks = label === 'reveal()' || (label === 'play()' && playsSolution);
  const stays = wasRevealed && isSameProblem && before.settings.answer === after.settings.answer;
  assert.equal(!!revealed, stays || (!!answer && (asks || isOver)));
  if (revealed && !wasRevealed) seen.revealed++;
}

/** On one board the count never falls, and it rises only by a hint that the host hears of. */
function assertHintsCounted(label, before, after) {
  const [was, is] = [before, after].map(({ state }) => state);
  if (was.answer.puzzle !== is.answer.puzzle || label === 'reload') return;
  const heard = PUZZLE.deedsBetween(before, after).filter(([type]) => type === 'hint');
  assert.equal(is.hintsTaken, was.hintsTaken + heard.length);
}

function assertWrittenWhole(model) {
  const state = PUZZLE.write(model);
  const again = opened(PUZZLE, JSON.parse(JSON.stringify(state)), {
    image: model.state.puzzle.image ?? null,
  });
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
    const work = {
      ...workOf(model),
      image: null,
      entry: mode === 'solve' && model.state.entry?.tiles,
    };
    return {
      ...work,
      mode,
      temporary: PUZZLE.write(model).temporary?.replace(/ ?image/, '') || undefined,
      position,
      step,
      moves: step && moves,
    };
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
    const after = PUZZLE.settle(change(before, real, expected));
    assert.equal(JSON.stringify(before), untouched, 'a model is immutable');
    check(expected, before, after);
    assertTrue(after);
    assertHintsCounted(label, before, after);
    assertSecretKept(label, before, after);
    assertWrittenWhole(after);
    Object.assign(real, { model: after, page: pageWith(real.page, after) });
    expected.cells = after.state.position.flat().length;
    assertPageAgrees(expected, real);
  },
});

const seen = {
  undone: 0,
  redone: 0,
  refused: 0,
  hidden: 0,
  revealed: 0,
  dropped: 0,
  reloaded: 0,
  reviewed: 0,
  byHand: 0,
};

/** Whatever changes the reader's work must leave a step to undo, and nothing may leave two. */
function isUndoable(expected, before, after) {
  const added = after.past.length - before.past.length;
  if (added === 0) return assert.deepEqual(workOf(after), workOf(before));
  assert.equal(added, 1);
  expected.past.push(placeOf(before));
  expected.future = [];
}

/** Those of the rules that stay: all of them, or only what the reader chose. */
const keepsRules = (which) => (expected, before, after) => {
  const { temporary } = before.state.puzzle;
  const [was, is] = [before, after].map(rulesOf);
  const isSameSize = lookOf(before.state.position).length === lookOf(after.state.position).length;
  // Whoever writes the same board again means the same puzzle, unless they strike out its goal.
  const isSamePuzzle =
    keyOf(before.state.puzzle.board) === keyOf(after.state.puzzle.board) &&
    isSameSize &&
    !models.textOfPuzzle(before.state.puzzle).includes('->');
  if (!isSameSize) assert.equal(is.alike, undefined);
  for (const name of ['metric', 'image', ...(isSameSize ? ['labels', 'alike', 'goal'] : [])]) {
    const goes = which === 'chosen' && !isSamePuzzle && temporary.includes(name);
    if (goes) seen.dropped++;
    if (name !== 'goal' || (!was.waitingGoal && !('goal' in before.pending)))
      assert.equal(is[name], goes ? undefined : was[name], name);
  }
  isUndoable(expected, before, after);
};

/** Other labels or alike tiles, another count or another picture leave the game and the place in it. */
function keepsGame(expected, before, after) {
  assert.deepEqual(after.state.game, before.state.game);
  assert.deepEqual(after.state.onward.puzzle.board, before.state.onward.puzzle.board);
  isUndoable(expected, before, after);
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
        assert.deepEqual(placeOf(after), arrivedAt(shownAs(place, after), after));
      }
      if (after.state !== before.state) expected[to].push(placeOf(before));
    },
  );

// Taps are only undone where they can be seen.
function inSolveIfTapping(model) {
  const taps = [model.state, model.past.at(-1)?.state(), model.future.at(-1)?.state()].some(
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

function slidingTile({ state }, index, isKey) {
  const pushes = pushesOn(state.onward.puzzle.board, isKey ? 1 : Infinity);
  return [pushes[index % pushes.length].tile, isKey];
}

const edit = (check, changes, manner) =>
  anyOf(changes).map((change) =>
    command(
      `edit(${JSON.stringify([change, manner])})`,
      (model) => edited(model, change, { chance: 'chance', ...manner }),
      (...all) => check(...all, change),
    ),
  );

function found({ state: { onward, answer } }, { isLast, ofStart }) {
  const { puzzle } = ofStart ? answer : onward;
  const solution = solveSync(puzzle.board, {
    ...models.optionsOf(puzzle),
    timeLimit:
      isLast &&
      puzzle.board.flat().length <= (puzzle.labels || puzzle.alike || puzzle.metric ? 9 : 12)
        ? Infinity
        : 0,
  });
  return [puzzle, solution, isLast];
}

const small = fc.nat(12);
const slide = acts(isUndoable, 'slide', fc.tuple(small, fc.boolean()), (model, way) =>
  slidingTile(model, ...way),
);
const look = acts(isHarmless, 'review', anyOf(['game', null, 0, 1, 2]), ({ state }, review) => [
  typeof review === 'number' ? Math.min(review, state.played.length) : review,
]);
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
const wholePuzzle = edit(
  (expected, before, after, change) => {
    const { puzzle, game } = edited(opened(PUZZLE, {}), change, { replace: true }).state;
    assert.deepEqual([after.state.puzzle, after.state.game], [puzzle, game]);
    isUndoable(expected, before, after);
  },
  WHOLE_PUZZLES,
  { replace: true },
);
const newBoard = edit(keepsRules('chosen'), [
  ...BOARDS.map((board) => ({ board })),
  { size: '2x3' },
  { size: '3x3' },
]);
// Nor a new board an example, nor the asking for an answer its hiding.
const inTurn = (...commands) =>
  fc.tuple(...commands).map((all) => ({
    toString: () => `${all}`,
    check: () => true,
    run(expected, real) {
      for (const one of all) one.run(expected, real);
    },
  }));
const COMMANDS = [
  ...[undo, undo, undo, redo].map((way) => fc.constant(way)),
  backAndForth,
  slide,
  slide,
  acts(isUndoable, 'slide', small, (model, index) => [tileOf(model, index)]),
  acts(keepsRules('all'), 'swap', small, (model, index) => [1, tileOf(model, index)]),
  acts(keepsRules('all'), 'drop', small, (model, index) => [1, tileOf(model, index)]),
  acts(isUndoable, 'place', small, (model, index) => [tileOf(model, index)]),
  acts(isHarmless, 'follow', small, (model, index) => [
    shownOf(model).moves[model.state.step]?.tile ?? index,
  ]),
  acts(isHarmless, 'found', fc.record({ isLast: fc.boolean(), ofStart: fc.boolean() }), found),
  acts(isHarmless, 'searchFailed', anyOf(['answer', 'onward']), ({ state }, which) => [
    state[which].puzzle,
    new PuzzleError('LIMIT_REACHED', 'out of memory'),
  ]),
  act(keepsRules('all'), 'shuffle', small.map(String)),
  act(isUndoable, 'chooseGoal', anyOf(GOALS)),
  act(isHarmless, 'seek', small),
  ...[look, inTurn(slide, slide, look, act(isHarmless, 'seek', small))],
  give(
    isHarmless,
    anyOf(['rows', 'fringe', null]).map((method) => ({ method })),
  ),
  inTurn(give(isHarmless, fc.constant({ mode: 'play' })), act(isHarmless, 'hint')),
  act(isHarmless, 'advance', small),
  act(isHarmless, 'chooseCell', small),
  act(isHarmless, 'edit', fc.boolean()),
  ...['play', 'pause', 'hint', 'cancel', 'searchLonger', 'keep', 'imageFailed', 'reveal'].map(
    (name) => act(isHarmless, name),
  ),
  ...['restart', 'useShorter', 'openEntry', 'openEntry', 'erase'].map((name) =>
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
  newBoard,
  edit(
    isUndoable,
    GOALS.map((goal) => ({ goal })),
  ),
  edit(
    keepsGame,
    PICTURES.map((image) => ({ image })),
  ),
  edit(
    keepsGame,
    METRICS.map((metric) => ({ metric })),
  ),
  anyOf(LABELS).map((labels) => ({
    ...command(`labels(${labels})`, (model) => edited(model, { labels }), keepsGame),
    check: ({ cells }) => !labels || labels.split(' ').length === cells - 1,
  })),
  anyOf(ALIKE).map((alike) => ({
    ...command(`alike(${alike})`, (model) => edited(model, { alike }), keepsGame),
    check: ({ cells }) => cells > 3,
  })),
  small.map((index) =>
    command(
      `pick(${index})`,
      (model, { page }) => {
        const tiles = model.state.position.flat().filter(Boolean);
        return edited(model, { alike: alikeAfterPick(page, tiles, tiles[index % tiles.length]) });
      },
      keepsGame,
    ),
  ),
  wholePuzzle,
  wholePuzzle,
  inTurn(wholePuzzle, newBoard),
  inTurn(give(isHarmless, fc.constant({ answer: 'hidden' })), act(isHarmless, 'reveal')),
  fc.constant(
    command(
      'clear the rules',
      (model, { page }) =>
        edited(model, Object.assign({}, ...rulesInForce(page).map(([, change]) => change))),
      (expected, before, after) => {
        if (!('goal' in before.pending))
          assert.deepEqual(Object.values(rulesOf(after)).filter(Boolean), []);
        isUndoable(expected, before, after);
      },
    ),
  ),
  anyOf(['astar', 'idastar']).map((algorithm) =>
    command(
      `search by ${algorithm}`,
      (model, real, expected) => {
        expected.algorithm = algorithm;
        real.page = withSearch(real.page, { ...real.page.search, algorithm, step: '2' });
        return model;
      },
      isHarmless,
    ),
  ),
  fc.constant(
    command(
      'reload',
      (_, real) => {
        assert.ok(keep({ visit: withLastSteps(real.page, 500) }));
        assert.deepEqual(recall('visit'), JSON.parse(JSON.stringify(real.page)));
        real.page = recall('visit');
        return opened(PUZZLE, {}, givenPage(real.page));
      },
      (_, before, after) => {
        seen.reloaded++;
        const whole = (model) => [placeOf(model), model.past.length, model.future.length];
        assert.deepEqual(whole(after), whole(before));
      },
    ),
  ),
  anyOf([
    '#board=4,5,0/1,2,3',
    '#board=1,2/0,3&metric=multi-tile&labels=P,Q,Q',
    '#board=1,2/0,3&alike=0,1',
  ]).map((hash) =>
    command(
      `open ${hash}`,
      (model, real, expected) => {
        expected.algorithm = undefined;
        real.page = withLink(real.page, readLink(hash));
        real.page = withSearch(
          real.page,
          search.LOGIC.write(opened(search.LOGIC, real.page.search)),
        );
        return PUZZLE.configure(model, givenPage(real.page), '');
      },
      (expected, before, after) => {
        const page = pageWith(EMPTY, after);
        assert.deepEqual(
          [readLink(writeLink(linkOf(page, true))), page.image],
          [readLink(hash), null],
        );
        isUndoable(expected, before, after);
      },
    ),
  ),
  // The host's way of counting is no step. It holds for the steps that there are.
  give(
    (expected, before, after) => {
      const whole = ({ state, past }) => [state.game, state.onward.puzzle.board, past.length];
      assert.deepEqual(whole(after), whole(before));
      if (before.state.solution) assert.deepEqual(after.state.position, before.state.position);
      if (after.state === before.state) return;
      for (const way of ['past', 'future']) {
        const states = after[way].map((step) => step.state());
        const gameOf = ({ puzzle, game }) => [puzzle.board, game];
        assert.deepEqual(states.map(gameOf), expected[way].map(gameOf));
        assert.ok(states.every(({ puzzle }) => puzzle.metric === after.state.puzzle.metric));
        expected[way] = states.map((state) => placeOf({ state }));
      }
    },
    anyOf(METRICS).map((metric) => ({ metric })),
  ),
  anyOf(BOARDS).map((board) =>
    command(
      `type(${board})`,
      (model) => keyByKey(model, board, withText),
      (expected, before, after) => {
        assert.equal(text(after.state.puzzle.board), board.replace(/\/$/, ''));
        keepsRules('chosen')(expected, before, after);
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

test('the page: rules go with their puzzle, Undo restores, links and reloads give back, and bad input changes only the message', () => {
  fc.assert(
    fc.property(
      anyOf(BOARDS),
      fc.commands(COMMANDS, { maxCommands: 60, size: 'max' }),
      (board, commands) =>
        fc.modelRun(() => {
          const model = opened(PUZZLE, { board });
          return { model: { past: [], future: [] }, real: { model, page: pageWith(EMPTY, model) } };
        }, commands),
    ),
    { seed: SEED, numRuns: 120 },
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
      ...models.traceOptionsOf(method),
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
