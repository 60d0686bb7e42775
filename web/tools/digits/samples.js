// Draws digits as screenshots and cameras spoil them, and things that are no digits.
import { createCanvas } from '@napi-rs/canvas';

const SIDE = 96;
/** Without the letters that some font draws just like a digit. */
const SIGNS = 'ACDEFGHKLMNPRTUVWXYacdefhkmnprtuvwxy#%&?@+<>=*BSZsbg';

const [large, small] = [0, 1].map(() => createCanvas(SIDE, SIDE).getContext('2d'));

/** @typedef {(least: number, most: number) => number} Between */
/** @typedef {'digit' | 'touching' | 'sign' | 'scribble' | 'frame'} Kind */

/** @param {Between} between */
function drawScribble(between) {
  const point = () => /** @type {[number, number]} */ ([between(-22, 22), between(-22, 22)]);
  for (let stroke = between(0, 4); stroke > 0; stroke--) {
    large.lineWidth = between(2, 14);
    large.beginPath();
    large.moveTo(...point());
    for (let bend = between(1, 4); bend > 0; bend--) large.quadraticCurveTo(...point(), ...point());
    if (between(0, 1) < 0.6) large.fill();
    else large.stroke();
  }
}

/**
 * A tile, a disc or a digit's hole: filled, in outline, or with a numeral left out of it.
 * @param {Between} between
 * @param {string} text
 */
function drawFrame(between, text) {
  const [style, width] = [between(0, 3), between(0, 1) < 0.7 ? between(46, 60) : between(24, 46)];
  large.lineWidth = between(1, 4);
  large.beginPath();
  large.roundRect(-width / 2, -25, width, 50, between(0, 30));
  if (style < 1 && width > 46) return large.stroke();
  large.fill();
  large.fillStyle = '#fff';
  large.scale(0.55, 0.55);
  if (style > 2 && width > 46) large.fillText(text, 0, 18);
}

/**
 * Black on white, by chance slanted, squeezed, thickened, shrunk and enlarged again.
 * @param {Kind} kind
 * @param {string} text
 * @param {string} face
 * @param {Between} between
 */
export function draw(kind, text, face, between) {
  large.reset();
  large.fillStyle = '#fff';
  large.fillRect(0, 0, SIDE, SIDE);
  large.translate(SIDE / 2 + between(-2, 2), SIDE / 2 + between(-2, 2));
  if (between(0, 1) < 0.5) {
    large.rotate(between(-0.2, 0.2) * between(0, 2));
    large.transform(between(0.75, 1.25), 0, between(-0.3, 0.2) * between(0, 1.5), 1, 0, 0);
  }
  Object.assign(large, { fillStyle: '#000', font: `52px "${face}"`, textAlign: 'center' });
  if (kind === 'scribble') drawScribble(between);
  else if (kind === 'frame') drawFrame(between, text);
  else {
    const shown = kind === 'sign' ? SIGNS[Math.floor(between(0, SIGNS.length))] : text;
    large.letterSpacing = `${kind === 'touching' ? between(-9, -2) : 0}px`;
    large.fillText(shown, 0, 18);
    large.lineWidth = between(0.1, 3);
    large.lineJoin = 'round';
    if (between(0, 1) < 0.2) large.strokeText(shown, 0, 18);
    // A scrap of the picture or of the next digit may cling to it.
    if (between(0, 1) < 0.15)
      large.fillRect(between(-18, 14), between(-22, 18), between(1, 6), between(1, 6));
  }
  const shrunk = Math.round(SIDE * between(0.45, 1) ** 2);
  const side = between(0, 1) < 0.5 ? shrunk : 64;
  small.imageSmoothingQuality = 'high';
  small.drawImage(large.canvas, 0, 0, shrunk, shrunk);
  large.reset();
  large.drawImage(small.canvas, 0, 0, shrunk, shrunk, 0, 0, side, side);
  const pixels = large.getImageData(0, 0, side, side);
  small.reset();
  const grain = between(0, 6) ** 2;
  for (let at = 0; at < pixels.data.length; at += 4) pixels.data[at + 1] += between(-grain, grain);
  return pixels;
}
