// Tells the empty cell from the tiles. It may be textured or hold an icon, and a tile may be plain.
import { boxOf, type Lattice } from './grid.ts';
import { difference } from './likeness.ts';
import { cheapest, mean, median, upTo } from './numbers.ts';
import { blocksOf, type Pixels, projection, straighten } from './pixels.ts';

/** A cell is seen as this many blocks each way. */
const BLOCKS = 10;

const usualColour = (blocks: Float32Array): Float32Array =>
  Float32Array.from(upTo(3), (channel) => median(blocks.filter((_, at) => at % 3 === channel)));

function roughness(blocks: Float32Array): number {
  const colour = usualColour(blocks);
  return mean(blocks.map((value, at) => Math.abs(value - colour[at % 3])));
}

const picked = (blocks: Float32Array, count: number, blockAt: (step: number) => number) =>
  new Float32Array(count * 3).map((_, at) => blocks[blockAt(Math.floor(at / 3)) * 3 + (at % 3)]);

/** Left, top, right and bottom. */
const sidesOf = (blocks: Float32Array): Float32Array[] =>
  [
    [0, BLOCKS],
    [0, 1],
    [BLOCKS - 1, BLOCKS],
    [BLOCKS * (BLOCKS - 1), 1],
  ].map(([first, stride]) => picked(blocks, BLOCKS, (step) => first + step * stride));

const mirrored = (blocks: Float32Array): Float32Array =>
  picked(blocks, BLOCKS ** 2, (block) => block + BLOCKS - 1 - 2 * (block % BLOCKS));

/** For each cell, minus the log odds that it is the empty one. The weights were fitted to games. */
export function emptyCosts(source: Pixels, grid: Lattice, tiles: Pixels[]): number[] {
  const { left, top, right, bottom } = grid.face;
  const [before, above] = [(left + right - 1) / 2, (top + bottom - 1) / 2];
  const upToGaps = { left: before, top: above, right: before + 1, bottom: above + 1 };
  const project = projection(grid.corners);
  const faces = tiles.map((tile) => blocksOf(tile, BLOCKS));
  const sides = faces.map(sidesOf);
  const rims = sides.map((four) =>
    four.flatMap((side) => upTo(BLOCKS).map((at) => side.slice(at * 3, at * 3 + 3))),
  );
  return faces.map((face, cell) => {
    const others = upTo(tiles.length).filter((other) => other !== cell);
    const nearest = (own: Float32Array, rivals: Float32Array[]) =>
      Math.log1p(Math.min(...rivals.map((rival) => difference(own, rival))));
    const colour = usualColour(face);
    const withGaps = straighten(source, project, boxOf(grid, cell, upToGaps), 32);
    const misfits = sides[cell].map((side, at) =>
      nearest(
        side,
        others.map((other) => sides[other][(at + 2) % 4]),
      ),
    );
    return (
      // It is plain, greyish, and the tray shows in it as in the gaps. An icon is mostly symmetric.
      2.1 * Math.log1p(roughness(face)) +
      0.85 * Math.log1p(Math.max(...colour) - Math.min(...colour)) +
      0.7 * Math.log1p(roughness(blocksOf(withGaps, 32))) +
      2.35 * nearest(face, [mirrored(face)]) -
      // It continues no tile, its colour reaches no tile's edge, and no tile looks like it.
      2.4 * mean(misfits) -
      1.5 *
        nearest(
          colour,
          others.flatMap((other) => rims[other]),
        ) -
      2.9 *
        nearest(
          face,
          others.map((other) => faces[other]),
        )
    );
  });
}

export function likelyEmpty(source: Pixels, grid: Lattice, tiles: Pixels[]): number {
  const costs = emptyCosts(source, grid, tiles);
  return cheapest(upTo(tiles.length), (cell) => costs[cell]);
}
