// What a pick under "Only these tiles matter" makes of `alike`. Tiles that are not picked are free:
// they are in the blank's group. This file knows no DOM.
import type { PuzzleState } from '../../../element/index.ts';
import type { Page } from '../page.ts';

const groupsIn = ({ alike }: PuzzleState): number[][] =>
  alike?.split(';').map((group) => group.trim().split(' ').map(Number)) ?? [];

const twinsIn = (state: PuzzleState) => groupsIn(state).filter((group) => !group.includes(0));

/** The tiles, with all that are alike with any of them by a label or a group. */
function withTwins(tiles: number[], { labels }: PuzzleState, groups: number[][]): number[] {
  const names = labels?.split(' ') ?? [];
  const all = new Set(tiles);
  for (const tile of all) {
    for (const [index, name] of names.entries()) if (name === names[tile - 1]) all.add(index + 1);
    for (const twin of groups.find((group) => group.includes(tile)) ?? []) all.add(twin);
  }
  return [...all];
}

/** With the blank, or none at all. */
export function freeTilesIn(state: PuzzleState): number[] {
  const free = withTwins([0], state, groupsIn(state));
  return free.length > 1 ? free : [];
}

/** The blank's group swallows twins, so those are looked up in the step before the first pick. */
function allTwins({ puzzle, history }: Page): number[][] {
  let first = puzzle;
  for (const step of history.past.toReversed()) {
    const isSamePuzzle = step.alike === first.alike || step.board === first.board;
    if (!isSamePuzzle || !groupsIn(first).flat().includes(0)) break;
    first = step;
  }
  const free = groupsIn(puzzle).find((group) => group.includes(0));
  const swallowed = twinsIn(first).filter((group) => group.every((tile) => free?.includes(tile)));
  return [...twinsIn(puzzle), ...swallowed];
}

const shapeIn = ({ board }: PuzzleState) => board?.replace(/\d/g, '');

/** All picked is the same puzzle as none picked, so only the step that led here tells them apart. */
function isAllPicked({ puzzle, history, alikeBeforeAllPicked }: Page): boolean {
  const steps = [...history.past, puzzle];
  const at = steps.findLastIndex(
    (step) => step.alike !== puzzle.alike || shapeIn(step) !== shapeIn(puzzle),
  );
  const [before, after] = [steps[at], steps[at + 1]];
  if (!before?.alike || before.board !== after.board) return false;
  const hasGrownToTwins = !!after.labels && after.labels !== before.labels;
  return hasGrownToTwins || before.alike === alikeBeforeAllPicked;
}

/** Of the `tiles` that there are besides the blank. */
export function pickedOf(page: Page, tiles: number[]): number[] {
  const free = freeTilesIn(page.puzzle);
  return free.length || isAllPicked(page) ? tiles.filter((tile) => !free.includes(tile)) : [];
}

/**
 * `alike` once a tile is picked or put back. Twins go together, since either may stand in for the
 * other. With none picked, all matter.
 */
export function alikeAfterPick(page: Page, tiles: number[], tile: number): number[][] {
  const twins = allTwins(page);
  const toggled = withTwins([tile], page.puzzle, twins);
  const picked = pickedOf(page, tiles);
  const free = tiles.filter((one) => picked.includes(one) === toggled.includes(one));
  if (free.length === tiles.length) return twins;
  return [[0, ...free], ...twins.filter(([one]) => !free.includes(one))];
}
