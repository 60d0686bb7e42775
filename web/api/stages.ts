// The sentence that says what a stage of a method is for. It imports no engine, so that the elements
// can word it in their own language and with their own names for the tiles.
import type { Phrase, PhraseKey } from './phrases.ts';
import type { Stage } from './types.ts';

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

/** `moved` lists the tiles that slide in the stage, in order. */
export type Told = Pick<Stage, 'kind' | 'tiles'> & { moved: number[] };

/** A turn-in that is joined half way has only its second tile left to place. */
export function asTold(stage: Told): Told {
  const { kind, tiles, moved } = stage;
  const isHalfDone = kind === 'turn-in' && !moved.includes(tiles[0]);
  return isHalfDone ? { kind: 'place', tiles: tiles.slice(1), moved } : stage;
}

/** A cure that is joined on the way tells only what is left of it. A twin can also cut one short. */
function cureOf({ tiles: [stuck, parked], moved }: Told): PhraseKey {
  if (moved.at(-1) !== stuck) return 'stageFreeShort';
  if (!moved.includes(parked)) return 'stageFreeEnd';
  return moved.slice(0, moved.indexOf(parked)).includes(stuck) ? 'stageFree' : 'stageFreeRest';
}

/** `placeOf` tells where each tile is once the stage is done. */
export function phraseOf(
  stage: Told,
  placeOf: (tile: number) => Place,
  name: Name,
): Phrase<string> {
  const { kind, tiles } = asTold(stage);
  if (kind === 'rotate') return ['stageRotate'];
  const [tile, place] = [name(tiles[0]), placeOf(tiles[0])];
  if (tiles.length === 1)
    return [kind === 'place' ? 'stagePlace' : 'stagePark', { tile, ...place }];
  const [other, otherPlace] = [name(tiles[1]), placeOf(tiles[1])];
  const way = wayFrom(otherPlace, place);
  if (kind === 'line-up') return ['stageLineUp', { tile, other, side: [SIDES[way]] }];
  if (kind === 'free') return [cureOf(stage), { tile, other, way: [WAYS[way]] }];
  // The blank is where the second tile came from.
  const otherWay = WAYS[wayFrom(placeOf(0), otherPlace)];
  return ['stageTurnIn', { tile, other, way: [WAYS[way]], otherWay: [otherWay] }];
}
