// Finds where the tiles really lie. Corners placed by hand are a little off, and games put gaps,
// bevels and shadows between tiles. But all tiles have the same border, so the right grid is the
// one on which their edges coincide, and a tile's face is what lies within those edges.
import { cheapest, mean, median, upTo, within } from './numbers.ts';
import {
  type Box,
  type Corners,
  cornersOf,
  type Pixels,
  projection,
  straighten,
  WHOLE,
} from './pixels.ts';

export interface Shape {
  rows: number;
  cols: number;
}

export interface Lattice extends Shape {
  corners: Corners;
  /** The part of a cell that shows the picture, in shares of the cell. */
  face: Box;
}

/** The side of a straightened cell, in pixels. */
const CELL = 96;
/** How far to either side of a line of the grid the tiles' edges are looked for. */
const MARGIN = 30;
const SPAN = 2 * MARGIN + 1;
/** A cell is crossed by this many bands, clear of its corners, which may be round. */
const BANDS = 5;
const BAND = 14;

/** How the colour changes along one band, as it crosses one line of the grid. */
interface Profile {
  strength: Float32Array;
  brightening: Float32Array;
  /** What a stretch, a shear and a twist of the grid each move this band by. */
  levers: number[];
}

/** The lines between tiles, which are all alike; then each outer one, which only shows the slant. */
type Lines = Profile[][];

/** Those that are crossed left to right, and those that are crossed top to bottom. */
function linesOf(source: Pixels, corners: Corners, { rows, cols }: Shape): Lines[] {
  const [beside, above] = [MARGIN / CELL / cols, MARGIN / CELL / rows];
  const box = { left: -beside, top: -above, right: 1 + beside, bottom: 1 + above };
  const [width, height] = [cols * CELL + 2 * MARGIN, rows * CELL + 2 * MARGIN];
  const { data } = straighten(source, projection(corners), box, width, height);
  return [
    [cols, rows, 4, width * 4],
    [rows, cols, width * 4, 4],
  ].map(([cells, lanes, forward, sideways]) => {
    const lines = upTo(cells + 1).map((line) =>
      upTo(lanes * BANDS).map((band) => {
        const side =
          Math.floor(band / BANDS) * CELL + (CELL - BANDS * BAND) / 2 + (band % BANDS) * BAND;
        const [strength, brightening] = [new Float32Array(SPAN), new Float32Array(SPAN)];
        for (let step = 1; step < SPAN - 1; step++) {
          let red = 0;
          let green = 0;
          let blue = 0;
          let at = (line * CELL + step) * forward + (MARGIN + side) * sideways;
          for (let pixel = 0; pixel < BAND; pixel++, at += sideways) {
            red += data[at] - data[at - forward];
            green += data[at + 1] - data[at + 1 - forward];
            blue += data[at + 2] - data[at + 2 - forward];
          }
          strength[step] = Math.sqrt((Math.abs(red) + Math.abs(green) + Math.abs(blue)) / BAND / 3);
          brightening[step] = (red + green + blue) / BAND / 3;
        }
        const along = (2 * line) / cells - 1;
        const aside = (2 * side + BAND) / (lanes * CELL) - 1;
        return { strength, brightening, levers: [along, aside, along * aside] };
      }),
    );
    // Among the inner lines, the tray's rim would be taken for a gap.
    const outer = [lines[0], lines[cells]].map((line) =>
      line.map((profile) => ({ ...profile, levers: profile.levers.with(0, 0) })),
    );
    return [lines.slice(1, -1).flat(), ...outer];
  });
}

const shiftOf = (levers: number[], [stretch, shear, twist]: number[]): number =>
  levers[0] * stretch + levers[1] * shear + levers[2] * twist;

/** How well the edges coincide once the grid is warped. */
function sharpness(profiles: Profile[], warp: number[]): number {
  const sum = new Float32Array(SPAN);
  for (const { strength, levers } of profiles) {
    const shift = shiftOf(levers, warp);
    const whole = Math.round(shift);
    // A quadratic spline blurs every shift alike, where a straight line would favour whole pixels.
    const before = (0.5 - shift + whole) ** 2 / 2;
    const after = (0.5 + shift - whole) ** 2 / 2;
    for (let step = 0; step < SPAN; step++) {
      const at = 2 + within(step + whole - 2, SPAN - 5);
      sum[step] +=
        before * strength[at - 1] + (1 - before - after) * strength[at] + after * strength[at + 1];
    }
  }
  const usual = median(sum);
  let energy = 0;
  for (let step = 0; step < SPAN; step++) energy += Math.max(0, sum[step] - usual) ** 2;
  return Math.sqrt(energy);
}

/** The stretch, shear and twist, in pixels at the board's corners, that line the edges up best. */
function bestWarp(lines: Lines, isRough: boolean): number[] {
  // Where the edges say little, the person's own corners stand.
  const merit = (warp: number[]) =>
    mean(lines.map((profiles) => sharpness(profiles, warp))) /
    (1 + (Math.hypot(...warp) / 32) ** 2);
  const bestNear = ([stretch, shear, twist]: number[], step: number, reach: number) => {
    const changes = upTo(2 * reach + 1).map((at) => (at % 2 ? -at - 1 : at) * (step / 2));
    const warps = changes.flatMap((a) =>
      changes.flatMap((b) => changes.slice(0, 5).map((c) => [stretch + a, shear + b, twist + c])),
    );
    return cheapest(warps, (warp) => -merit(warp));
  };
  let warp = isRough ? bestNear([0, 0, 0], 3, 4) : [0, 0, 0];
  for (const step of isRough ? [1.5, 1] : [1, 0.5, 0.25]) warp = bestNear(warp, step, 1);
  return warp;
}

function aligned(source: Pixels, corners: Corners, shape: Shape, isRough: boolean): Corners {
  const [across, down] = linesOf(source, corners, shape).map((lines, axis) => {
    const warp = bestWarp(lines, isRough);
    const cells = axis ? shape.rows : shape.cols;
    return cells > 3 ? warp : warp.with(0, isRough ? 0 : stretchOfFew(lines, cells));
  });
  const project = projection(corners);
  return cornersOf(WHOLE).map(([x, y]) => {
    const [right, low] = [2 * x - 1, 2 * y - 1];
    return project(
      x + shiftOf([right, low, right * low], across) / (shape.cols * CELL),
      y + shiftOf([low, right, right * low], down) / (shape.rows * CELL),
    );
  });
}

const typical = (profiles: Profile[], kind: 'strength' | 'brightening'): number[] =>
  upTo(SPAN).map((step) => median(profiles.map((profile) => profile[kind][step])));

/** Where the face begins and ends: clear of the edges that most tiles share. */
function faceSpan(profiles: Profile[]): number[] {
  const [strength, brightening] = [typical(profiles, 'strength'), typical(profiles, 'brightening')];
  const texture = median([...strength.slice(1, 10), ...strength.slice(-10, -1)]);
  // Far from the line, a strong edge is more likely part of the picture.
  const strongest = cheapest(
    upTo(SPAN),
    (step) => -strength[step] / (1 + ((step - MARGIN) / 12) ** 2),
  );
  const peak = strength[strongest];
  const steepest = Math.max(...brightening.map(Math.abs));
  const isBorder = (step: number) => strength[step] > texture + 0.35 * (peak - texture);
  const isShaded = (step: number) =>
    Math.abs(brightening[step]) > 0.6 + 0.2 * texture ** 2 + 0.02 * steepest;
  return [1, -1].map((inward) => {
    // From the strongest edge, pass those that follow closely: a gap's other side, a bevel, a shadow.
    let edge = strongest;
    for (let step = edge, limit = edge + inward * 14; step !== limit; step += inward) {
      const beyond = Math.abs(step - edge);
      if (step > 0 && step < SPAN && (isBorder(step) || (beyond < 4 && isShaded(step))))
        edge = step;
    }
    return (edge + inward * 0.75 - MARGIN) / CELL + (inward < 0 ? 1 : 0);
  });
}

/**
 * Two or three cells have too few inner lines to give the scale: one side of a gap passes for the
 * other. So it comes from the distances between tiles' starts, and between their ends.
 */
function stretchOfFew([inner, first, last]: Lines, cells: number): number {
  const innermost = (profiles: Profile[], inward: number) => {
    const strength = upTo(SPAN).map((step) => mean(profiles.map((each) => each.strength[step])));
    const texture = median(inward > 0 ? strength.slice(-16, -1) : strength.slice(1, 16));
    const isPeak = (step: number) =>
      strength[step] > 1.5 * texture + 1.2 && strength[step] >= strength[step - inward];
    return (
      upTo(25)
        .map((count) => MARGIN + inward * (12 - count))
        .find(isPeak) ?? MARGIN
    );
  };
  const along = (lever: number) => inner.filter(({ levers }) => levers[0] === lever);
  const [second, nextToLast] = [
    along(inner[0].levers[0]),
    along(inner[inner.length - 1].levers[0]),
  ];
  const starts = innermost(nextToLast, 1) - innermost(first, 1);
  const ends = innermost(last, -1) - innermost(second, -1);
  return ((starts + ends) * cells) / (4 * (cells - 1));
}

export function findLattice(source: Pixels, rough: Corners, shape: Shape): Lattice {
  const corners = aligned(source, aligned(source, rough, shape, true), shape, false);
  const [[left, right], [top, bottom]] = linesOf(source, corners, shape).map(([inner]) =>
    faceSpan(inner),
  );
  return { rows: shape.rows, cols: shape.cols, corners, face: { left, top, right, bottom } };
}

/** A part of one cell, in shares of the board. */
export function boxOf({ rows, cols }: Shape, cell: number, part: Box): Box {
  const [row, col] = [Math.floor(cell / cols), cell % cols];
  return {
    left: (col + part.left) / cols,
    top: (row + part.top) / rows,
    right: (col + part.right) / cols,
    bottom: (row + part.bottom) / rows,
  };
}

/** The face of each cell, in reading order. */
export function cut(source: Pixels, grid: Lattice, side: number): Pixels[] {
  const project = projection(grid.corners);
  return upTo(grid.rows * grid.cols).map((cell) =>
    straighten(source, project, boxOf(grid, cell, grid.face), side),
  );
}
