// The sentence that says what a stage of a method is for. It imports no engine, so that the elements
// can word it in their own language and with their own names for the tiles.
import type { Phrase } from './phrases.ts';
import type { Board, Stage } from './types.ts';

// Both in the order of `wayFrom`.
const WAYS = ['wayUp', 'wayDown', 'wayLeft', 'wayRight'] as const;
const SIDES = ['sideAbove', 'sideBelow', 'sideLeft', 'sideRight'] as const;

/** Counted from 1. */
export type Place = { row: number; col: number };

type Name = (tile: number) => Phrase<string> | string;

function wayFrom(from: Place, to: Place): number {
  if (from.row !== to.row) return to.row < from.row ? 0 : 1;
  return to.col < from.col ? 2 : 3;
}

/** As `phraseOf`, for a caller that knows where each tile is once the stage is done. */
export function phraseAt(
  { kind, tiles }: Pick<Stage, 'kind' | 'tiles'>,
  placeOf: (tile: number) => Place,
  name: Name,
): Phrase<string> {
  if (kind === 'rotate') return ['stageRotate'];
  const [tile, place] = [name(tiles[0]), placeOf(tiles[0])];
  if (tiles.length === 1)
    return [kind === 'place' ? 'stagePlace' : 'stagePark', { tile, ...place }];
  const [other, otherPlace] = [name(tiles[1]), placeOf(tiles[1])];
  const way = wayFrom(otherPlace, place);
  if (kind === 'line-up') return ['stageLineUp', { tile, other, side: [SIDES[way]] }];
  if (kind === 'free') return ['stageFree', { tile, other, way: [WAYS[way]] }];
  // The blank is where the second tile came from.
  const otherWay = WAYS[wayFrom(placeOf(0), otherPlace)];
  return ['stageTurnIn', { tile, other, way: [WAYS[way]], otherWay: [otherWay] }];
}

/** `after` is the board once the stage is done. */
export function phraseOf(
  stage: Pick<Stage, 'kind' | 'tiles'>,
  after: Board,
  name: Name,
): Phrase<string> {
  const placeOf = (tile: number): Place => {
    const row = after.findIndex((tiles) => tiles.includes(tile));
    return { row: row + 1, col: after[row].indexOf(tile) + 1 };
  };
  return phraseAt(stage, placeOf, name);
}
