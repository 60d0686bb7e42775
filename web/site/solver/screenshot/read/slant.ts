// Undoes the turn and the perspective of a photograph, by making its long edges parallel.
import { BAND, type Edges, edgesOf } from './edges.ts';
import { cheapest, upTo } from './numbers.ts';
import { type Corners, cornersOf, type Pixels } from './pixels.ts';

/** The steepest slope that is tried, in steps of `STEP`. */
const REACH = 10;
const STEP = 0.025;
/** The clarity of the points that count, and how many of them are enough. */
const CLEAR = 0.55;
const MAX_POINTS = 3000;

/**
 * The slope of the edges at the middle of the picture, and how it grows from there to a distance
 * of `unit`. The right two pile the edges' points up into the fewest lines.
 */
function fanOf({ places, bands, clarity }: Edges, unit: number): number[] {
  const clear: number[] = [];
  for (let at = 2 * bands; at < (places - 2) * bands; at++) if (clarity[at] > CLEAR) clear.push(at);
  // The golden ratio thins them out in no pattern that could pass for lines.
  const points = clear.filter((_, at) => (at * 0.618034) % 1 < MAX_POINTS / clear.length);
  const across = Float32Array.from(points, (at) => Math.floor(at / bands) - places / 2);
  const along = Float32Array.from(points, (at) => ((at % bands) + 0.5 - bands / 2) * BAND);
  const piles = new Float32Array(4 * places);
  const sharpness = ([slope, spread]: number[], width: number) => {
    piles.fill(0);
    for (let at = 0; at < points.length; at++) {
      const place =
        (across[at] - slope * along[at]) / (1 + (spread * along[at]) / unit) / width + 2 * places;
      piles[place | 0] += 1 - (place % 1);
      piles[(place | 0) + 1] += place % 1;
    }
    let sum = 0;
    for (let at = 2; at < piles.length; at++) sum += (piles[at] - piles[at - 2]) ** 2;
    return sum;
  };
  const bestNear = ([slope, spread]: number[], step: number, reach: number) => {
    const changes = upTo(2 * reach + 1).map((at) => (at % 2 ? -at - 1 : at) * (step / 2));
    const fans = changes.flatMap((a) => changes.map((b) => [slope + a, spread + b]));
    return cheapest(fans, (fan) => -sharpness(fan, Math.max(1, (step * unit) / 2)));
  };
  let fan = bestNear([0, 0], STEP, REACH);
  for (const step of [STEP / 2, STEP / 4, STEP / 8]) fan = bestNear(fan, step, 2);
  return fan;
}

/** The corners that straighten the picture, in shares of it. Null if it is upright already. */
export function uprightView(picture: Pixels): Corners | null {
  const { width, height } = picture;
  const unit = Math.max(width, height) / 2;
  const [[turnX, spreadX], [turnY, spreadY]] = [0, 1].map((axis) =>
    fanOf(edgesOf(picture, axis), unit),
  );
  if (Math.hypot(turnX, spreadX, turnY, spreadY) < STEP / 4) return null;
  const [right, bottom] = [width / 2, height / 2];
  return cornersOf({ left: -right, top: -bottom, right, bottom }).map(([x, y]) => {
    // Where the edge through (x, 0) meets that through (0, y).
    const [slopeX, slopeY] = [turnX + (spreadX * x) / unit, turnY + (spreadY * y) / unit];
    const scale = 1 - slopeX * slopeY;
    return [0.5 + (x + slopeX * y) / scale / width, 0.5 + (y + slopeY * x) / scale / height];
  });
}
