/** The text of <sliding-puzzle-search>. */
export const SEARCH_STRINGS = {
  algorithm: 'Algorithm',
  heuristic: 'Heuristic',
  bfs: 'BFS',
  astar: 'A*',
  idastar: 'IDA*',
  misplaced: 'Misplaced tiles',
  manhattan: 'Manhattan distance',
  linearConflict: 'Linear conflict',
  expanding: 'Expanding',
  neighbours: 'Neighbours',
  fresh: 'new',
  seen: 'seen',
  depth: 'Depth',
  estimate: 'Estimate',
  sum: 'Sum',
  bound: 'Bound',
  frontier: 'Frontier',
  visited: 'Visited',
  expanded: 'Expanded',
  path: 'Path',
  goal: 'Goal',
  searchStart: 'The frontier holds only the start board. Step forward to expand it.',
  bfsStep:
    'Take the oldest board in the queue, at depth {depth}. New neighbours: {fresh}; already seen: {seen}.',
  astarStep:
    'Take the board with the least sum: depth {depth} + estimate {estimate} = {sum}. New neighbours: {fresh}; already seen: {seen}.',
  idastarStep:
    'Visit a board whose sum, {depth} + {estimate}, is within the bound of {bound}. Neighbours to weigh: {fresh}.',
  idastarRestart: 'Begin at the start board, with a bound of {bound}.',
  searchFound:
    'This is the goal, at depth {depth}. No shorter path exists, so the minimum is {depth}.',
  searchExhausted:
    'The frontier is empty. None of these {count} boards is the goal, so the answer is -1.',
  searchCapped: 'The view ends here, after {count} expansions; the search would go on.',
  graphCaption: 'All {count} boards that the start can reach, by distance from it.',
  treeCaption: 'The search tree by depth, for up to {count} expansions.',
  diagramKeys: 'Arrow keys visit the boards.',
  node: 'Depth {depth}',
  comparison: 'Boards expanded to solve this one',
  comparisonGaveUp: 'too many',
  comparisonNever: 'no solution',
};
