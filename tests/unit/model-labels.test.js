// The puzzle's model with labels, with pushes, and with a board that is followed by its moves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatBoard } from '../../dist/index.js';
import { models, opened } from '../support/models.js';
import { blankLast, rowsOf } from '../support/oracle.js';
import { lookOf } from '../support/trays.js';

const { PUZZLE, acted, edited, doneTyping, withText, shownOf } = models;
const { couldBeLabels, withFinished, withLabelsTaken, EXAMPLES } = models;

const SEED = Number(process.env.SEED ?? 1879);
const RATE = 'R A T E Y O U R M I N D P A L';
const GAME = '1 3 7 4/5 2 0 8/9 6 11 12/13 10 14 15';

const give = (model, given) => PUZZLE.settle(PUZZLE.configure(model, given, 'chance'));
const act = (model, name, ...details) => PUZZLE.settle(acted(model, name, details));
const edit = (model, change, manner) =>
  PUZZLE.settle(edited(model, change, { chance: 'chance', ...manner }));
const type = (before, text) =>
  doneTyping(
    [...text].reduce(
      (model, _, index, keys) => PUZZLE.settle(withText(model, keys.slice(0, index + 1).join(''))),
      before,
    ),
  );
const look = (model) => lookOf(shownOf(model).position, model.state.puzzle.labels);
const messages = ({ errors }) => Object.values(errors).map(({ message }) => message);

test('a board in labels is read as it appears, typed or given', () => {
  const last = 'R A T E/Y O U R/M I N D/P L A _';
  const inner = 'R A T E/Y O _ R/M I U D/P L N A';
  for (const [text, wanted] of [
    ['RATE / YOUR / MIND / PLA', last],
    ['RATE/YOUR/MIND/PLA_', last],
    ['RATE/ YOUR/ MIND/ PLA', last],
    ['rate your mind pla', last],
    ['RATE YOUR MIND PLA .', last],
    ['rateyourmindpla', last],
    ['\nRATE\r\nYOUR\r\nMIND\r\nPLA\r\n', last],
    ['R,A,T,E\nY,O,U,R\nM,I,N,D\nP,L,A,0', last],
    ['R\tA\tT\tE\nY\tO\tU\tR\nM\tI\tN\tD\nP\tL\tA\t', last],
    ['RATE\nYO R\nMIUD\nPLNA', inner],
    ['R A T E\nY O   R\nM I U D\nP L N A', inner],
    ['R,A,T,E/Y,O,U,R/M,I,N,D/P,,L,A', 'R A T E/Y O U R/M I N D/P _ L A'],
    ['R A T E\nY O U R\nM I N D\n  P L A', 'R A T E/Y O U R/M I N D/_ P L A'],
    ['RATE/YO*R/MIUD/PLNA', inner],
    ['RATE\nYOUR\nMIND\n PLA', 'R A T E/Y O U R/M I N D/_ P L A'],
    ['RATEYOUR MINDPLA', 'R A T E Y O U R/M I N D P L A _'],
  ]) {
    const start = opened(PUZZLE, { labels: RATE, seed: '1' });
    for (const model of [type(start, text), opened(PUZZLE, { labels: RATE, board: text })])
      assert.deepEqual([look(model), messages(model)], [wanted, []], text);
  }
});

test('a mistake in labels is named, and changes nothing', () => {
  const before = opened(PUZZLE, { labels: RATE, board: 'RATE/YOUR/MIND/PLA' });
  for (const [text, message] of [
    ['RATE/YOUR/MIND/PAX', '"X" is not one of the labels'],
    ['RATE/YOUR/MIND/PAA', '"A" appears too often, and "L" is missing'],
    ['RATE/YOUR/MIND/PALL', '"L" appears too often'],
    ['RATE/YOUR/MIND/PA', '"L" is missing'],
    ['RATE/YOU/MIND/PALR', 'row 2 has 3 cells, row 1 has 4'],
    ['RATE YO R MIUD PLNA', 'row 2 has 2 cells, row 1 has 4'],
    ['4 1 2/4 0 3', 'tile 4 appears twice and 5 is missing'],
  ]) {
    const after = type(before, text);
    assert.deepEqual([messages(after), after.state], [[message], before.state], text);
  }
});

test('what the box shows of any labels reads back as the same board', () => {
  const label = fc.constantFrom(...'A a B _ 0 1 2 3 / 1/2 QU 11 é 🇫🇷 👩‍🚀 <b> - .'.split(' '));
  const shape = fc.constantFrom([2, 3], [3, 2], [2, 2], [1, 4], [4, 1]);
  const puzzles = shape.chain(([rows, cols]) => {
    const cells = blankLast(rows, cols).flat();
    const count = { minLength: cells.length - 1, maxLength: cells.length - 1 };
    const tiles = fc.shuffledSubarray(cells, { minLength: cells.length });
    return fc.tuple(
      tiles.map((tiles) => rowsOf(tiles, cols)),
      fc.array(label, count),
    );
  });
  fc.assert(
    fc.property(puzzles, ([board, labels]) => {
      const start = opened(PUZZLE, { board: blankLast(board.length, board[0].length), labels });
      const { state, errors } = withText(start, formatBoard(board, { labels }));
      const named = (rows) => rows.map((row) => row.map((tile) => labels[tile - 1]));
      assert.deepEqual([named(state.puzzle.board), errors], [named(board), {}]);
      const written = PUZZLE.write(edit(start, { board }));
      assert.deepEqual(opened(PUZZLE, written).state.puzzle.board, board);
    }),
    { seed: SEED, numRuns: 400 },
  );
});

test('text becomes labels only when it is asked to', () => {
  const before = opened(PUZZLE, {});
  for (const [text, wanted] of [
    ['RATE / YOUR / MIND / PAL', 'R A T E/Y O U R/M I N D/P A L _'],
    ['RATE YOUR MIND PAL', 'R A T E/Y O U R/M I N D/P A L _'],
    ['111/222/330', '1 1 1/2 2 2/3 3 _'],
    ['cat dog/horse _', 'cat dog/horse _'],
    ['red green blue\nred green', 'red green blue/red green _'],
    ['🇫🇷👩‍🚀/👍🏽', '🇫🇷 👩‍🚀/👍🏽 _'],
  ]) {
    const refused = type(before, text);
    assert.deepEqual([refused.state, Object.keys(refused.errors)], [before.state, ['text']], text);
    assert.ok(couldBeLabels(text), text);
    const taken = withLabelsTaken(refused, text);
    const { board, goalRows } = taken.state.puzzle;
    assert.deepEqual([look(taken), goalRows, taken.errors], [wanted, board, {}]);
    assert.deepEqual(act(taken, 'undo').state.puzzle, before.state.puzzle);
  }
  for (const text of [
    '',
    '4 1 2',
    '4 1 2/5 3',
    '4 1 2/9 0 3',
    '4 1 2/4 0 3',
    '1 2 3/4 S 0',
    '8 6 7/2 5 4/3 0 l',
    'there is no board',
    'a'.repeat(440),
  ])
    assert.equal(couldBeLabels(text), false, text);
  assert.equal(couldBeLabels('RATE/YOUR/MIND/PAX', RATE.split(' ')), false);
  assert.equal(couldBeLabels('CAT/_OG', RATE.split(' ')), true);
  assert.equal(couldBeLabels('SLOW/JUMP/BACK/FIZ', RATE.split(' ')), true);
});

test('scrambled letters are solved towards the finished puzzle that is asked for', () => {
  const asked = withFinished(type(opened(PUZZLE, {}), 'CAT/_OG'), 'CAT/O');
  assert.deepEqual(PUZZLE.write(opened(PUZZLE, PUZZLE.write(asked))), PUZZLE.write(asked));
  for (const [finished, message] of [
    ['CAT/DG_', /"O" is not one of the labels/],
    ['CA/TO/G_', /the goal is 3x2, but the board is 2x3/],
    ['', /./],
  ]) {
    const refused = withLabelsTaken(asked, finished);
    assert.match(refused.errors.finished.message, message);
    assert.deepEqual([refused.state, refused.text], [asked.state, asked.text]);
  }
  const taken = PUZZLE.settle(withLabelsTaken(asked, 'CAT/OG_'));
  assert.deepEqual(
    [look(taken), taken.state.solution.length, taken.errors],
    ['C A T/_ O G', 2, {}],
  );
  assert.equal(act(taken, 'undo').text, 'CAT/_OG');
});

test('a goal in labels goes with them, whoever chose the two', () => {
  const twins = EXAMPLES['Twins: three of a kind'];
  for (const replace of [true, false]) {
    const first = edit(opened(PUZZLE, {}), twins, { replace });
    const last = type(type(first, '4 1 2/5 0 3'), '1 2 3/4 5 6/7 0 8');
    assert.deepEqual(PUZZLE.write(last), { board: '1 2 3/4 5 6/7 0 8' });
    const { goal, labels } = PUZZLE.write(type(first, '211/122/330'));
    assert.deepEqual([goal, labels], [PUZZLE.write(first).goal, '1 1 1 2 2 2 3 3']);
  }
});

test('labels that came with a picture go with it', () => {
  const change = { board: '2 1 3/4 5 0', labels: '1 1 3 4 5', image: 'tiles' };
  const shot = edit(opened(PUZZLE, {}), change, { replace: true });
  for (const next of [{ image: 'other' }, { image: null }, { goal: 'spiral' }]) {
    const { labels, image } = edit(shot, next).state.puzzle;
    assert.deepEqual([labels, image], [undefined, next.image ?? undefined]);
  }
});

test('labels stay with boards of their size, and Undo brings them back', () => {
  const first = opened(PUZZLE, { labels: 'A,A,B,B,C', board: 'ABA/C_B' });
  assert.equal(PUZZLE.write(act(first, 'shuffle', '1')).labels, 'A A B B C');
  for (const change of [{ size: '2x2' }, { labels: null }, { labels: [...'VWXYZ'] }]) {
    const changed = edit(first, change);
    assert.equal(PUZZLE.write(changed).labels, change.labels?.join(' '));
    assert.deepEqual(PUZZLE.write(act(changed, 'undo')), PUZZLE.write(first));
  }
  for (const labels of ['A B', ['A B', 'C', 'D', 'E', 'F'], [1, 2, 3, 4, 5], 7]) {
    assert.throws(() => edit(first, { labels }), { code: 'INVALID_OPTION' });
    const refused = give(first, { labels });
    assert.deepEqual([refused.state, Object.keys(refused.errors)], [first.state, ['labels']]);
  }
  const late = give(give(first, { labels: 'X Y Z' }), { board: 'ZX/Y' });
  assert.deepEqual([look(late), late.errors], ['Z X/Y _', {}]);
  const mended = type(opened(PUZZLE, { labels: 'X Y Z', board: 'ZX/Q' }), 'ZX/Y');
  assert.deepEqual([look(mended), mended.errors], ['Z X/Y _', {}]);
});

test('an arrow key lengthens a push, and a click begins another', () => {
  const start = opened(PUZZLE, { board: '1 2 0/4 5 3', mode: 'play', metric: 'multi-tile' });
  const moves = (model) => PUZZLE.write(model).moves;
  const keyed = act(act(start, 'slide', 2, true), 'slide', 1, true);
  assert.deepEqual([keyed, act(keyed, 'undo')].map(moves), ['R2', 'R']);
  assert.equal(moves(act(start, 'slide', 1)), 'R2');
  assert.equal(moves(act(act(start, 'slide', 2), 'slide', 1)), 'RR');
});

test('two pushes one way stay two, through slides, a reload and a link', () => {
  const start = opened(PUZZLE, { board: '1 2 3/0 4 5', mode: 'play', metric: 'multi-tile' });
  const slides = give(act(act(start, 'slide', 4), 'slide', 5), { metric: 'single-tile' });
  const state = PUZZLE.write(slides);
  assert.deepEqual([state.moves, state.pushEnds], ['L2', '1']);
  const linked = models.readLink(models.writeLink(models.puzzleLink(state, true))).state;
  for (const model of [slides, opened(PUZZLE, state), opened(PUZZLE, linked)])
    assert.equal(PUZZLE.write(give(model, { metric: 'multi-tile' })).moves, 'LL');
  assert.match(messages(opened(PUZZLE, { ...state, pushEnds: '2' }))[0], /^pushEnds must be/);
});

test("an author's plan is shown, with the shorter on offer", () => {
  const model = opened(PUZZLE, { board: '4 1 2/5 0 3', plan: 'LRRDL2U', mode: 'view' });
  const { plan, shorterPlan } = PUZZLE.write(model);
  assert.deepEqual([plan, shorterPlan, model.state.solution.optimal], ['LR2DL2U', 'RDL2U', false]);
  assert.equal(act(model, 'useShorter').state.solution.length, 5);
});

test('a board that mends a damaged state takes its rules, and no others', () => {
  const mended = type(opened(PUZZLE, { board: '1 1', metric: 'multi-tile' }), '1 2/0 3');
  assert.deepEqual(PUZZLE.write(mended), { board: '1 2/0 3', metric: 'multi-tile' });
});

test('a saved history opens what it can, and one that is none is refused', () => {
  const past = [{ board: '1 2/0 3', moves: 'U9', image: 'kept' }];
  const model = opened(PUZZLE, {}, { history: { past } });
  const { board, image } = act(model, 'undo').state.puzzle;
  assert.deepEqual([lookOf(board), image], ['1 2/_ 3', 'kept']);
  for (const history of [{ past: 1 }, { future: [null] }, { past: [{}] }]) {
    const refused = give(model, { history });
    assert.deepEqual([refused.past, Object.keys(refused.errors)], [model.past, ['history']]);
  }
});

test('a board that is followed by its moves opens as a played game', () => {
  const before = opened(PUZZLE, {});
  const text = `${GAME}\nDRU3L2`;
  assert.match(messages(type(before, `${GAME}\nDRU9`))[0], /^move \d/);
  for (const model of [
    type(before, text),
    edit(before, { board: text }),
    give(before, { board: text }),
  ]) {
    const { board, moves } = PUZZLE.write(model);
    assert.deepEqual([board, moves, model.errors], [GAME, 'DRU3L2', {}]);
    assert.deepEqual(shownOf(model).position, blankLast(4, 4));
    assert.deepEqual(PUZZLE.deedsBetween(before, model).at(-1), [
      'solved',
      { moves: 7, minimum: null, played: model.state.played },
    ]);
    assert.deepEqual(PUZZLE.write(act(model, 'undo')), PUZZLE.write(before));
  }
  const inPushes = type(give(before, { metric: 'multi-tile' }), text);
  assert.deepEqual(
    inPushes.state.played.map(({ count }) => count),
    [1, 1, 3, 2],
  );
  const erased = withText(withText(before, text), GAME);
  assert.deepEqual(erased.state.played, []);
  const lettered = type(opened(PUZZLE, { labels: 'A B C D E' }), 'ABC\n_DE\nL2');
  assert.deepEqual([look(lettered), PUZZLE.write(lettered).moves], ['A B C/D E _', 'L2']);
});

test('a goal that is written with a board comes and goes with it', () => {
  const before = opened(PUZZLE, { goal: 'spiral' });
  const text = 'Start:\n4 1 2\n5 0 3\nGoal:\n0 1 2\n3 4 5';
  const wanted = { board: '4 1 2/5 0 3', goal: 'blank-first', temporary: 'goal' };
  for (const model of [
    type(before, text),
    edit(before, { board: text }),
    give(before, { board: text }),
    opened(PUZZLE, { board: text }),
  ]) {
    assert.deepEqual([PUZZLE.write(model), model.errors], [wanted, {}]);
    const inBox = models.textOfPuzzle(opened(PUZZLE, PUZZLE.write(model)).state.puzzle);
    assert.equal(PUZZLE.write(withText(model, inBox.replace('4 1', '1 4'))).goal, 'blank-first');
    for (const next of [type(model, '1 2 3/4 0 5'), give(model, { board: '1 2 3/4 0 5' })])
      assert.deepEqual(PUZZLE.write(next), { board: '1 2 3/4 0 5' });
  }
  assert.deepEqual(PUZZLE.write(act(edit(before, { board: text }), 'undo')), PUZZLE.write(before));
  const given = { board: text, goal: '1 2 3/0 4 5' };
  for (const model of [edit(before, given), opened(PUZZLE, given)])
    assert.equal(PUZZLE.write(model).goal, given.goal);
  const search = models.search.withText(opened(models.search.LOGIC, {}), text);
  assert.equal(search.state.puzzle.goal, 'blank-first');
});

test("an example's rules stay under its own board and moves", () => {
  const example = edit(
    opened(PUZZLE, {}),
    { board: '1 2 3/0 4 5', metric: 'multi-tile' },
    { replace: true },
  );
  const { metric, moves } = PUZZLE.write(withText(example, '1 2 3/0 4 5\nL2'));
  assert.deepEqual([metric, moves], ['multi-tile', 'L2']);
});

test('of a game with a wrong move, the board is taken and the text is kept', () => {
  const before = opened(PUZZLE, {});
  const text = `${GAME}\n7 down\n3 rigth`;
  const taken = doneTyping(withText(before, text));
  for (const model of [taken, opened(PUZZLE, PUZZLE.write(taken))]) {
    const { board, moves, text: kept } = PUZZLE.write(model);
    assert.deepEqual([board, moves, kept], [GAME, undefined, text]);
    assert.match(messages(model)[0], /^move 2, "rigth" at line 3/);
    assert.equal(PUZZLE.write(withText(model, text.replace('rigth', 'right'))).moves, 'DR');
  }
  assert.deepEqual(act(taken, 'undo').state.puzzle, before.state.puzzle);
  const attribute = opened(PUZZLE, { board: `${GAME}\n7 3 9` });
  assert.deepEqual([PUZZLE.write(attribute).board, attribute.errors.board.details.move], [GAME, 3]);
});

test('moves that are legal for the tile and for the blank are not guessed at', () => {
  const before = opened(PUZZLE, {});
  const board = `${GAME}\nDR`;
  const asking = type(before, board);
  assert.deepEqual([asking.state, asking.errors.text.code], [before.state, 'AMBIGUOUS_BOARD']);
  assert.equal(opened(PUZZLE, PUZZLE.write(asking)).errors.text.code, 'AMBIGUOUS_BOARD');
  assert.equal(opened(PUZZLE, { board }).errors.board.code, 'AMBIGUOUS_BOARD');
  const read = (notation) => PUZZLE.write(edit(asking, { board, notation })).moves;
  assert.deepEqual(['tile-directions', 'blank-directions'].map(read), ['DR', 'UL']);
});

test('with twins, no deal looks solved', () => {
  const before = opened(PUZZLE, { labels: 'A A A', size: '2x2' });
  for (let chance = 0; chance < 40; chance++) {
    assert.notEqual(look(act(before, 'shuffle', `${chance}`)), 'A A/A _');
    const seeded = opened(PUZZLE, { size: '2x3', labels: '1 · · · ·', seed: `${chance}` });
    assert.notEqual(look(seeded), '1 · ·/· · _');
  }
});

test('Shuffle deals neither the start nor the board on show, wherever there is another', () => {
  for (const state of [
    { board: '1 2/0 3' },
    { board: '0 1/3 2', mode: 'play', moves: 'L' },
    { board: '0 1/3 2', step: '1', plan: 'LU' },
    { board: '_ A/A A', labels: 'A A A' },
    { board: '0 1 2/' },
  ]) {
    const before = opened(PUZZLE, state);
    const seen = [look(before), lookOf(before.state.puzzle.board, before.state.puzzle.labels)];
    for (let chance = 0; chance < 60; chance++) {
      const after = act(before, 'shuffle', `${chance}`);
      assert.ok(!seen.includes(look(after)), `${state.board} is dealt again by ${chance}`);
      assert.equal(look(act(after, 'undo')), look(before));
    }
  }
  assert.equal(look(act(opened(PUZZLE, { board: '0 1/' }), 'shuffle', '1')), '_ 1');
});
