// Where straight edges run along the columns of a picture, or along its rows.
import type { Pixels } from './pixels.ts';

/** Pixels along an edge that are taken together, so that grain cancels out. */
export const BAND = 4;
/** The change in colour, summed over a band and its channels, that is half believed. */
const FAINT = 30;
/** How many times stronger than the texture beside it an edge must be. */
const MARGIN = 1.5;
/** A board may end at a rim that shows no edge: the picture's own, or one that was marked. */
const AT_RIM = 0.5;

export interface Edges {
  /** A place lies between two pixels, or at either end. */
  places: number;
  bands: number;
  /** From 0 to 1, at `place * bands + band`. */
  clarity: Float32Array;
  /** The clarity of all earlier bands, at `place * (bands + 1) + band`. */
  totals: Float32Array;
}

/**
 * An edge is clear by how it stands out from the texture on its calmer side, however faint it is.
 * The rims lie a share `inset` within the picture.
 */
export function edgesOf({ width, height, data }: Pixels, axis: number, inset = 0): Edges {
  const [length, breadth, forward, sideways] = axis
    ? [height, width, width * 4, 4]
    : [width, height, 4, width * 4];
  const [places, bands] = [length + 1, Math.floor(breadth / BAND)];
  const clarity = new Float32Array(places * bands);
  const totals = new Float32Array(places * (bands + 1));
  const reach = 5;
  const change = new Float32Array(places + 2 * reach).fill(1e4);
  for (let band = 0; band < bands; band++) {
    for (let place = 1; place < length; place++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let at = place * forward + band * BAND * sideways;
      for (let pixel = 0; pixel < BAND; pixel++, at += sideways) {
        red += data[at] - data[at - forward];
        green += data[at + 1] - data[at + 1 - forward];
        blue += data[at + 2] - data[at + 2 - forward];
      }
      change[place + reach] = Math.abs(red) + Math.abs(green) + Math.abs(blue);
    }
    for (let place = 1, at = reach + 1; place < length; place++, at++) {
      const before = change[at - 2] + change[at - 3] + change[at - 4] + change[at - 5];
      const after = change[at + 2] + change[at + 3] + change[at + 4] + change[at + 5];
      const excess = Math.max(0, change[at] - (MARGIN * Math.min(before, after)) / 4);
      clarity[place * bands + band] = excess / (change[at] + FAINT);
    }
  }
  for (const rim of [inset, 1 - inset].map((share) => Math.round(share * length) * bands))
    for (let at = rim; at < rim + bands; at++) clarity[at] = Math.max(clarity[at], AT_RIM);
  for (let place = 0, from = 0, to = 1; place < places; place++, to++)
    for (let band = 0; band < bands; band++, to++) totals[to] = totals[to - 1] + clarity[from++];
  return { places, bands, clarity, totals };
}

/** The mean clarity of the best edge within a pixel of `place`, between two pixels along it. */
export function clarityAt(
  { places, bands, totals }: Edges,
  place: number,
  from: number,
  to: number,
): number {
  const first = Math.max(0, Math.round(from / BAND));
  const last = Math.min(bands, Math.round(to / BAND));
  const middle = Math.round(place);
  let best = 0;
  for (let near = Math.max(0, middle - 1); near <= middle + 1 && near < places; near++)
    best = Math.max(best, totals[near * (bands + 1) + last] - totals[near * (bands + 1) + first]);
  // What lies beyond the picture counts as no edge.
  return last > first ? best / Math.max(last - first, (to - from) / BAND - 1) : 0;
}
