// WebAssembly as ASCII text that is laid out for gzip. `pack` in web/tools/pack.js writes it.
//
// It has three parts: a list of instructions, commonest first; the code, as places in that list,
// each followed by any operand; and the numbers of locals, which are kept out of the code since
// they are what differs between its repeats.

/** Small numbers take the letters that are commonest in a script, so that one code suits both. */
export const DIGITS =
  'etirnso,.al()=h:duc}{pgfm;-bw][?0&vy#x>1|!kz/2$+MASLOqTN*4j5CIB63ER_GPDUW8VFK9H%Y^7XQZ';
export const PREFIXES = 'J@~';
export const SEPARATOR = ' ';

/** In the list, these stand among an instruction's bytes, and after them. */
export const [LOCAL, OPERAND, END] = [256, 257, 258];

function numbersIn(text: string): Uint16Array {
  const values = new Uint16Array(128);
  for (const [place, letter] of [...DIGITS, ...PREFIXES].entries())
    values[letter.charCodeAt(0)] = place;
  const numbers = new Uint16Array(text.length);
  let length = 0;
  for (let index = 0; index < text.length; index++) {
    const value = values[text.charCodeAt(index)];
    if (value < DIGITS.length) numbers[length++] += value;
    else numbers[length] += (value - DIGITS.length + 1) * DIGITS.length;
  }
  return numbers.subarray(0, length);
}

export function unpack(text: string): Uint8Array<ArrayBuffer> {
  const [list, code, locals] = text.split(SEPARATOR).map(numbersIn);
  const starts = [0];
  for (const [index, number] of list.entries()) if (number === END) starts.push(index + 1);
  const binary = new Uint8Array(3 * text.length);
  let length = 0;
  for (let index = 0, local = 0; index < code.length; ) {
    for (let at = starts[code[index++]]; list[at] !== END; at++) {
      // An operand goes on for as long as its bytes have their top bit set.
      if (list[at] === OPERAND) while (code[index] > 127) binary[length++] = code[index++];
      binary[length++] =
        list[at] < LOCAL ? list[at] : list[at] === LOCAL ? locals[local++] : code[index++];
    }
  }
  return binary.slice(0, length);
}
