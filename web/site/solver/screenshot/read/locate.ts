// Where the board is, and its size: by its numerals if it has any, and else by its grid.
import { findGrid, type Grid, likelyShape, USUAL } from './find-board.ts';
import type { Shape } from './grid.ts';
import { ontoTiles } from './numerals/centre.ts';
import { type NumberedBoard, numberedBoards } from './numerals/find-numbered.ts';
import { allNumerals, plainNumerals } from './numerals/spot.ts';
import {
  type Corners,
  cornersOf,
  distance,
  flattened,
  isConvex,
  type Pixels,
  projection,
} from './pixels.ts';

export interface Located extends Grid {
  /** Another board in the picture, or a larger one, may be the one that is meant. */
  hasRival: boolean;
  isUnfound: boolean;
}

/** The side of a board that is looked at alone, in pixels. */
const CLOSE_UP = 640;

const shareSeen = ({ merit, rows, cols }: NumberedBoard) => merit / (rows * cols - 1);
const sizeOf = ({ corners }: NumberedBoard) => distance(corners[0], corners[2]);

/** The likeliest first. A small or ordered board beside another shows the goal. */
function numberedIn(picture: Pixels, spot: typeof allNumerals): NumberedBoard[] {
  const weight = (board: NumberedBoard) =>
    sizeOf(board) * shareSeen(board) ** 2 * Math.sqrt(board.merit) * (board.isInOrder ? 0.4 : 1);
  return numberedBoards(spot(picture, [6, Math.min(picture.width, picture.height) / 2]))
    .filter((board) => shareSeen(board) >= (board.merit < 4 ? 1 : 0.45) && isConvex(board.corners))
    .sort((one, other) => weight(other) - weight(one))
    .filter((board, _, [best]) => weight(board) > 0.6 * weight(best));
}

/** Slanted or faint numerals were missed, and perhaps whole rows. Straightened, more are seen. */
function lookedAtAgain(source: Pixels, board: NumberedBoard): NumberedBoard {
  const [beside, above] = [1.5 / board.cols, 1.5 / board.rows];
  const project = projection(board.corners);
  const box = { left: -beside, top: -above, right: 1 + beside, bottom: 1 + above };
  const around = cornersOf(box).map((corner) => project(...corner));
  if (!isConvex(around)) return board;
  const picture = flattened(source, around, 1.2 * CLOSE_UP);
  const [again] = numberedIn(picture, allNumerals);
  if (!again || again.merit < board.merit) return board;
  const back = projection(around);
  return {
    ...again,
    corners: again.corners.map(([x, y]) => back(x / picture.width, y / picture.height)),
  };
}

export function locate(source: Pixels): Located {
  const [first, rival] = numberedIn(source, plainNumerals);
  if (!first) {
    const grid = findGrid(source);
    const corners = cornersOf({ left: 0, top: 0, right: source.width, bottom: source.height });
    return { ...USUAL, corners, ...grid, hasRival: false, isUnfound: !grid };
  }
  const board = first.isUpright && shareSeen(first) > 0.75 ? first : lookedAtAgain(source, first);
  const { rows, cols, corners, goesOn } = board;
  // Three numerals may well fall into a square by chance.
  const hasRival = goesOn || rows * cols === 4 || rival?.merit >= 5;
  return { rows, cols, corners: ontoTiles(source, corners, board), hasRival, isUnfound: false };
}

/** The size of the board within corners that the person has set. */
export function shapeWithin(source: Pixels, corners: Corners): Shape {
  const picture = flattened(source, corners, CLOSE_UP);
  const { width, height } = picture;
  const isAll = ({ corners }: NumberedBoard) =>
    distance(corners[0], corners[1]) > 0.8 * width &&
    distance(corners[0], corners[3]) > 0.8 * height;
  const { rows, cols } =
    numberedIn(picture, plainNumerals).find(isAll) ??
    numberedIn(picture, allNumerals).find(isAll) ??
    likelyShape(source, corners);
  return { rows, cols };
}
