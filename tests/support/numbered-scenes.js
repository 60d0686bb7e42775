// A made-up numbered game in a window. It needs only a canvas's pen, so it runs in a page too.

/**
 * Draws a board with its top left corner at `at`, beside a clock and a score, and gives its corners.
 * `size` and `place` are the numerals', in shares of a cell. `icon` stands in the empty cell.
 */
export function drawNumbered(pen, board, look = {}) {
  const { at = [150, 160], cell = 90, size = 0.45, place = [0.5, 0.5], turn = 0 } = look;
  const { page = '#f4f1ea', tray = '#4a4038', tile = '#e8c88c', ink = '#432' } = look;
  const { font = 'bold 1px sans-serif', icon = '', isOver = false } = look;
  const [width, height] = [board[0].length * cell, board.length * cell];
  const write = (text, x, y, pixels) => {
    pen.font = font.replace('1px', `${pixels}px`);
    pen.fillText(text, x, y);
  };
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', fillStyle: page });
  if (!isOver) pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.save();
  pen.translate(...at);
  pen.rotate(turn);
  pen.fillStyle = '#778';
  write('Moves 12      Time 0:37', width / 2, -0.5 * cell, 0.3 * cell);
  pen.fillStyle = tray;
  pen.fillRect(-6, -6, width + 12, height + 12);
  for (const [row, numbers] of board.entries()) {
    for (const [col, number] of numbers.entries()) {
      pen.fillStyle = tile;
      pen.beginPath();
      pen.roundRect((col + 0.04) * cell, (row + 0.04) * cell, 0.92 * cell, 0.92 * cell, cell / 12);
      if (number) pen.fill();
      if (number) pen.fillStyle = ink;
      write(`${number || icon}`, (col + place[0]) * cell, (row + place[1]) * cell, size * cell);
    }
  }
  pen.restore();
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ].map(([x, y]) => [at[0] + cos * x - sin * y, at[1] + sin * x + cos * y]);
}
