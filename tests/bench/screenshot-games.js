// The games that the screenshot benchmark makes of each photograph.
import { dealt } from '../support/screenshots.js';

const COLOURS = [
  { tray: '#2b2b33', page: '#f3efe6' },
  { tray: '#ffffff', page: '#20304a' },
  { tray: '#8a6238', page: '#dfe8ee' },
  { tray: '#000000', page: '#000000' },
];

/** One game for each kind of border, and last a photograph of one. */
export function gamesFor(side, random) {
  const between = (least, most) => least + ((most - least) * random(1001)) / 1000;
  const borders = [
    { gap: between(0.01, 0.05), rounding: between(0, 0.08) },
    { gap: between(0.02, 0.06), rounding: between(0, 0.08), isSpaced: true },
    { gap: 0, bevel: between(0.015, 0.04) },
    { gap: between(0.01, 0.02), bevel: between(0.02, 0.05), isSoft: true },
    { gap: between(0.01, 0.05), camera: { turn: between(-0.1, 0.1), lean: between(-0.3, 0.3) } },
  ];
  return borders.map((border) => ({
    ...dealt(side, side, random(3) ? side * side - 1 : random(side * side), random),
    ...border,
    ...COLOURS[random(COLOURS.length)],
    scale: between(0.45, 0.95),
    quality: between(0.6, 0.9),
    // How far a finger puts each corner off, in shares of the board.
    slips: Array.from({ length: 4 }, () => [between(-0.015, 0.015), between(-0.015, 0.015)]),
  }));
}
