// The timing of an animation. This file imports nothing, so that the site's GIF can share it.

/** How long the start and the goal stay on show. */
export const START_SECONDS = 1;
export const END_SECONDS = 2;

/** The part of a move's time in which its tile is under way. */
export const GLIDE_SHARE = 0.6;

/** A long solution hurries, to take about a minute. */
export const secondsPerMove = (moves: number): number => Math.max(0.1, Math.min(0.5, 60 / moves));
