// A blob as the digit network sees it: which way its outline runs in each part of its box. That
// varies far less between fonts than the pixels do (Liu, Nakashima, Sako and Fujisawa, 2003).
import type { Blob } from './blobs.ts';

/** The blob is redrawn in a square of this side, with an empty rim of two pixels. */
const SIDE = 24;
const INNER = SIDE - 4;
const ZONES = 5;
/** Eight directions, and the amount of ink. */
const KINDS = 9;

export const FEATURES = ZONES * ZONES * KINDS + 1;

const ink = new Float32Array(SIDE * SIDE);
/** With a rim of one zone, which takes what spills over. */
const zones = new Float32Array((ZONES + 2) ** 2 * KINDS);

function redraw({ left, top, right, bottom, runs }: Blob): void {
  // A narrow 1 is widened only in part, or it would be a block.
  const width = INNER * Math.min(1, Math.sqrt((1.3 * (right - left)) / (bottom - top)));
  const [across, down] = [width / (right - left), INNER / (bottom - top)];
  const margin = (SIDE - width) / 2;
  ink.fill(0);
  for (let at = 0; at < runs.length; at += 3) {
    const upper = 2 + (runs[at] - top) * down;
    const from = margin + (runs[at + 1] - left) * across;
    const to = margin + (runs[at + 2] - left) * across;
    for (let y = Math.floor(upper); y < upper + down; y++) {
      const share = Math.min(y + 1, upper + down) - Math.max(y, upper);
      for (let x = Math.floor(from); x < to; x++)
        ink[y * SIDE + x] += share * (Math.min(x + 1, to) - Math.max(x, from));
    }
  }
}

/** Shares an amount among the four zones nearest to a pixel. */
function spread(x: number, y: number, kind: number, amount: number): void {
  if (amount < 1e-3) return;
  const across = ((x - 1.5) * ZONES) / INNER + 0.5;
  const down = ((y - 1.5) * ZONES) / INNER + 0.5;
  const right = across - (across | 0);
  const low = down - (down | 0);
  const line = (ZONES + 2) * KINDS;
  const at = (down | 0) * line + (across | 0) * KINDS + kind;
  zones[at] += amount * (1 - right) * (1 - low);
  zones[at + KINDS] += amount * right * (1 - low);
  zones[at + line] += amount * (1 - right) * low;
  zones[at + line + KINDS] += amount * right * low;
}

export function featuresOf(blob: Blob): Float32Array {
  redraw(blob);
  zones.fill(0);
  for (let y = 1; y < SIDE - 1; y++) {
    for (let x = 1; x < SIDE - 1; x++) {
      const at = y * SIDE + x;
      const falling = ink[at + SIDE + 1] - ink[at - SIDE - 1];
      const rising = ink[at - SIDE + 1] - ink[at + SIDE - 1];
      const across = 2 * (ink[at + 1] - ink[at - 1]) + falling + rising;
      const down = 2 * (ink[at + SIDE] - ink[at - SIDE]) + falling - rising;
      // The slope is split between the nearest axis and the nearest diagonal.
      const lead = Math.abs(across) - Math.abs(down);
      const axis = lead > 0 ? +(across > 0) : 2 + +(down > 0);
      const diagonal = 4 + +(across > 0) + 2 * +(down > 0);
      spread(x, y, axis, Math.abs(lead));
      spread(x, y, diagonal, Math.SQRT2 * Math.min(Math.abs(across), Math.abs(down)));
      spread(x, y, KINDS - 1, ink[at]);
    }
  }
  const features = new Float32Array(FEATURES);
  for (let row = 0, to = 0; row < ZONES; row++)
    for (let at = 0, from = ((row + 1) * (ZONES + 2) + 1) * KINDS; at < ZONES * KINDS; at++)
      features[to++] = Math.sqrt(zones[from + at]) / 4;
  features[FEATURES - 1] = (blob.right - blob.left) / (blob.bottom - blob.top);
  return features;
}
