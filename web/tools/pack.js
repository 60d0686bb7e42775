// Writes WebAssembly as web/engine/packing.ts reads it. Any bytes come back as they were, so data
// and rare instructions need no parsing: they only pack less well.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

const { code: reader } = transformSync(
  readFileSync(new URL('../engine/packing.ts', import.meta.url)),
  { loader: 'ts' },
);
/** @type {typeof import('../engine/packing.ts')} */
const { DIGITS, END, LOCAL, OPERAND, PREFIXES, SEPARATOR, unpack } = await import(
  `data:text/javascript,${encodeURIComponent(reader)}`
);

const BLOCKS = [0x02, 0x03, 0x04];
const NO_RESULT = 0x40;
const LOCAL_ACCESSES = [0x20, 0x21, 0x22];
const [FIRST_MEMORY_ACCESS, LAST_MEMORY_ACCESS, WIDEST_ALIGNMENT] = [0x28, 0x3e, 3];
// Branches, calls, globals, constants, and the prefixes of bulk memory and SIMD.
const WITH_OPERAND = [0x0c, 0x0d, 0x10, 0x23, 0x24, 0x41, 0x42, 0xfc, 0xfd];

// A rarer instruction costs more in the list than it does as a bare operand.
const FEWEST_USES = 8;

/**
 * @param {number} opcode
 * @param {number} next
 */
function formOf(opcode, next) {
  const isAccess = opcode >= FIRST_MEMORY_ACCESS && opcode <= LAST_MEMORY_ACCESS;
  if (isAccess && next <= WIDEST_ALIGNMENT) return [opcode, next, OPERAND];
  if (BLOCKS.includes(opcode) && next === NO_RESULT) return [opcode, next];
  if (LOCAL_ACCESSES.includes(opcode)) return [opcode, LOCAL];
  return WITH_OPERAND.includes(opcode) ? [opcode, OPERAND] : [opcode];
}

/**
 * @param {Uint8Array} binary
 * @param {(key: string) => boolean} isListed
 */
function* instructionsIn(binary, isListed) {
  for (let at = 0; at < binary.length; ) {
    let form = formOf(binary[at], binary[at + 1]);
    if (!isListed(form.join())) form = [OPERAND];
    let end = at + form.length;
    while (form.includes(OPERAND) && binary[end - 1] > 127) end++;
    if (end > binary.length) [form, end] = [[binary[at]], at + 1];
    const tail = [...binary.subarray(at + form.length - 1, end)];
    yield {
      key: form.join(),
      operand: form.includes(OPERAND) ? tail : [],
      local: form.includes(LOCAL) ? tail : [],
    };
    at = end;
  }
}

/** @param {number} number */
function written(number) {
  const prefix = PREFIXES[Math.floor(number / DIGITS.length) - 1] ?? '';
  return prefix + DIGITS[number % DIGITS.length];
}

/** @param {Iterable<{ key: string }>} instructions */
function countsOf(instructions) {
  /** @type {Record<string, number>} */
  const counts = {};
  for (const { key } of instructions) counts[key] = (counts[key] ?? 0) + 1;
  return counts;
}

/** @param {Uint8Array} binary */
export function pack(binary) {
  const uses = countsOf(instructionsIn(binary, () => true));
  const instructions = [...instructionsIn(binary, (key) => uses[key] >= FEWEST_USES)];
  const counts = countsOf(instructions);
  const keys = Object.keys(counts).sort((a, b) => counts[b] - counts[a]);
  const parts = [
    keys.flatMap((key) => [...key.split(',').map(Number), END]),
    instructions.flatMap(({ key, operand }) => [keys.indexOf(key), ...operand]),
    instructions.flatMap(({ local }) => local),
  ];
  const text = parts.map((numbers) => numbers.map(written).join('')).join(SEPARATOR);
  if (Buffer.compare(unpack(text), binary)) throw new Error('The WebAssembly does not unpack.');
  return text;
}
