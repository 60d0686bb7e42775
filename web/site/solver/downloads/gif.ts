// A solution as a GIF, for slides. It is encoded frame by frame, with the page free in between.
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Solution } from '../../../api/index.ts';
import type { BoardSvgOptions } from '../../../svg/types.ts';
import { framesOf, stillOf } from './gif-frames.ts';

const MAX_MOVES = 600;
const COLOURS = 127;
const KEEP_FRAME = 1;

/** A message, since a tab in the background gets one timer a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

export async function solutionGif(
  solution: Solution,
  options: BoardSvgOptions,
  signal: AbortSignal,
  drawn: (moves: number) => void,
): Promise<Blob> {
  const { board, length } = solution;
  if (length > MAX_MOVES)
    throw new Error(`${length} moves are too many for a GIF, which holds ${MAX_MOVES}`);
  const goal = Slidewise.goalBoard(board.length, board[0].length, options.goal);
  // Between them, the start and the goal have tiles both away and at home.
  const [start, end] = await Promise.all([board, goal].map((rows) => stillOf(rows, options)));
  const samples = new Uint8ClampedArray(2 * start.data.length);
  samples.set(start.data);
  samples.set(end.data, start.data.length);
  const palette = quantize(samples, COLOURS);
  const unchanged = palette.length;

  const encoder = GIFEncoder();
  let before: Uint8Array | undefined;
  for await (const { pixels, milliseconds } of framesOf(solution, options, drawn)) {
    await nextTask();
    signal.throwIfAborted();
    const indices = applyPalette(pixels.data, palette);
    // What stays is left transparent, which takes almost no room.
    const changes = indices.map((colour, pixel) =>
      colour === before?.[pixel] ? unchanged : colour,
    );
    encoder.writeFrame(changes, pixels.width, pixels.height, {
      palette: before ? undefined : [...palette, [0, 0, 0]],
      delay: milliseconds,
      transparent: !!before,
      transparentIndex: unchanged,
      dispose: KEEP_FRAME,
    });
    before = indices;
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: 'image/gif' });
}
