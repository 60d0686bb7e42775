const { PuzzleError, slidingPuzzle, solve } = require('slidewise');

test('answers', async () => {
  expect(slidingPuzzle(Uint8Array.of(4, 1, 2, 5, 0, 3))).toBe(5);
  expect((await solve('5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12')).length).toBe(15);
  expect(() => slidingPuzzle([])).toThrow(PuzzleError);
});
