// A first guess at where the board is, and at its size: the best grid of equally spaced edges.
import { combsOf, endOf } from './combs.ts';
import { edgesOf } from './edges.ts';
import type { Shape } from './grid.ts';
import { fineMerit, roughMerit } from './grid-merit.ts';
import { cheapest, within } from './numbers.ts';
import { type Corners, cornersOf, distance, flattened, type Pixels, projection } from './pixels.ts';
import { uprightView } from './slant.ts';

export interface Grid extends Shape {
  corners: Corners;
}

/** The longer side of a copy: of a screenshot, of a blurrier photograph, and to find the slant. */
const SHARP = 900;
const BLURRED = 630;
const SMALL = 450;
/** How many times longer than wide a cell may be. */
const OBLONG = 2.3;
/** How many grids are judged in full. */
const FINALISTS = 300;
/** Boards mostly have a merit of -15 or more, and pictures without one -22 or less. */
const MIN_MERIT = -20;
/** How far marked corners may lie from the board's, in shares of it. */
const SLIP = 0.07;
export const USUAL: Shape = { rows: 4, cols: 4 };

/** Never enlarged, which would blur the edges. */
const copyOf = (source: Pixels, view: Corners, longest: number): Pixels =>
  flattened(
    source,
    view,
    Math.min(longest, Math.max(distance(view[0], view[1]), distance(view[0], view[3]))),
  );

/** Good grids whose lines run along the sides of `view`. With `isFilled`, they about fill it. */
function gridsAlong(source: Pixels, view: Corners, side: number, isFilled: boolean) {
  const copy = copyOf(source, view, side);
  const edges = [0, 1].map((axis) => edgesOf(copy, axis, isFilled ? SLIP / (1 + 2 * SLIP) : 0));
  const [columns, rows] = edges.map((each) => combsOf(each, isFilled ? 2 * SLIP : 1));
  const project = projection(view);
  return columns
    .flatMap((across) =>
      rows
        .filter((down) => Math.max(across.pitch / down.pitch, down.pitch / across.pitch) < OBLONG)
        .map((down) => ({ across, down, merit: roughMerit(edges, across, down) })),
    )
    .sort((one, other) => other.merit - one.merit)
    .slice(0, FINALISTS)
    .map(({ across, down, merit }) => ({
      rows: down.cells,
      cols: across.cells,
      // Half a gap is added all round, so that the cells are equal.
      corners: cornersOf({
        left: across.start - across.gap / 2,
        top: down.start - down.gap / 2,
        right: endOf(across) + across.gap / 2,
        bottom: endOf(down) + down.gap / 2,
      }).map(([x, y]) => project(x / copy.width, y / copy.height)),
      merit: merit + fineMerit(edges, across, down),
    }));
}

function gridIn(source: Pixels, view: Corners, isFilled: boolean): Grid | undefined {
  const project = projection(view);
  const upright = uprightView(copyOf(source, view, SMALL))?.map((corner) => project(...corner));
  const slanted = upright ? gridsAlong(source, upright, BLURRED, isFilled) : [];
  // A screenshot is exactly upright, so a slant must do clearly better.
  const grids = [
    ...gridsAlong(source, view, isFilled ? BLURRED : SHARP, isFilled),
    ...slanted.map((grid) => ({ ...grid, merit: grid.merit - 1 })),
  ];
  return cheapest(
    grids.filter(({ merit }) => isFilled || merit > MIN_MERIT),
    ({ merit }) => -merit,
  );
}

export function findGrid(source: Pixels): Grid | null {
  const { width, height } = source;
  const grid = gridIn(source, cornersOf({ left: 0, top: 0, right: width, bottom: height }), false);
  if (!grid) return null;
  const { rows, cols, corners } = grid;
  return { rows, cols, corners: corners.map(([x, y]) => [within(x, width), within(y, height)]) };
}

/** The size of the grid that about fills these corners. */
export function likelyShape(source: Pixels, corners: Corners): Shape {
  const project = projection(corners);
  const around = cornersOf({ left: -SLIP, top: -SLIP, right: 1 + SLIP, bottom: 1 + SLIP });
  const { rows, cols } =
    gridIn(
      source,
      around.map((corner) => project(...corner)),
      true,
    ) ?? USUAL;
  return { rows, cols };
}
