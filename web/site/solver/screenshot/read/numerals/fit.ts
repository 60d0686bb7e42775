// The perspective that lays the cells of a grid nearest to some points, by least squares.
import { upTo } from '../numbers.ts';
import type { Point, Projection } from '../pixels.ts';

export interface Pin {
  col: number;
  row: number;
  point: Point;
}

/** By Gauss's elimination. Each row ends with its right-hand side. */
function solved(rows: Float64Array[]): number[] {
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows) {
      const times = row === pivot ? 0 : row[at] / pivot[at];
      for (let col = at; times && col < row.length; col++) row[col] -= times * pivot[col];
    }
  }
  return rows.map((row, at) => row[rows.length] / row[at]);
}

/** From a column and a row to a point. It needs three pins that are not in line. */
export function fitted(pins: Pin[], pitch: number): Projection {
  const [originX, originY] = pins[0].point;
  const sums = upTo(8).map(() => new Float64Array(9));
  const add = (terms: number[]) => {
    for (let row = 0; row < 8; row++)
      for (let col = 0; terms[row] && col < 9; col++) sums[row][col] += terms[row] * terms[col];
  };
  for (const { col, row, point } of pins) {
    const [x, y] = [(point[0] - originX) / pitch, (point[1] - originY) / pitch];
    add([col, row, 1, 0, 0, 0, -col * x, -row * x, x]);
    add([0, 0, 0, col, row, 1, -col * y, -row * y, y]);
  }
  // A few pins must not bend the grid by their noise.
  for (const at of [6, 7]) sums[at][at] += 1;
  const [a, b, c, d, e, f, g, h] = solved(sums);
  return (col, row) => {
    const scale = pitch / (g * col + h * row + 1);
    return [originX + (a * col + b * row + c) * scale, originY + (d * col + e * row + f) * scale];
  };
}
