// A game cut at the lines of a method, each part beside the fewest moves that it needed.
import { type Grid, NO_MEMORY, type Request } from '../engine/abi.ts';
import { limitReached } from './assignments.ts';
import { Cursor } from './cursor.ts';
import { codeOf } from './moves.ts';
import { engine } from './runtime.ts';
import type { Move, Split } from './types.ts';
import { planOf } from './work/resume.ts';
import type { Assignment, Outcome } from './work/run.ts';

// Where the ways to choose among alike tiles fill more cells than this, no proof is tried.
const MAX_CHOICE_CELLS = 100_000;

/** The review's time, and its way to spend it. */
export interface Searcher {
  timeLimit: number;
  used(): number;
  search(request: Request, timeLimit: number): Promise<Outcome>;
}

interface Part {
  split: Split;
  /** The number of its line. */
  line: number;
  from: Grid;
  to: Grid;
}

/** The tiles of one kind that the player has brought to its places so far, and the others. */
interface Kind {
  placed: number[];
  spare: number[];
}

const kindIn = ({ alike }: Request, tile: number): number => alike?.[tile] ?? tile;

/** `lines` gives each cell's line, from 1. */
function cut(request: Request, lines: Uint16Array, played: Move[]): Part[] {
  const { board, goal } = request;
  const cellsByLine: number[][] = [];
  for (const [cell, line] of lines.entries()) {
    cellsByLine[line] ??= [];
    cellsByLine[line].push(cell);
  }
  const cursor = new Cursor(board);
  const holds = (cell: number, tile = cursor.grid.tiles[cell]) =>
    Number(kindIn(request, tile) === kindIn(request, goal.tiles[cell]));
  const parts: Part[] = [];
  let index = 0;
  for (const [line, cells] of cellsByLine.entries()) {
    if (!line || !cells) continue;
    const [start, from] = [index, cursor.copy()];
    const counts = (cell: number) => lines[cell] > 0 && lines[cell] <= line;
    let astray = cells.filter((cell) => !holds(cell)).length;
    for (; astray && index < played.length; index++) {
      const { blank } = cursor;
      cursor.play(played[index]);
      if (counts(blank)) astray -= holds(blank);
      if (counts(cursor.blank)) astray += holds(cursor.blank, played[index].tile);
    }
    if (astray) break;
    const length = index - start;
    const tiles = cells.map((cell) => goal.tiles[cell]);
    const split = { tiles, start, length, minimum: length > 1 ? null : length };
    parts.push({ split, line, from, to: cursor.copy() });
  }
  return parts;
}

/** Each way to take `count` of the tiles. The first takes the first of them. */
function* subsetsOf(tiles: number[], count: number): Generator<Set<number>> {
  const places = Array.from({ length: count }, (_, place) => place);
  for (;;) {
    yield new Set(places.map((place) => tiles[place]));
    let last = count - 1;
    while (last >= 0 && places[last] === tiles.length - count + last) last--;
    if (last < 0) return;
    for (let place = places[last] + 1; last < count; last++) places[last] = place++;
  }
}

/**
 * The board once for each way to choose which tiles of a kind are the placed ones, with those taking
 * their numbers. The board as it is comes first. None if there are too many.
 */
function choicesOn(board: Uint16Array, kinds: Kind[]): Uint16Array[] {
  let boards = [board];
  for (const { placed, spare } of kinds) {
    if (!placed.length || !spare.length) continue;
    const earlier = boards;
    boards = [];
    for (const chosen of subsetsOf([...placed, ...spare], placed.length)) {
      if ((boards.length + earlier.length) * board.length > MAX_CHOICE_CELLS) return [];
      const out = placed.filter((tile) => !chosen.has(tile));
      const numbers = board.map((_, tile) => tile);
      for (const [at, tile] of spare.filter((each) => chosen.has(each)).entries()) {
        [numbers[tile], numbers[out[at]]] = [out[at], tile];
      }
      for (const tiles of earlier) boards.push(tiles.map((tile) => numbers[tile]));
    }
  }
  return boards;
}

/**
 * The puzzles whose least minimum is the split's: the tiles of its line and of the earlier ones go
 * where they went, and all others are free. Where a kind has more tiles than places so far, there
 * is one for each choice of them.
 */
function puzzlesOf(
  request: Request,
  lines: Uint16Array,
  { split, line, from, to }: Part,
  played: Move[],
): Request[] {
  const kinds = new Map<number, Kind>();
  const alike = new Uint16Array(lines.length);
  for (const [cell, tile] of to.tiles.entries()) {
    const kind = kindIn(request, tile);
    const isPlaced = lines[cell] > 0 && lines[cell] <= line;
    const { placed, spare } = kinds.get(kind) ?? { placed: [], spare: [] };
    kinds.set(kind, { placed, spare });
    (isPlaced ? placed : spare).push(tile);
    if (isPlaced) alike[tile] = kind;
  }
  const boards = choicesOn(from.tiles, [...kinds.values()]);
  // With the blank in its usual home, the splits of all games share their tables.
  const goal = { ...to, tiles: to.tiles.slice() };
  const home = request.goal.tiles.indexOf(0);
  [goal.tiles[to.tiles.indexOf(0)], goal.tiles[home]] = [to.tiles[home], 0];
  const moves = Uint16Array.from(played.slice(split.start, split.start + split.length), codeOf);
  return boards.map((tiles, index) => ({
    task: 'solve',
    board: { ...from, tiles },
    goal,
    alike: alike.some((kind, tile) => kind !== tile) ? alike : undefined,
    memoryLimit: request.memoryLimit,
    plan: index ? undefined : { board: from, moves, lowerBound: 0 },
  }));
}

/** Searches the puzzles that could still give a shorter way. Once none can, the split has its minimum. */
async function prove(split: Split, puzzles: Request[], searcher: Searcher, time: number) {
  const end = searcher.used() + time;
  const lengthOf = ({ plan }: Request) => plan?.moves.length ?? Infinity;
  let best = puzzles.reduce((least, puzzle) => Math.min(least, lengthOf(puzzle)), Infinity);
  const isOpen = ({ plan }: Request) => (plan?.lowerBound ?? 0) < best;
  // Of many, most are ruled out at a glance.
  for (const isGlance of puzzles.length > 1 ? [true, false] : [false]) {
    for (const puzzle of puzzles) {
      const left = end - searcher.used();
      if (left <= 0 || !isOpen(puzzle)) continue;
      const outcome = await searcher.search(puzzle, isGlance ? 0 : left);
      puzzle.plan = planOf(puzzle.board, outcome) ?? puzzle.plan;
      best = Math.min(best, lengthOf(puzzle));
    }
  }
  if (puzzles.length && !puzzles.some(isOpen)) split.minimum = best;
}

/** `whole` has a method, and `played` are its legal slides. */
export async function splitsOf(
  whole: Assignment,
  played: Move[],
  searcher: Searcher,
): Promise<Split[]> {
  const { request } = whole;
  const lines = engine().lines(request);
  if (!lines) throw limitReached(whole, NO_MEMORY, 'before the splits were known');
  const parts = cut(request, lines, played);
  const rest = () => searcher.timeLimit - searcher.used();
  const begun = new Map<Part, Request[]>();
  // The last are the easiest, and what they leave of their share goes to the others. The second
  // round is for those that a hard one kept short.
  for (let round = 0; round < 2; round++) {
    const open = parts.filter(({ split }) => split.minimum === null);
    for (let part = open.pop(); part && rest() > 0; part = open.pop()) {
      const puzzles = begun.get(part) ?? puzzlesOf(request, lines, part, played);
      begun.set(part, puzzles);
      await prove(part.split, puzzles, searcher, rest() / (open.length + 1));
    }
  }
  return parts.map(({ split }) => split);
}
