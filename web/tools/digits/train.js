// `node web/tools/digits/train.js FOLDER`: trains the network that reads a screenshot's digits, and
// writes its weights. The fonts are installed in the folder.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { loadFonts } from './fonts.js';
import { draw } from './samples.js';

const SAMPLES = 120_000;
const ROUNDS = 20;
const NUMERALS = fileURLToPath(
  new URL('../../site/solver/screenshot/read/numerals/', import.meta.url),
);

// The very code that the site runs.
const contents = ['blobs', 'outline', 'network'].map((file) => `export * from './${file}.ts';`);
const stdin = { contents: contents.join(''), resolveDir: NUMERALS };
const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false });
const reader = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
const { CLASSES, HIDDEN, SECOND_LAYER, WEIGHT_STEP } = reader;

let seed = 1;
/** @type {import('./samples.js').Between} */
function between(least, most) {
  seed = (seed * 48271) % 2147483647;
  return least + ((most - least) * seed) / 2147483647;
}

/** @type {<Item>(items: Item[]) => Item} */
const anyOf = (items) => items[Math.floor(between(0, items.length))];

/** @typedef {{ features: Float32Array, answer: number }} Sample */

/** @type {import('./samples.js').Kind[]} */
const KINDS = [
  ...Array(13).fill('digit'),
  'touching',
  'touching',
  'sign',
  'sign',
  'scribble',
  'scribble',
  'frame',
];

/**
 * @param {string[][]} families
 * @returns {Sample}
 */
function sampleOf(families) {
  for (;;) {
    const kind = anyOf(KINDS);
    const faces = anyOf(families);
    const upright = faces.filter((face) => face.includes('normal'));
    const digit = Math.floor(between(0, 10));
    const text = `${kind === 'touching' ? anyOf([1, 1, 1, 1, 2, 2, 3, 4, 5, 6]) : ''}${digit}`;
    const pixels = draw(kind, text, anyOf(anyOf([upright, faces])), between);
    const plane = {
      width: pixels.width,
      height: pixels.height,
      values: pixels.data.filter((_, at) => at % 4 === 1),
    };
    const blobs = reader.blobFinder(plane, [3, Infinity])(between(70, 200));
    // A digit that has fallen apart is no fair sample.
    const isWhole =
      blobs.length === 1 && blobs[0].bottom - blobs[0].top > Math.max(5, pixels.height / 4);
    if (!isWhole) continue;
    const answer = kind === 'digit' ? digit : kind === 'touching' ? reader.TOUCHING : reader.OTHER;
    return { features: reader.featuresOf(blobs[0]), answer };
  }
}

/**
 * One step down the slope of the cross-entropy.
 * @param {Float32Array} weights
 * @param {Sample} sample
 * @param {number} rate
 */
function learn(weights, { features, answer }, rate) {
  // Leaving some features out keeps the network from leaning on any one.
  const seen = features.map((value) => (between(0, 1) < 0.1 ? 0 : value / 0.9));
  const { hidden, chances: errors } = reader.classify(weights, seen);
  errors[answer] -= 1;
  const blames = new Float32Array(HIDDEN);
  for (let unit = 0; unit <= HIDDEN; unit++) {
    const value = unit < HIDDEN ? hidden[unit] : 1;
    for (let at = 0, row = SECOND_LAYER + unit * CLASSES; value > 0 && at < CLASSES; at++) {
      if (unit < HIDDEN) blames[unit] += errors[at] * weights[row + at];
      weights[row + at] -= rate * value * errors[at];
    }
  }
  for (let input = 0; input <= seen.length; input++) {
    const step = rate * (input < seen.length ? seen[input] : 1);
    for (let unit = 0; step > 0 && unit < HIDDEN; unit++)
      weights[input * HIDDEN + unit] -= step * blames[unit];
  }
}

if (!process.argv[2]) throw new Error('name a folder to install the fonts in');
const families = loadFonts(process.argv[2]);
const isAside = (/** @type {unknown} */ _, /** @type {number} */ at) => at % 12 === 11;
const taught = families.filter((faces, at) => !isAside(faces, at));
const samples = Array.from({ length: SAMPLES }, () => sampleOf(taught));
const checks = Array.from({ length: 5000 }, () => sampleOf(families.filter(isAside)));
const weights = Float32Array.from({ length: reader.WEIGHTS }, () => between(-0.1, 0.1));
for (let round = 0; round < ROUNDS; round++) {
  for (let step = 0; step < SAMPLES; step++)
    learn(weights, anyOf(samples), 0.01 * (1 - (round + step / SAMPLES) / ROUNDS));
  const bytes = Int8Array.from(weights, (weight) =>
    Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))),
  );
  const stored = Float32Array.from(bytes, (byte) => byte * WEIGHT_STEP);
  const right = checks.filter(
    ({ features, answer }) => reader.classify(stored, features).chances[answer] > 0.5,
  );
  console.log(`Round ${round + 1}: ${right.length} of ${checks.length} right in unseen fonts`);
  writeFileSync(`${NUMERALS}digits.bin`, bytes);
}
