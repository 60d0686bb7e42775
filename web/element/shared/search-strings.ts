/** The text of <sliding-puzzle-search>. Each program must keep its six lines in their order. */
export const SEARCH_STRINGS = {
  algorithm: 'Algorithm',
  heuristic: 'Heuristic',
  weight: 'Weight {weight}',
  weights: 'Weight',
  bfs: 'BFS',
  dfs: 'DFS',
  iddfs: 'Iterative deepening',
  bidirectional: 'Bidirectional BFS',
  greedy: 'Greedy',
  astar: 'A*',
  idastar: 'IDA*',
  misplaced: 'Misplaced tiles',
  manhattan: 'Manhattan distance',
  linearConflict: 'Linear conflict',
  ownHeuristic: 'Your heuristic',
  heuristicFailed: 'The heuristic failed: {message}',
  number: '{count}',
  expanding: 'Expanding',
  neighbours: 'Neighbours',
  fresh: 'new',
  seen: 'seen',
  shorter: 'shorter',
  cut: 'cut',
  depth: 'Depth',
  estimate: 'Estimate',
  sum: 'Sum',
  bound: 'Bound',
  frontier: 'Frontier',
  visited: 'Visited',
  expanded: 'Expanded',
  pastBound: 'Past the bound',
  leftBehind: 'Left behind',
  path: 'Path',
  goal: 'Goal',
  cropped: 'Only the cells near the blank are drawn.',

  searchStart: 'The frontier holds only the start board. Step forward to expand it.',
  bidirectionalStart:
    'The queue holds the start and the goal. Step forward to expand them in turn.',
  bfsStep:
    'Take the oldest board in the queue, at depth {depth}. New neighbours: {fresh}; already seen: {seen}.',
  dfsStep:
    'Take the newest board on the stack, at depth {depth}. New neighbours: {fresh}; already seen: {seen}.',
  greedyStep:
    'Take the board with the least estimate, {estimate}, at depth {depth}. New neighbours: {fresh}; already seen: {seen}.',
  astarStep:
    'Take the board with the least sum: depth {depth} + estimate {estimate} = {sum}. New neighbours: {fresh}; already seen: {seen}.',
  astarShorter:
    'Take the board with the least sum: depth {depth} + estimate {estimate} = {sum}. New: {fresh}; now reached by a shorter way: {shorter}.',
  goalSideStep:
    'Take the oldest board in the queue, at depth {depth} from the goal. New neighbours: {fresh}; already seen: {seen}.',
  sidesMeet:
    'The sides meet at a neighbour, and their paths make one of {count} {unit}. The rest of the frontier is dropped.',
  sidesJoined: 'Follow the joined path: depth {depth} from the start, and {left} from the goal.',
  idastarStep:
    'Go on to a board whose sum, {depth} + {estimate}, is within the bound of {bound}. Neighbours to try: {fresh}; cut: {cut}.',
  idastarBack:
    'A dead end. Go back {count} {unit}, and try a board whose sum is {depth} + {estimate}. Neighbours to try: {fresh}; cut: {cut}.',
  iddfsStep:
    'Go on to depth {depth}, within the bound of {bound}. Neighbours to try: {fresh}; cut: {cut}.',
  iddfsBack:
    'A dead end. Go back {count} {unit}, and try a board at depth {depth}. Neighbours to try: {fresh}; cut: {cut}.',
  idastarRestart: 'Begin at the start board, with a bound of {bound}.',
  boundRaised:
    'Every path has passed the bound of {before}. Raise it to {bound}, the least that was cut, and begin again.',
  searchFound:
    'This is the goal, at depth {depth}. No shorter path exists, so the minimum is {depth}.',
  searchArrived:
    'This is the goal, at depth {depth}. This search proves nothing: a shorter path may exist.',
  searchExhausted:
    'The frontier is empty. None of these {count} boards is the goal, so the answer is -1.',
  sidesExhausted:
    'The queue is empty. The two sides hold {count} boards and never meet, so the answer is -1.',
  searchCapped: 'The view ends here, after {count} expansions; the search would go on.',
  searchEndless:
    'This board has no solution, but {name} never reaches -1. It remembers only its path, so it cannot tell that it is going in circles, and raises its bound for ever.',

  tileOrder: 'Neighbours are made by sliding a tile {directions}, in that order.',
  blankOrder: 'Neighbours are made by moving the blank {directions}, in that order.',
  oldestFirst: 'Among equals, the oldest board goes first.',
  queue: 'The queue holds {count}, oldest first',
  stack: 'The stack holds {count}, top first',
  priorityQueue: 'The priority queue holds {count}, least first',
  waitingDepth: 'depth {depth}',
  waitingFromGoal: '{depth} from goal',
  waitingEstimate: 'estimate {estimate}',
  sumNote: 'depth + estimate = sum',
  code: 'The program',
  bfsCode:
    'queue ← start\nwhile the queue is not empty:\n  take its oldest board\n  if that is the goal, return its depth\n  add its unseen neighbours\nreturn -1',
  dfsCode:
    'stack ← start\nwhile the stack is not empty:\n  take its newest board\n  if that is the goal, return its depth\n  add its unseen neighbours\nreturn -1',
  greedyCode:
    'queue ← start\nwhile the queue is not empty:\n  take the board with the least estimate\n  if that is the goal, return its depth\n  add its unseen neighbours\nreturn -1',
  astarCode:
    'queue ← start\nwhile the queue is not empty:\n  take the board with the least sum\n  if that is the goal, return its depth\n  add its new or nearer neighbours\nreturn -1',
  bidirectionalCode:
    'queue ← start, goal\nwhile the queue is not empty:\n  take its oldest board\n  if the sides touch, keep that path\n  add its unseen neighbours\nreturn -1',
  iddfsCode:
    'stack ← start; bound ← 0\nrepeat:\n  take the deepest, going back to it\n  if that is the goal, return its depth\n  add neighbours with depth ≤ bound\n  if none waits: raise bound, restart',
  idastarCode:
    'stack ← start; bound ← its estimate\nrepeat:\n  take the deepest, going back to it\n  if that is the goal, return its depth\n  add neighbours with sum ≤ bound\n  if none waits: raise bound, restart',

  graphCaption: 'All {count} boards that the start can reach, by distance from it.',
  wholeTreeCaption: 'The search tree by depth.',
  treeCaption: 'The search tree by depth, for up to {count} expansions.',
  sidesCaption: 'The trees from the start and from the goal, each by its own depth.',
  diagramKeys: 'Arrow keys visit the boards.',
  node: 'Depth {depth}',
  comparison: 'Searches compared',
  comparisonMemory: 'Memory',
  comparisonLength: 'Moves',
  comparisonGaveUp: 'over {count}',
  comparisonNever: 'no solution',
  comparisonEndless: 'never ends',
  comparisonPending: 'not counted yet',
  comparisonFailed: 'failed',
  comparisonNote:
    'Memory is the most boards held at once. Each search stops after {count} expansions. † This search proves nothing, so its moves may not be the minimum.',
};
