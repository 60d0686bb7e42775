// Answers to the practice page's exercises in Python, right and wrong, as learners write them.
import { edited } from './programs.js';

const STRINGS = `from collections import deque

BESIDE = [[1, 3], [0, 2, 4], [1, 5], [0, 4], [1, 3, 5], [2, 4]]

def sliding_puzzle(board):
    start = "".join(str(tile) for row in board for tile in row)
    queue = deque([(start, 0)])
    seen = {start}
    while queue:
        state, depth = queue.popleft()
        if state == "123450":
            return depth
        blank = state.index("0")
        for cell in BESIDE[blank]:
            tiles = list(state)
            tiles[blank], tiles[cell] = tiles[cell], "0"
            after = "".join(tiles)
            if after not in seen:
                seen.add(after)
                queue.append((after, depth + 1))
    return -1
`;

/** With no import, as on LeetCode. */
const ROWS = `class Solution:
    def slidingPuzzle(self, board: List[List[int]]) -> int:
        seen = set()
        level, moves = [board], 0
        while level:
            following = []
            for rows in level:
                if rows == [[1, 2, 3], [4, 5, 0]]:
                    return moves
                r, c = divmod((rows[0] + rows[1]).index(0), 3)
                for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                    if 0 <= nr < 2 and 0 <= nc < 3:
                        after = [row[:] for row in rows]
                        after[r][c], after[nr][nc] = after[nr][nc], 0
                        key = tuple(map(tuple, after))
                        if key not in seen:
                            seen.add(key)
                            following.append(after)
            level = following
            moves += 1
        return -1
`;

const NEIGHBOURS = `def neighbours(tiles):
    at = tiles.index(0)
    for cell in range(6):
        if abs(cell // 3 - at // 3) + abs(cell % 3 - at % 3) == 1:
            yield tuple(0 if i == cell else tiles[cell] if i == at else t for i, t in enumerate(tiles))

GOAL = (1, 2, 3, 4, 5, 0)
`;

const TABLE = `${NEIGHBOURS}
table = {GOAL: 0}
order = [GOAL]
for tiles in order:
    for after in neighbours(tiles):
        if after not in table:
            table[after] = table[tiles] + 1
            order.append(after)

def slidingPuzzle(board):
    return table.get((*board[0], *board[1]), -1)
`;

const A_STAR = `"""A* with a dataclass."""
from __future__ import annotations
from dataclasses import dataclass
${NEIGHBOURS}
neighbours = cache(lambda tiles, each=neighbours: list(each(tiles)))

@dataclass(order=True)
class Node:
    cost: int
    tiles: tuple

class Solution(object):
    def estimate(self, tiles) -> Optional[int]:
        return tiles.index(0) != 5

    def slidingPuzzle(self, board):
        start = tuple(chain.from_iterable(board))
        best = defaultdict(lambda: inf, {start: 0})
        heap = [(0, start)]
        while heap:
            tiles = heapq.heappop(heap)[1]
            if tiles == GOAL:
                return Node(best[tiles], tiles).cost
            for after in neighbours(tiles):
                if best[tiles] + 1 < best[after]:
                    best[after] = best[tiles] + 1
                    heappush(heap, (best[after] + self.estimate(after), after))
        return -1
`;

const RECURSIVE = `${NEIGHBOURS}
def sliding_puzzle(board):
    seen = set()
    def walk(tiles, depth):
        if tiles == GOAL:
            return depth
        seen.add(tiles)
        for after in neighbours(tiles):
            if after not in seen and (found := walk(after, depth + 1)) >= 0:
                return found
        return -1
    return walk((*board[0], *board[1]), 0)
`;

const BOUNDS = '0 <= nr < 2 and 0 <= nc < 3';
const FLAT = '(blank - 1, blank + 1, blank - 3, blank + 3)';

export const QUICK = TABLE;

export const RIGHT = {
  'strings in a deque': STRINGS,
  'class Solution, with rows': ROWS,
  'A*, with the names that LeetCode imports': A_STAR,
  'tabs, and a float': edited(TABLE, ['return table', 'return 1.0 * table']).replaceAll(
    '    ',
    '\t',
  ),
  'a main block that reads input': `${TABLE}\nif __name__ == "__main__":\n    print(slidingPuzzle(eval(input())))`,
  'an exit at the end': `${TABLE}\nimport sys\nsys.exit(0)`,
  'a bare lambda': edited(TABLE, ['def slidingPuzzle(board):\n    return', 'lambda board:']),
  'a method with another name': edited(TABLE, [
    'def slidingPuzzle(board):\n',
    'class Solution:\n  def solve(self, board):\n',
  ]),
  'builtins that are still themselves': `assert pow(2, 5, 7) == 4 and type(pow(2, 2)) is int
assert copy.deepcopy([1]) == deepcopy([1]) and math.isqrt(9) == 3 and bisect_left([1], 2) == 1
assert Counter is collections.Counter and functools.reduce and itertools.count
${TABLE}`,
};

/** By the titles that the programs must be given. */
export const MISTAKEN = [
  [
    'Neighbours that wrap around',
    'blank ± 1 in a flat string',
    edited(STRINGS, ['BESIDE[blank]', `[i for i in ${FLAT} if 0 <= i < 6]`]),
  ],
  ['Neighbours with no bounds check', 'in rows', edited(ROWS, [BOUNDS, 'True'])],
  ['Neighbours with no bounds check', 'in a string', edited(STRINGS, ['BESIDE[blank]', FLAT])],
  ['An index of -1 wraps around', 'in rows', edited(ROWS, [BOUNDS, 'nr < 2 and nc < 3'])],
  [
    'An index of -1 wraps around',
    'in a string',
    edited(STRINGS, ['BESIDE[blank]', `[i for i in ${FLAT} if i < 6]`]),
  ],
  ['A neighbour is missing', 'left out of the list', edited(STRINGS, ['[0, 2, 4]', '[0, 2]'])],
  [
    'The goal is never found',
    'a return inside the loop',
    edited(STRINGS, ['    return -1', '        return -1']),
  ],
  ['No -1', 'None', edited(TABLE, [', -1)', ')'])],
  ['Off by one: too many', 'the goal at depth 1', edited(TABLE, ['GOAL: 0', 'GOAL: 1'])],
  ['Off by one: too few', 'counted from -1', edited(STRINGS, ['(start, 0)', '(start, -1)'])],
  ['The board that is already solved', 'zero is falsy', edited(TABLE, [', -1)', ') or -1'])],
  ['A first path that is not the shortest', 'pop()', edited(STRINGS, ['popleft', 'pop'])],
  [
    'The input is modified',
    'a copy that shares the rows',
    edited(ROWS, ['[row[:] for row in rows]', 'rows[:]']),
  ],
  [
    'A list as a key',
    'a tuple of lists',
    edited(ROWS, ['tuple(map(tuple, after))', 'tuple(after)']),
  ],
  [
    'State kept between calls',
    'a default argument',
    edited(STRINGS, ['(board)', '(board, seen=set())'], ['seen = {start}', 'seen.add(start)']),
  ],
  [
    'State kept between calls',
    'a class attribute',
    edited(
      ROWS,
      ['Solution:', 'Solution:\n    seen = set()'],
      ['        seen = set()', '        seen = self.seen'],
    ),
  ],
  ['No end: the recursion overflows', 'no visited set', edited(RECURSIVE, ['seen.add(tiles)', ''])],
  [
    'No end: boards are visited again and again',
    'no visited set',
    edited(STRINGS, ['after not in seen', 'True']),
  ],
  ['No end, where it should return -1', 'while True', edited(ROWS, ['while level', 'while True'])],
  [
    'No end in sight',
    'a queue that is only peeked at',
    edited(STRINGS, ['queue.popleft()', 'queue[0]']),
  ],
  [
    'The memory is full',
    'a list that only grows',
    'def sliding_puzzle(board):\n    kept = []\n    while True:\n        kept.append(bytearray(10**7))',
  ],
];

export const MANHATTAN = `def heuristic(board, goal):
    homes = {tile: (r, c) for r, row in enumerate(goal) for c, tile in enumerate(row)}
    total = 0
    for r in range(3):
        for c in range(3):
            if board[r][c] != 0:
                home_r, home_c = homes[board[r][c]]
                total += abs(r - home_r) + abs(c - home_c)
    return total
`;

/** Each line pays for the tiles that must leave it, so that the rest are in order. */
export const LINEAR_CONFLICT = edited(MANHATTAN, [
  '    return total',
  `    for axis, lines in enumerate((board, zip(*board))):
        for index, line in enumerate(lines):
            places = [homes[t][1 - axis] for t in line if t and homes[t][axis] == index]
            conflicts = sum(a > b for a, b in combinations(places, 2))
            total += 4 if conflicts == 3 else 2 if conflicts else 0
    return total`,
]);
