// A board's measures, in the drawing's units. This file imports nothing, so that the site can too.

/** From one cell to the next. */
export const PITCH = 40;

/** From the tray's edge to the first cell. */
export const RIM = 3;

export const sizeOf = (board: number[][]): [width: number, height: number] => [
  board[0].length * PITCH + 2 * RIM,
  board.length * PITCH + 2 * RIM,
];
