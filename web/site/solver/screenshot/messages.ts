// What the worker tells the page.
import type { Pixels } from './read/pixels.ts';
import type { Proposal } from './read/read.ts';

interface Faces {
  /** The face of each cell of the screenshot, sharp enough to show. */
  faces: Pixels[];
}

export interface PictureReading extends Proposal, Faces {}

export interface NumberReading extends Faces {
  /** For each cell, how much speaks for each number. */
  evidence: number[][];
  /** The cell that looks emptiest. */
  plainest: number;
}

export type Reading = PictureReading | NumberReading;
