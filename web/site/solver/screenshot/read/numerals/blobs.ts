// The connected patches of a picture that are darker or lighter than some level.
import type { Box, Pixels } from '../pixels.ts';

/** One byte a pixel. */
export interface Plane {
  width: number;
  height: number;
  values: Uint8ClampedArray;
}

export interface Blob extends Box {
  /** Three numbers for each stretch of a row: the row, the first column, and one past the last. */
  runs: number[];
}

export type Shade = (red: number, green: number, blue: number) => number;

export const BRIGHTNESS: Shade = (red, green, blue) => 0.3 * red + 0.59 * green + 0.11 * blue;

/** Ink may differ from its tile in hue alone. */
export const HUES: Shade[] = [
  (red, green) => 128 + (red - green) * 0.7,
  (red, green, blue) => 128 + (blue - (red + green) / 2) * 0.7,
];

export function planeOf({ width, height, data }: Pixels, shade: Shade): Plane {
  const values = new Uint8ClampedArray(width * height);
  for (let at = 0; at < values.length; at++)
    values[at] = shade(data[4 * at], data[4 * at + 1], data[4 * at + 2]);
  return { width, height, values };
}

/** How far each pixel is from the mean of the square around it, much enlarged. It shows faint ink. */
export function inRelief({ width, height, values }: Plane, reach: number): Plane {
  const line = width + 1;
  const sums = new Int32Array(line * (height + 1));
  for (let y = 0; y < height; y++)
    for (let x = 0, row = 0; x < width; x++) {
      row += values[y * width + x];
      sums[(y + 1) * line + x + 1] = sums[y * line + x + 1] + row;
    }
  const relief = new Uint8ClampedArray(values.length);
  for (let y = 0; y < height; y++) {
    const [top, bottom] = [Math.max(0, y - reach), Math.min(height, y + reach)];
    for (let x = 0; x < width; x++) {
      const left = Math.max(0, x - reach);
      const right = Math.min(width, x + reach);
      const sum =
        sums[bottom * line + right] -
        sums[bottom * line + left] -
        sums[top * line + right] +
        sums[top * line + left];
      relief[y * width + x] =
        128 + 7 * (values[y * width + x] - sum / ((bottom - top) * (right - left)));
    }
  }
  return { width, height, values: relief };
}

export function inverted(plane: Plane): Plane {
  const values = new Uint8ClampedArray(plane.values.length);
  for (let at = 0; at < values.length; at++) values[at] = 255 - plane.values[at];
  return { ...plane, values };
}

/** Most of a screenshot is flat, so a row is crossed in strides where all or none of one is dark. */
const STRIDE = 16;

/** For each stride of each row, its darkest and its lightest value. */
function rangesOf({ width, height, values }: Plane): Uint8Array {
  const ranges = new Uint8Array(2 * Math.ceil(width / STRIDE) * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x += STRIDE) {
      let darkest = 255;
      let lightest = 0;
      for (let at = y * width + x, end = y * width + Math.min(width, x + STRIDE); at < end; at++) {
        darkest = Math.min(darkest, values[at]);
        lightest = Math.max(lightest, values[at]);
      }
      ranges[to++] = darkest;
      ranges[to++] = lightest;
    }
  }
  return ranges;
}

/** Writes the runs below the level, as a blob has them, and counts them. */
function findRuns(
  { width, height, values }: Plane,
  ranges: Uint8Array,
  level: number,
  runs: Uint16Array,
): number {
  let to = 0;
  for (let y = 0, range = 0; y < height; y++) {
    let isIn = false;
    for (let start = 0; start < width; start += STRIDE, range += 2) {
      if (isIn ? ranges[range + 1] < level : ranges[range] >= level) continue;
      for (let x = start, end = Math.min(width, start + STRIDE); x < end; x++) {
        if (values[y * width + x] < level === isIn) continue;
        if (!isIn) runs[to++] = y;
        runs[to++] = x;
        isIn = !isIn;
      }
    }
    if (isIn) runs[to++] = width;
  }
  return to / 3;
}

/** For each run, the first run of its patch. Corners connect. */
function firstsOf(runs: Uint16Array, count: number): Int32Array {
  const firsts = new Int32Array(count);
  for (let run = 0, above = 0; run < count; run++) {
    const row = runs[3 * run] - 1;
    while (
      runs[3 * above] < row ||
      (runs[3 * above] === row && runs[3 * above + 2] < runs[3 * run + 1])
    )
      above++;
    let first = run;
    firsts[run] = run;
    for (
      let near = above;
      runs[3 * near] === row && runs[3 * near + 1] <= runs[3 * run + 2];
      near++
    ) {
      let other = near;
      while (firsts[other] !== other) other = firsts[other] = firsts[firsts[other]];
      firsts[Math.max(first, other)] = Math.min(first, other);
      first = Math.min(first, other);
    }
  }
  for (let run = 0; run < count; run++) firsts[run] = firsts[firsts[run]];
  return firsts;
}

function blobsOf(runs: Uint16Array, firsts: Int32Array, [least, most]: number[]): Blob[] {
  const bottoms = new Int32Array(firsts.length);
  for (let run = 0; run < firsts.length; run++) bottoms[firsts[run]] = runs[3 * run] + 1;
  const blobs = new Map<number, Blob>();
  for (let run = 0; run < firsts.length; run++) {
    const first = firsts[run];
    const top = runs[3 * first];
    const bottom = bottoms[first];
    if (bottom - top < least || bottom - top > most) continue;
    if (run === first) blobs.set(run, { left: Infinity, top, right: 0, bottom, runs: [] });
    const blob = blobs.get(first) as Blob;
    blob.left = Math.min(blob.left, runs[3 * run + 1]);
    blob.right = Math.max(blob.right, runs[3 * run + 2]);
    blob.runs.push(runs[3 * run], runs[3 * run + 1], runs[3 * run + 2]);
  }
  return [...blobs.values()];
}

/** Gives for any level the patches darker than it, of a height between the two given. */
export function blobFinder(plane: Plane, heights: number[]): (level: number) => Blob[] {
  const ranges = rangesOf(plane);
  const runs = new Uint16Array(3 * Math.ceil(plane.width / 2) * plane.height);
  return (level) => blobsOf(runs, firstsOf(runs, findRuns(plane, ranges, level, runs)), heights);
}

/** What lies of a blob between two columns. */
export function partOf({ runs }: Blob, left: number, right: number): Blob {
  const kept: number[] = [];
  for (let at = 0; at < runs.length; at += 3) {
    const [from, to] = [Math.max(left, runs[at + 1]), Math.min(right, runs[at + 2])];
    if (from < to) kept.push(runs[at], from, to);
  }
  return { left, top: kept[0], right, bottom: kept[kept.length - 3] + 1, runs: kept };
}
