// Tiles that may take each other's places, as a picture and an element take them.
import { badOption } from '../api/errors.ts';
import { type Alike, goalBoard, isSolved } from '../api/index.ts';
import { type LabelList, listOf } from '../api/text/labels.ts';

/** One spelling for one meaning: in rising order, and undefined where no two tiles are alike. */
function tidied(groups: Alike): Alike | undefined {
  const alike = groups
    .filter((group) => group.length > 1)
    .map((group) => [...group].sort((a, b) => a - b))
    .sort(([a], [b]) => a - b);
  return alike.length ? alike : undefined;
}

/** Takes the API's option, or text such as `1 2; 0 5 6`, for a board of this shape. */
export function readAlike(given: unknown, rows: number, cols: number): Alike | undefined {
  if (given === undefined || given === null) return undefined;
  if (typeof given === 'string' && /[^\d\s,;]/.test(given))
    throw badOption('alike', 'groups of tile numbers, such as "1 2; 0 5 6"', given);
  const alike =
    typeof given === 'string'
      ? given.split(';').map((group) => listOf('alike', group).map(Number))
      : (given as Alike);
  isSolved(goalBoard(rows, cols), { alike }); // which refuses what a search would
  return tidied(alike);
}

export const writeAlike = (alike: Alike): string =>
  alike.map((group) => group.join(' ')).join('; ');

/** All that is alike, by equal labels or by `named` groups. Groups that share a tile become one. */
export function alikeOf(labels: LabelList, named: Alike = []): Alike | undefined {
  const byLabel = new Map<string, number[]>();
  for (const [index, label] of labels?.entries() ?? [])
    byLabel.set(label, [...(byLabel.get(label) ?? []), index + 1]);
  let groups = [...byLabel.values()];
  for (const group of named) {
    const tiles = new Set(group);
    const meets = (other: number[]) => other.some((tile) => tiles.has(tile));
    const joined = new Set([...group, ...groups.filter(meets).flat()]);
    groups = [...groups.filter((other) => !meets(other)), [...joined]];
  }
  return tidied(groups);
}

/** The blank's group, which leads with the blank. Its tiles may end wherever the others leave room. */
export const freeTilesOf = (alike?: Alike): readonly number[] =>
  alike?.find(([least]) => least === 0) ?? [];

/** For each tile, the least of its group. So it is 0 for a free tile. */
export function kindsOf(cells: number, alike: Alike = []): number[] {
  const kinds = Array.from({ length: cells }, (_, tile) => tile);
  for (const group of alike) for (const tile of group) kinds[tile] = group[0];
  return kinds;
}

/** Whether a tile is at home in the cell where the goal has `owner`. A free tile has no home. */
export const isHomeOf = (kinds: number[], tile: number, owner: number): boolean =>
  kinds[tile] > 0 && kinds[tile] === kinds[owner];
