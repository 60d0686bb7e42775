// A board's measures, in the drawing's units. This file imports nothing, so that the site can too.

/** From one cell to the next. */
export const PITCH = 40;

/** From the tray's edge to the first cell. */
export const RIM = 3;

export const sizeOf = (board: number[][]): [width: number, height: number] => [
  board[0].length * PITCH + 2 * RIM,
  board.length * PITCH + 2 * RIM,
];

/** The size at which text fits a width. With no font to measure, each letter is taken as wide. */
export function fontSizeFor(text: string, width: number, largest: number): number {
  let ems = 0;
  for (const letter of text.replace(/\p{M}|\u200d./gu, ''))
    ems += /[ -$&-;a-ln-vx-z]/.test(letter) ? 0.7 : /[A-LN-VX-Zà-þ]/.test(letter) ? 0.9 : 1.25;
  return Math.min(largest, Math.floor((100 * width) / ems) / 100);
}
