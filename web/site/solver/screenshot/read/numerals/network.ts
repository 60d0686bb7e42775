// A network of one hidden layer that says which digit a blob is. web/tools/digits/ trains it.
import { FEATURES } from './outline.ts';

/** After the ten digits: two digits that touch, and anything else. */
export const [TOUCHING, OTHER] = [10, 11];
export const CLASSES = 12;
export const HIDDEN = 80;

/** Each layer has a row of weights for each of its inputs, and a last row of biases. */
export const SECOND_LAYER = (FEATURES + 1) * HIDDEN;
export const WEIGHTS = SECOND_LAYER + (HIDDEN + 1) * CLASSES;
/** A weight is stored as a signed byte, in steps of this size. */
export const WEIGHT_STEP = 1 / 64;

function layer(weights: Float32Array, start: number, inputs: Float32Array, size: number) {
  const biases = start + inputs.length * size;
  const sums = weights.slice(biases, biases + size);
  for (let input = 0; input < inputs.length; input++) {
    const value = inputs[input];
    if (value <= 0) continue;
    for (let at = 0, row = start + input * size; at < size; at++)
      sums[at] += value * weights[row + at];
  }
  return sums;
}

/** `chances` has one for each class. `hidden` is for training, and counts only where positive. */
export function classify(
  weights: Float32Array,
  features: Float32Array,
): { hidden: Float32Array; chances: Float32Array } {
  const hidden = layer(weights, 0, features, HIDDEN);
  const chances = layer(weights, SECOND_LAYER, hidden, CLASSES);
  let sum = 0;
  for (let at = 0; at < CLASSES; at++) sum += chances[at] = Math.exp(Math.min(chances[at], 80));
  for (let at = 0; at < CLASSES; at++) chances[at] /= sum;
  return { hidden, chances };
}
