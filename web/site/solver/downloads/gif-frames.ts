// The frames of a solution's GIF. Each board is the SVG's own picture, and a tile on its way is a
// piece of that.
import type { Board, Move, Solution } from '../../../api/index.ts';
import { PITCH, RIM, sizeOf } from '../../../svg/measures.ts';
import { END_SECONDS, GLIDE_SHARE, START_SECONDS, secondsPerMove } from '../../../svg/pace.ts';
import type { BoardSvgOptions } from '../../../svg/types.ts';

const LONGER_SIDE = 480;
const MIN_CELL = 40;
const GLIDE_FRAME_MS = 40;

const WAYS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

export interface Frame {
  pixels: ImageData;
  milliseconds: number;
}

function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Pixels to a unit of the drawing, such that a cell is a whole number of them. */
const scaleOf = (board: Board) =>
  Math.max(MIN_CELL, Math.floor((PITCH * LONGER_SIDE) / Math.max(...sizeOf(board)))) / PITCH;

/** Where a tile's cell begins, in pixels. */
function cornerOf(board: Board, tile: number): number[] {
  const row = board.findIndex((tiles) => tiles.includes(tile));
  const place = [board[row].indexOf(tile), row];
  return place.map((index) => Math.round((RIM + index * PITCH) * scaleOf(board)));
}

const pixelsOf = (context: CanvasRenderingContext2D) =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

/** Leaves the tray's colour in the brush. */
async function paint(board: Board, options: BoardSvgOptions): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(Slidewise.boardSvg(board, options))}`;
  await image.decode();
  const [width, height] = sizeOf(board).map((side) => side * scaleOf(board));
  const context = canvasOf(Math.round(width), Math.round(height));
  context.drawImage(image, 0, 0, width, height);
  // A GIF has no soft edges, so the tray fills its corners.
  const [left, top] = cornerOf(board, 0);
  const [red, green, blue] = context.getImageData(left + 4, top + 4, 1, 1).data;
  context.fillStyle = `rgb(${red} ${green} ${blue})`;
  context.globalCompositeOperation = 'destination-over';
  context.fillRect(0, 0, width + 1, height + 1);
  context.globalCompositeOperation = 'source-over';
  return context;
}

/** Draws over the board's own picture. */
function* glide(
  context: CanvasRenderingContext2D,
  board: Board,
  { tile, direction, count = 1 }: Move,
  frames: number,
): Generator<Frame> {
  const cell = Math.round(PITCH * scaleOf(board));
  const [right, down] = WAYS[direction];
  // The piece is the whole line of a push, which reaches from its tile towards the blank.
  const reach = [right, down].map((way) => way * (count - 1) * cell);
  const [left, top] = cornerOf(board, tile).map((side, axis) => side + Math.min(0, reach[axis]));
  const [width, height] = reach.map((length) => cell + Math.abs(length));
  const piece = context.getImageData(left, top, width, height);
  let [x, y] = [left, top];
  for (let frame = 1; frame <= frames; frame++) {
    context.fillRect(x, y, width, height);
    const distance = Math.round((cell * frame) / (frames + 1));
    [x, y] = [left + right * distance, top + down * distance];
    context.putImageData(piece, x, y);
    yield { pixels: pixelsOf(context), milliseconds: GLIDE_FRAME_MS };
  }
}

export const stillOf = async (board: Board, options: BoardSvgOptions): Promise<ImageData> =>
  pixelsOf(await paint(board, options));

/** `drawn` is told how many moves have been drawn. */
export async function* framesOf(
  { board: start, moves }: Solution,
  options: BoardSvgOptions,
  drawn: (moves: number) => void,
): AsyncGenerator<Frame> {
  const pace = 1000 * secondsPerMove(moves.length);
  const glideFrames = Math.floor((pace * GLIDE_SHARE) / GLIDE_FRAME_MS);
  let board = start;
  for (const [index, move] of moves.entries()) {
    const context = await paint(board, options);
    const milliseconds = index ? pace - glideFrames * GLIDE_FRAME_MS : 1000 * START_SECONDS;
    yield { pixels: pixelsOf(context), milliseconds };
    yield* glide(context, board, move, glideFrames);
    board = Slidewise.applyMoves(board, [move]);
    drawn(index + 1);
  }
  yield { pixels: await stillOf(board, options), milliseconds: 1000 * END_SECONDS };
}
