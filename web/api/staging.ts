// From the core's record of a method's stages to those of a Solution.
import type { Grid, StageRecord } from '../engine/abi.ts';
import { inEnglish, type Phrase } from './phrases.ts';
import { phraseOf } from './stages.ts';
import type { Stage } from './types.ts';

export function stagesOf(
  { cols, tiles: board }: Grid,
  codes: ArrayLike<number>,
  records: StageRecord[],
): Stage[] {
  const cellOf: number[] = [];
  for (const [cell, tile] of board.entries()) cellOf[tile] = cell;
  const placeOf = (tile: number) => ({
    row: Math.floor(cellOf[tile] / cols) + 1,
    col: (cellOf[tile] % cols) + 1,
  });
  let played = 0;
  return records.map(({ kind, tiles, length }) => {
    const start = played;
    const moved: number[] = [];
    for (; played < start + length; played++) {
      const tile = codes[played] >> 2;
      [cellOf[0], cellOf[tile]] = [cellOf[tile], cellOf[0]];
      moved.push(tile);
    }
    const reason = inEnglish(phraseOf({ kind, tiles, moved }, placeOf, String) as Phrase);
    return { kind, tiles, start, length, reason };
  });
}
