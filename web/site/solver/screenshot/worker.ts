// Reads pictures away from the page, which that would freeze.
import { expose } from 'comlink';
import type { Reading } from './messages.ts';
import { likelyEmpty } from './read/empty-cell.ts';
import { cut, type Lattice, type Shape } from './read/grid.ts';
import { type Located, locate, shapeWithin } from './read/locate.ts';
import { readNumerals } from './read/numerals/tiles.ts';
import { type Pixels, WHOLE } from './read/pixels.ts';
import { type Marked, propose, type Question } from './read/read.ts';

/** The longer side of the board that is shown. */
const BOARD_PIXELS = 900;
const INSIDE_BORDER = { left: 0.12, top: 0.12, right: 0.88, bottom: 0.88 };

function pixelsOf(image: ImageBitmap): Pixels {
  const { width, height } = image;
  const pen = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  pen.drawImage(image, 0, 0);
  image.close();
  return pen.getImageData(0, 0, width, height);
}

const unpacked = ({ picture, corners }: Marked<ImageBitmap>): Marked<Pixels> => ({
  picture: pixelsOf(picture),
  corners,
});

const reader = {
  locate: (image: ImageBitmap): Located => locate(pixelsOf(image)),

  shapeWithin: ({ picture, corners }: Marked<ImageBitmap>): Shape =>
    shapeWithin(pixelsOf(picture), corners),

  /** By the tiles' numerals where they have any, unless `isPicture`. */
  read(question: Question<ImageBitmap> & { isPicture: boolean }): Reading {
    const { rows, cols } = question;
    const scrambled = unpacked(question.scrambled);
    const { picture, corners } = scrambled;
    const facesOf = (grid: Lattice) =>
      cut(picture, grid, Math.ceil(BOARD_PIXELS / Math.max(rows, cols)));
    const evidence = !question.isPicture && readNumerals(picture, corners, question);
    if (evidence) {
      const grid = { rows, cols, corners, face: INSIDE_BORDER };
      const plainest = likelyEmpty(picture, grid, cut(picture, grid, 80));
      return { evidence, plainest, faces: facesOf({ ...grid, face: WHOLE }) };
    }
    const finished = question.finished && unpacked(question.finished);
    const proposal = propose({ ...question, scrambled, finished });
    return { ...proposal, faces: facesOf(proposal.grid) };
  },
};

export type Reader = typeof reader;

expose(reader);
