// Draws the tiles that were cut from a screenshot.
import { html } from '../../../shared/dom.ts';
import type { Pixels } from '../read/pixels.ts';

/** Lays faces out in reading order, on a new canvas unless one is given. */
export function drawFaces(
  faces: Pixels[],
  cols: number,
  canvas = html('canvas', {}),
): HTMLCanvasElement {
  const side = faces[0].width;
  canvas.width = cols * side;
  canvas.height = (faces.length / cols) * side;
  for (const [at, { data }] of faces.entries()) {
    const image = new ImageData(data as Uint8ClampedArray<ArrayBuffer>, side);
    canvas.getContext('2d')?.putImageData(image, (at % cols) * side, Math.floor(at / cols) * side);
  }
  return canvas;
}
