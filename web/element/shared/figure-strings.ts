/** The text of <sliding-puzzle-figure>. */
export const FIGURE_STRINGS = {
  figureMinimum: '{count} {unit}, the minimum',
  figureMarked: 'Marked: {tiles}',
  figureMoves: 'Moves: {moves}',
  figureNeighbours: 'One move away: {moves}',
};
