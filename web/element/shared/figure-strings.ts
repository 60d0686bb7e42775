/** The text of <sliding-puzzle-figure>. */
export const FIGURE_STRINGS = {
  figureSolution: 'A solution in {count} {unit}',
};
