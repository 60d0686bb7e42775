// Tiles that may take each other's places. The blank may be one of them.
import type { Grid } from '../engine/abi.ts';
import { describe, PuzzleError } from './errors.ts';
import type { Alike } from './types.ts';

/** For each tile, the least of its group. Undefined where no two tiles are alike. */
export function readAlike({ tiles }: Grid, alike: Alike = []): Uint16Array | undefined {
  if (!alike.length) return undefined;
  const kinds = tiles.map((_, tile) => tile);
  const named = new Set<number>();
  for (const group of alike) {
    for (const tile of group) {
      const isTile = Number.isInteger(tile) && tile >= 0 && tile < tiles.length;
      if (!isTile || named.has(tile)) {
        const problem = isTile
          ? ' twice'
          : `, but the tiles are 1 to ${tiles.length - 1}, and the blank is 0`;
        throw new PuzzleError('INVALID_OPTION', `alike names ${describe(tile)}${problem}`, {
          option: 'alike',
        });
      }
      named.add(tile);
    }
    const least = Math.min(...group);
    for (const tile of group) kinds[tile] = least;
  }
  return alike.some((group) => group.length > 1) ? kinds : undefined;
}

export function groupsOf(kinds: Uint16Array): number[][] {
  const groups: number[][] = Array.from(kinds, () => []);
  for (const [tile, kind] of kinds.entries()) groups[kind].push(tile);
  return groups.filter((group) => group.length > 1);
}
