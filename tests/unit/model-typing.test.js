// What a text in the puzzle's box means, given what is on show.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { models, opened } from '../support/models.js';

const { PUZZLE, acted, doneTyping, textOfPuzzle, withText } = models;
const act = (model, name, ...details) => PUZZLE.settle(acted(model, name, details));
const pasted = (model, text) => doneTyping(PUZZLE.settle(withText(model, text)));
const typed = (start, text) =>
  [...text].reduce((model, _, at) => PUZZLE.settle(withText(model, text.slice(0, at + 1))), start);

test('a wrong move after the same board leaves no game above the error, and Undo has it', () => {
  const game = opened(PUZZLE, { board: '4 1 2/5 0 3', moves: 'RD' });
  for (const enter of [typed, pasted]) {
    const wrong = enter(game, '4 1 2/5 0 3\n3 left, 4 up');
    assert.equal(wrong.errors.text.details.move, 2);
    assert.equal(PUZZLE.write(wrong).moves, undefined);
    assert.equal(PUZZLE.write(act(doneTyping(wrong), 'undo')).moves, 'RD');
  }
});

test('Undo brings back the moves that were played beside such an error', () => {
  const wrong = pasted(opened(PUZZLE, { mode: 'play' }), '4 1 2/5 0 3\n4 up');
  const shuffled = act(act(wrong, 'slide', 5), 'shuffle', 'seed');
  const { moves, text } = PUZZLE.write(act(shuffled, 'undo'));
  assert.deepEqual([moves, text], ['R', '4 1 2/5 0 3\n4 up']);
});

test('a bare list takes the shape on show, and no text that tells its own does', () => {
  const twelve = '1 2 3 4 5 6 7 8 9 10 0 11';
  for (const [size, text, expected] of [
    ['3x4', twelve, '1 2 3 4/5 6 7 8/9 10 0 11'],
    ['4x3', `[${twelve.replaceAll(' ', ', ')}]`, '1 2 3/4 5 6/7 8 9/10 0 11'],
    ['3x2', '4 1 2 5 0 3', '4 1/2 5/0 3'],
    ['3x2', '4 1 2 5 0 3\n3 left', '4 1/2 5/0 3'],
    ['3x2', '4 1 2/5 0 3', '4 1 2/5 0 3'],
    ['3x2', '412 503', '4 1 2/5 0 3'],
    ['3x2', '[[4,1,2],[5,0,3]]', '4 1 2/5 0 3'],
    ['3x2', '2 3\n4 1 2 5 0 3', '4 1 2/5 0 3'],
    ['3x2', '2x3: 4 1 2 5 0 3', '4 1 2/5 0 3'],
    ['2x2', '4 1 2 5 0 3', '4 1 2/5 0 3'],
  ]) {
    for (const enter of [typed, pasted]) {
      const model = enter(opened(PUZZLE, { size }), text);
      assert.deepEqual([PUZZLE.write(model).board, model.errors], [expected, {}], text);
    }
  }
  for (const [size, text] of [
    ['4x4', twelve],
    ['4x3', `4x3:${twelve.replaceAll(' ', ',')}`],
  ])
    assert.equal(pasted(opened(PUZZLE, { size }), text).errors.text.code, 'AMBIGUOUS_BOARD');
});

test('a goal that is taken for an unsolvable board stands in the box, and goes with that board', () => {
  const model = act(opened(PUZZLE, { board: '2 1/3 0' }), 'chooseGoal', 'blank-first');
  assert.equal(textOfPuzzle(model.state.puzzle), '2 1/3 0 -> 0 1/2 3');
  assert.equal(PUZZLE.write(act(model, 'shuffle', 'seed')).goal, 'blank-first');
  for (const from of [model, opened(PUZZLE, PUZZLE.write(model))])
    assert.equal(PUZZLE.write(pasted(from, '1 2/0 3')).goal, undefined);
});

test("letters that are legal both ways are the blank's under that notation, and else a question", () => {
  const text = '4 1 2/5 0 3\nLU';
  const notation = 'blank-directions';
  assert.equal(PUZZLE.write(pasted(opened(PUZZLE, { notation }), text)).moves, 'RD');
  assert.equal(PUZZLE.write(opened(PUZZLE, { notation, board: '4 1 2/5 0 3\nL' })).moves, 'R');
  assert.equal(PUZZLE.write(pasted(opened(PUZZLE, { notation }), '4 1 2/5 0 3\nL')).moves, 'R');
  assert.equal(pasted(opened(PUZZLE, {}), '4 1 2/5 0 3\nL').errors.text.details.option, 'notation');
});

test('moves read back as they are worded on show', () => {
  const model = opened(PUZZLE, { notation: 'blank-directions', metric: 'multi-tile' });
  const text = '4 1 2/5 0 3\nblank left, blank up, blank right ×2';
  assert.equal(PUZZLE.write(pasted(model, text)).moves, 'RDL2');
});
