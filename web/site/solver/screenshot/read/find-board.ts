// A first guess at where the board is, and at its size, for the person to correct.
import type { Shape } from './grid.ts';
import { cheapest, median, upTo } from './numbers.ts';
import {
  type Corners,
  cornersOf,
  isConvex,
  type Pixels,
  type Point,
  projection,
  straighten,
  WHOLE,
} from './pixels.ts';

const SMALL = 240;
/** Summed over red, green and blue. */
const SAME_COLOUR = 60;

/** The largest connected patch of the marked pixels. It steps over gaps of two. */
function largestPatch(marks: boolean[], width: number): Point[] {
  let largest: number[] = [];
  for (let start = 0; start < marks.length; start++) {
    if (!marks[start]) continue;
    marks[start] = false;
    const patch = [start];
    for (const at of patch) {
      for (const step of [-3, -1, 1, 3]) {
        const x = (at % width) + step;
        for (const next of [x >= 0 && x < width ? at + step : at, at + step * width]) {
          if (marks[next]) patch.push(next);
          if (marks[next]) marks[next] = false;
        }
      }
    }
    if (patch.length > largest.length) largest = patch;
  }
  return largest.map((at) => [(at % width) + 0.5, Math.floor(at / width) + 0.5]);
}

function outlineOf(patch: Point[]): Corners {
  const farthest = (right: number, down: number) =>
    patch.reduce((best, point) =>
      (point[0] - best[0]) * right + (point[1] - best[1]) * down > 0 ? point : best,
    );
  const tips = cornersOf({ left: -1, top: -1, right: 1, bottom: 1 }).map((way) => farthest(...way));
  const isOutside = ([x, y]: Point) =>
    tips.some(([fromX, fromY], at) => {
      const [wide, high] = [tips[(at + 1) % 4][0] - fromX, tips[(at + 1) % 4][1] - fromY];
      return wide * (y - fromY) - high * (x - fromX) < -2 * Math.hypot(wide, high);
    });
  // Where a corner is missing, as the blank's may be, the tips cut off part of the board.
  if (isConvex(tips) && patch.filter(isOutside).length < 0.01 * patch.length) return tips;
  const [left, top] = [farthest(-1, 0)[0] - 0.5, farthest(0, -1)[1] - 0.5];
  return cornersOf({ left, top, right: farthest(1, 0)[0] + 0.5, bottom: farthest(0, 1)[1] + 0.5 });
}

/** The largest thing on a plain background, or else the whole picture. */
export function likelyCorners(source: Pixels): Corners {
  const whole = cornersOf({ left: 0, top: 0, right: source.width, bottom: source.height });
  const shrink = Math.max(source.width, source.height) / SMALL;
  const [width, height] = [source.width, source.height].map((side) => Math.ceil(side / shrink));
  const { data } = straighten(source, projection(whole), WHOLE, width, height);
  const pixels = upTo(width * height);
  const rim = pixels.filter(
    (at) => at < width || at >= pixels.length - width || (at + 1) % width < 2,
  );
  const [red, green, blue] = upTo(3).map((channel) =>
    median(rim.map((at) => data[at * 4 + channel])),
  );
  const marks = pixels.map(
    (at) =>
      Math.abs(data[at * 4] - red) +
        Math.abs(data[at * 4 + 1] - green) +
        Math.abs(data[at * 4 + 2] - blue) >
      SAME_COLOUR,
  );
  if (rim.filter((at) => marks[at]).length > rim.length / 2) return whole;
  const patch = largestPatch(marks, width);
  if (patch.length < pixels.length / 20) return whole;
  return outlineOf(patch).map(([x, y]) => [
    (x * source.width) / width,
    (y * source.height) / height,
  ]);
}

/** Along each side, the most cells whose every boundary shows as a line. */
export function likelyShape(source: Pixels, corners: Corners): Shape {
  const { data } = straighten(source, projection(corners), WHOLE, SMALL);
  const [cols, rows] = [
    [4, SMALL * 4],
    [SMALL * 4, 4],
  ].map(([forward, sideways]) => {
    const change = (at: number) =>
      Math.abs(data[at + forward] - data[at]) +
      Math.abs(data[at + forward + 1] - data[at + 1]) +
      Math.abs(data[at + forward + 2] - data[at + 2]);
    const lines = upTo(SMALL - 2).map((step) =>
      median(
        upTo(SMALL / 3).map((lane) => {
          const at = step * forward + 3 * lane * sideways;
          return Math.max(change(at), change(at + forward));
        }),
      ),
    );
    const usual = median(lines);
    const faintestLine = (cells: number) =>
      Math.min(
        ...upTo(cells - 1).map((line) => {
          const at = Math.round(((line + 1) * SMALL) / cells);
          return Math.max(...lines.slice(at - 6, at + 5)) - usual;
        }),
      );
    // Every other line of a board of four makes a board of two, so more lines count for more.
    return cheapest([4, 3, 5, 6, 2, 7, 8], (cells) => -faintestLine(cells) * (cells - 1));
  });
  return { rows, cols };
}
