// What the page says of each mistake: its name, and what to look for.
import type { Language } from '../languages.ts';
import type { Mistake } from './diagnose.ts';

type Text = string | Record<Language, string>;

const ADVICE: Record<Mistake, [title: string, text: Text]> = {
  'off-board': [
    'Neighbours with no bounds check',
    {
      javascript:
        'The search slides the blank to a cell that the board does not have, where JavaScript finds `undefined`. Before each move, check that the new row is 0 or 1 and the new column is 0, 1 or 2.',
      python:
        'The search reaches past the end of a list, as it does when the blank slides off the board. Before each move, check `0 <= row < 2 and 0 <= col < 3`. Both ends matter: an index of -1 raises no error.',
    },
  ],
  'negative-index': [
    'An index of -1 wraps around',
    'These are the answers for a blank that can leave by the left edge and come back on the right. Python reads `row[-1]` as the last item, and raises no `IndexError`. Check `0 <= col` as well as `col < 3`.',
  ],
  unhashable: [
    'A list as a key',
    'A list can change, so it cannot be in a set or be the key of a dict, even inside a tuple. Use `tuple(map(tuple, board))`, or a string.',
  ],
  'out-of-memory': [
    'The memory is full',
    'Only 360 boards can be reached from any start, so something grows without end. Keep a visited set, and put a board in the queue only once.',
  ],
  wrapping: [
    'Neighbours that wrap around',
    'These are the answers for a blank that can slip off one edge of the board and come back at another. In a flat list, `blank + 1` from the end of the top row is the start of the bottom row. Check the column before a sideways move.',
  ],
  'missing-neighbour': [
    'A neighbour is missing',
    'These are the answers for a blank that cannot make one of its moves. It has two neighbours in a corner, and three in the middle of a row.',
  ],
  'one-too-many': [
    'Off by one: too many',
    'The answers are one too high. Count the moves, not the boards on the way: the start is at depth 0.',
  ],
  'one-too-few': [
    'Off by one: too few',
    'The answers are one too low. If you spot the goal among the neighbours of a board, the move to it counts too.',
  ],
  'solved-board': [
    'The board that is already solved',
    'It needs 0 moves. If you look for the goal only among neighbours, test the start as well.',
  ],
  'not-shortest': [
    'A first path that is not the shortest',
    {
      javascript:
        'Each answer could be the length of a real solution, but some are longer than need be. A depth-first search does that, and so does a queue used as a stack. Take the oldest board first.',
      python:
        'Each answer could be the length of a real solution, but some are longer than need be. A depth-first search does that, and so does `pop()`, which takes the newest board. Take the oldest, with `popleft()` on a `deque`.',
    },
  ],
  'no-minus-one': [
    'No -1',
    'Half of all boards never reach the goal. When there are no boards left to try, return `-1`.',
  ],
  'gives-up': [
    'The goal is never found',
    'Every board that needs a search gets `-1`. Check that `return -1` stands after the loop and not inside it, and that the goal is written just as the boards are: the string `"123450"` is not the number `123450`.',
  ],
  'input-modified': [
    'The input is modified',
    {
      javascript:
        'The board belongs to the caller. Slide tiles in a copy, and mind that `[...board]` and `board.slice()` still share the rows.',
      python:
        'The board belongs to the caller. Slide tiles in a copy, `[row[:] for row in board]`, and mind that `board[:]` and `board.copy()` still share the rows.',
    },
  ],
  'state-kept': [
    'State kept between calls',
    {
      javascript:
        'Run by itself, this board gets the right answer. So an earlier call has left something behind. Make the queue, the visited set and any counter inside the function.',
      python:
        'Run by itself, this board gets the right answer. So an earlier call has left something behind. A global, a class attribute and a default argument such as `seen=set()` are all made only once. Make the queue and the visited set inside the function.',
    },
  ],
  'no-visited-set': [
    'No end: boards are visited again and again',
    {
      javascript:
        'The time multiplies with each further move, though only 360 boards can be reached. Keep a visited set, and key it by strings: two arrays with the same tiles are different keys.',
      python:
        'The time multiplies with each further move, though only 360 boards can be reached. Keep a visited set of tuples or strings, and add each board as it joins the queue.',
    },
  ],
  'never-gives-up': [
    'No end, where it should return -1',
    'It answers boards that can be solved, but did not come back from one that cannot. The search needs a visited set so that it runs out of boards, and a loop that then ends and returns `-1`.',
  ],
  'endless-recursion': [
    'No end: the recursion overflows',
    'Every slide can be undone, so a search that does not remember its boards goes back and forth for ever.',
  ],
  'no-end': [
    'No end in sight',
    'Searching all 360 boards should take a few milliseconds. Look for a loop whose condition never changes, or for boards that are tried again and again.',
  ],
};

export function adviceOn(mistake: Mistake, language: Language): [title: string, text: string] {
  const [title, text] = ADVICE[mistake];
  return [title, typeof text === 'string' ? text : text[language]];
}
