// Numerals may sit in their tiles' corners. Then a grid with them in its cells' middles cuts
// through the tiles, and is moved onto the lines between them.
import type { Shape } from '../grid.ts';
import { cheapest, mean, median, upTo } from '../numbers.ts';
import { type Corners, cornersOf, type Pixels, projection, straighten } from '../pixels.ts';

const CELL = 60;
/** Both sides of a gap lie within this many pixels of its middle. */
const GAP = 9;

export function ontoTiles(source: Pixels, corners: Corners, { rows, cols }: Shape): Corners {
  const project = projection(corners);
  const around = { left: -1 / cols, top: -1 / rows, right: 1 + 1 / cols, bottom: 1 + 1 / rows };
  const { data, width } = straighten(source, project, around, (cols + 2) * CELL, (rows + 2) * CELL);
  const [right, down] = [
    [cols, rows, 4, 4 * width],
    [rows, cols, 4 * width, 4],
  ].map(([cells, lanes, forward, sideways]) => {
    const change = (at: number) =>
      Math.abs(data[at + forward] - data[at - forward]) +
      Math.abs(data[at + forward + 1] - data[at - forward + 1]) +
      Math.abs(data[at + forward + 2] - data[at - forward + 2]);
    // An edge of the tiles runs along two thirds of the board, which the numerals' do not.
    const edges = upTo(2 * CELL).map((step) => {
      const lines = upTo(cells - 1).map((line) => {
        const start = ((line + 1) * CELL + step) * forward + CELL * sideways;
        const changes = Float32Array.from(upTo((lanes * CELL) / 2), (lane) =>
          change(start + 2 * lane * sideways),
        );
        return changes.sort()[Math.floor(0.35 * changes.length)];
      });
      return Math.sqrt(median(lines));
    });
    // The middle of a gap has like edges to both sides.
    const merit = (shift: number) =>
      Math.max(
        ...upTo(GAP + 1).map(
          (half) =>
            mean([half, -half].map((by) => edges[CELL + shift + by])) +
            Math.min(edges[CELL + shift + half], edges[CELL + shift - half]) +
            0.02 * half,
        ),
      );
    const shifts = upTo(CELL - 7).map((step) => step - CELL / 2 + 4);
    const best = cheapest(shifts, (shift) => -merit(shift));
    return merit(best) > 1.25 * merit(0) + 1.5 ? best / CELL / cells : 0;
  });
  return cornersOf({ left: right, top: down, right: 1 + right, bottom: 1 + down }).map((corner) =>
    project(...corner),
  );
}
