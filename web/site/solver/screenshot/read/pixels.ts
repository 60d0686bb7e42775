// Pictures as numbers, and the straightening of a part of one.
import { within } from './numbers.ts';

/** Four bytes a pixel, as `ImageData` has them. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export type Point = [x: number, y: number];

/** Clockwise from the top left. */
export type Corners = Point[];

/** From shares of a quadrilateral's width and height to a point of its picture. */
export type Projection = (across: number, down: number) => Point;

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const WHOLE: Box = { left: 0, top: 0, right: 1, bottom: 1 };

export const cornersOf = ({ left, top, right, bottom }: Box): Corners => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

export const distance = ([x0, y0]: Point, [x1, y1]: Point): number => Math.hypot(x1 - x0, y1 - y0);

/** The perspective that takes the unit square to these corners (P. Heckbert, 1989). */
function perspectiveOf([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners): number[] {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - skewY * (x3 - x2)) / area;
  const h = (skewY * (x1 - x2) - skewX * (y1 - y2)) / area;
  return [x1 - x0 + g * x1, x3 - x0 + h * x3, x0, y1 - y0 + g * y1, y3 - y0 + h * y3, y0, g, h];
}

export function projection(corners: Corners): Projection {
  const [a, b, c, d, e, f, g, h] = perspectiveOf(corners);
  return (across, down) => {
    const depth = g * across + h * down + 1;
    return [(a * across + b * down + c) / depth, (d * across + e * down + f) / depth];
  };
}

/** Corners that are crossed, mirrored or dented frame no board. */
export function isConvex(corners: Corners): boolean {
  return corners.every(([x, y], at) => {
    const [[nextX, nextY], [lastX, lastY]] = [corners[(at + 1) % 4], corners[(at + 3) % 4]];
    return (nextX - x) * (lastY - y) - (nextY - y) * (lastX - x) > 0;
  });
}

/** A box of a projection, as a picture of its own. Beyond the source, its edge goes on. */
export function straighten(
  source: Pixels,
  project: Projection,
  box: Box,
  width: number,
  height = width,
): Pixels {
  const corners = cornersOf(box).map((corner) => project(...corner));
  const [a, b, c, d, e, f, g, h] = perspectiveOf(corners);
  const shrink = distance(corners[0], corners[2]) / Math.hypot(width, height);
  // Several samples a pixel, or fine texture would turn into noise.
  const samples = Math.min(4, Math.ceil(shrink / 2));
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  const [from, line] = [source.data, source.width * 4];
  const sums = new Float32Array(width * 3);
  for (let y = 0; y < height * samples; y++) {
    const down = (y + 0.5) / (height * samples);
    for (let x = 0; x < width * samples; x++) {
      const across = (x + 0.5) / (width * samples);
      const depth = g * across + h * down + 1;
      const atX = within((a * across + b * down + c) / depth - 0.5, source.width - 1.001);
      const atY = within((d * across + e * down + f) / depth - 0.5, source.height - 1.001);
      const partX = atX - (atX | 0);
      const partY = atY - (atY | 0);
      const to = ((x / samples) | 0) * 3;
      for (let channel = 0, at = (atY | 0) * line + (atX | 0) * 4; channel < 3; channel++, at++) {
        const upper = from[at] + (from[at + 4] - from[at]) * partX;
        const lower = from[at + line] + (from[at + line + 4] - from[at + line]) * partX;
        sums[to + channel] += upper + (lower - upper) * partY;
      }
    }
    if ((y + 1) % samples) continue;
    for (let x = 0, to = Math.floor(y / samples) * width * 4; x < width; x++, to += 4)
      for (let channel = 0; channel < 3; channel++)
        data[to + channel] = sums[x * 3 + channel] / (samples * samples);
    sums.fill(0);
  }
  return { width, height, data };
}

/** What lies within four corners, in its own proportions, with a longer side of `side`. */
export function flattened(source: Pixels, corners: Corners, side: number): Pixels {
  const sides = [1, 3].map((corner) => distance(corners[0], corners[corner]));
  const [width, height] = sides.map((each) => Math.ceil((side * each) / Math.max(...sides)));
  return straighten(source, projection(corners), WHOLE, width, height);
}

/** The mean red, green and blue of each of `side` by `side` blocks. */
export function blocksOf({ width, height, data }: Pixels, side: number): Float32Array {
  const blocks = new Float32Array(side * side * 3);
  const share = (side * side) / (width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const block = Math.floor((y * side) / height) * side + Math.floor((x * side) / width);
      for (let channel = 0; channel < 3; channel++)
        blocks[block * 3 + channel] += data[(y * width + x) * 4 + channel] * share;
    }
  }
  return blocks;
}
