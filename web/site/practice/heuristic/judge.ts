// Runs a `heuristic` on every 3x3 board, and says how it did.
import type { Board } from '../../../api/index.ts';
import { readBoard, readFields, readNumber, readOutcome, readText } from '../run/messages.ts';
import type { Call } from '../run/program.ts';
import { type Attempt, supervise, type Trial } from '../run/supervise.ts';
import worker from './heuristic-worker.ts?inline';
import { RACE_BOARDS, type Race, raceOn, type Work } from './races.ts';

export const SOLVABLE_BOARDS = 181_440;

export interface Estimated {
  board: Board;
  estimate: number;
}

export interface Check {
  overestimate: (Estimated & { minimum: number }) | null;
  /** Two boards a move apart whose estimates differ by more than 1. */
  jump: [Estimated, Estimated] | null;
}

export interface Verdict extends Trial {
  calls: number;
  /** The board that the program was on when it was stopped, where that is known. */
  pending: Board | null;
  /** The call that gave no estimate, or changed its input. */
  fault: (Call & { board: Board }) | null;
  check: Check | null;
  races: Race[];
}

const read3x3 = (tiles: unknown): Board | null => readBoard(tiles, Slidewise.goalBoard(3, 3));

function readEstimated(data: unknown): Estimated | null {
  const { tiles, estimate } = readFields(data);
  const board = read3x3(tiles);
  return board && { board, estimate: readNumber(estimate) };
}

function readCheck(step: Record<string, unknown>): Check {
  const [over, from, to] = [step.overestimate, step.from, step.to].map(readEstimated);
  return {
    overestimate: over && { ...over, minimum: readNumber(readFields(step.overestimate).minimum) },
    jump: from && to && [from, to],
  };
}

function readFault({ tiles, outcome, modified }: Record<string, unknown>): Verdict['fault'] {
  const board = read3x3(tiles);
  return board && { board, outcome: readOutcome(outcome), modified: readText(modified) || null };
}

export async function judge(attempt: Attempt): Promise<Verdict> {
  const input = RACE_BOARDS.map((text) => Slidewise.parseBoard(text));
  const found: Omit<Verdict, keyof Trial | 'races'> = {
    calls: 0,
    pending: null,
    fault: null,
    check: null,
  };
  const searches: Work[] = [];
  const run = await supervise(attempt, { worker, input }, (step) => {
    if (step.kind === 'progress') {
      found.calls = readNumber(step.calls) || 0;
      found.pending = read3x3(step.tiles);
    }
    if (step.kind === 'fault') found.fault = readFault(step);
    if (step.kind === 'checked') found.check = readCheck(step);
    if (step.kind === 'searched' && searches.length < input.length) {
      searches.push({ expanded: readNumber(step.expanded), length: readNumber(step.length) });
    }
    const checked = Math.min(Math.max(found.calls, 0) / SOLVABLE_BOARDS, 1);
    attempt.onProgress?.((checked * input.length + searches.length) / (2 * input.length));
  });
  const raced = found.check && !found.fault ? input : [];
  const races = raced.map((board, index) => raceOn(board, searches[index] ?? null));
  return { ...run, ...found, races: await Promise.all(races) };
}
