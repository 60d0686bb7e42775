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
export const LOCAL = 256;
export const OPERAND = 257;
export const END = 258;

// Every start pays for this, mostly before it is compiled. So it is one pass, and reads each number
// in place: a function for that, or a pass of its own, costs the first answer 2 to 5 ms.
export function unpack(text: string): Uint8Array<ArrayBuffer> {
  const base = DIGITS.length;
  const values = new Uint16Array(128);
  for (const [place, letter] of [...DIGITS, ...PREFIXES].entries())
    values[letter.charCodeAt(0)] = place < base ? place : (place - base + 1) * base;
  const [endOfList, endOfCode] = [text.indexOf(SEPARATOR), text.lastIndexOf(SEPARATOR)];

  const list: number[] = [];
  const starts = [0];
  for (let index = 0; index < endOfList; ) {
    let number = values[text.charCodeAt(index++)];
    if (number >= base) number += values[text.charCodeAt(index++)];
    list.push(number);
    if (number === END) starts.push(list.length);
  }

  const binary = new Uint8Array(3 * text.length);
  let length = 0;
  for (let index = endOfList + 1, local = endOfCode + 1; index < endOfCode; ) {
    let place = values[text.charCodeAt(index++)];
    if (place >= base) place += values[text.charCodeAt(index++)];
    for (let at = starts[place], byte = list[at]; byte !== END; byte = list[++at]) {
      if (byte === LOCAL) {
        byte = values[text.charCodeAt(local++)];
        if (byte >= base) byte += values[text.charCodeAt(local++)];
      } else if (byte === OPERAND) {
        byte = values[text.charCodeAt(index++)];
        if (byte >= base) byte += values[text.charCodeAt(index++)];
        // An operand goes on for as long as its bytes have their top bit set.
        if (byte > 127) at--;
      }
      binary[length++] = byte;
    }
  }
  return binary.slice(0, length);
}
