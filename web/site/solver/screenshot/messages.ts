// What the page and its worker say to each other.
import type { Shape } from './read/grid.ts';
import type { Corners, Pixels } from './read/pixels.ts';
import type { Proposal, Question } from './read/read.ts';

/** A working copy of a picture file, small enough for the tab's storage. */
export interface Photo {
  /** A `data:` address. */
  address: string;
  width: number;
  height: number;
}

export interface Opened extends Shape {
  picture: Photo;
  corners: Corners;
}

export interface Reading extends Proposal {
  /** The face of each cell of the screenshot, sharp enough to show. */
  faces: Pixels[];
}

export type Job = { file: Blob } | { question: Question<Photo> };

export type Reply<Result> = { result: Result } | { error: string };
