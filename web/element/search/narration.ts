// A step in words and numbers: its sentence, its counts, and the line of the program that it is at.

import { DIRECTION_LETTERS, directionIn } from '../../api/directions.ts';
import type { Expansion, FrontierEntry, Neighbour } from '../../api/index.ts';
import { DIRECTIONS } from '../../engine/abi.ts';
import { countOf, type Say, type Strings, type Values } from '../shared/strings.ts';
import type { MoveNotation } from '../types.ts';
import { deepens, isInformed, type Method, proves, USUAL_ORDER } from './method.ts';
import type { Recorded } from './recording.ts';
import type { Scene } from './scene.ts';

/** The search after `count` expansions. */
export interface Moment {
  readonly method: Method;
  readonly recorded: Recorded;
  readonly count: number;
  readonly scene: Scene;
}

// Every program has these lines. The last ends the search, or the round.
const LINES = { begin: 0, take: 2, test: 3, add: 4, last: 5 };

// The start's estimate, until the search has been recorded.
const UNKNOWN = -1;

const HEURISTIC_KEYS = {
  misplaced: 'misplaced',
  manhattan: 'manhattan',
  'linear-conflict': 'linearConflict',
} as const;

export const sayHeuristic = (say: Say, heuristic: Method['heuristic']): string =>
  say(typeof heuristic === 'string' ? HEURISTIC_KEYS[heuristic] : 'ownHeuristic');

/** Tells of an unusual `order` or `ties`, which change the counts and have no picker. */
export function sayConventions(say: Say, { order, ties }: Method, notation: MoveNotation): string {
  const directions = [...order]
    .map((letter) => say(directionIn(notation, DIRECTIONS[DIRECTION_LETTERS.indexOf(letter)])))
    .join(', ');
  const key = notation === 'blank-directions' ? 'blankOrder' : 'tileOrder';
  return [
    order !== USUAL_ORDER && say(key, { directions }),
    ties === 'oldest' && say('oldestFirst'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The reader's estimates may be fractions. */
const rounded = (value: number): number =>
  Number.isInteger(value) ? value : Number(value.toFixed(2));

function termsOf(say: Say, { weight }: Method, { depth, estimate }: Omit<FrontierEntry, 'board'>) {
  const written = (value: number) => say('number', { count: rounded(value) });
  return {
    depth: written(depth),
    estimate:
      weight > 1 ? `${say('number', { count: weight })}×${written(estimate)}` : written(estimate),
    sum: written(depth + weight * estimate),
  };
}

/** What a board is ordered or bounded by. */
export function sayRank(say: Say, method: Method, entry: Waiting): string {
  const terms = termsOf(say, method, entry);
  if (entry.estimate === UNKNOWN) return say('waitingDepth', terms);
  if (entry.fromGoal) return say('waitingFromGoal', terms);
  if (method.algorithm === 'greedy') return say('waitingEstimate', terms);
  return isInformed(method)
    ? `${terms.depth} + ${terms.estimate}${method.weight > 1 ? '\n' : ' '}=\u00a0${terms.sum}`
    : say('waitingDepth', terms);
}

type Waiting = FrontierEntry & { fromGoal?: boolean };
type Telling = [key: keyof Strings, line: number, values?: Values];

function tellEnding({ method, recorded: { ending, steps }, count }: Moment): Telling | null {
  if (count < steps.length) return null;
  if (ending === 'found') return [proves(method) ? 'searchFound' : 'searchArrived', LINES.test];
  if (ending === 'capped') return ['searchCapped', LINES.take, { count }];
  if (ending === 'failed') return null;
  const boards = new Set(steps.map(({ board }) => `${board}`)).size;
  const key = method.algorithm === 'bidirectional' ? 'sidesExhausted' : 'searchExhausted';
  return [key, LINES.last, { count: boards }];
}

function tellDeepening(
  say: Say,
  { method, recorded, scene }: Moment,
  { id, depth }: Expansion,
): Telling {
  const kind = isInformed(method) ? 'idastar' : 'iddfs';
  if (id === 0) return ['idastarRestart', LINES.add];
  if (depth === 0)
    return ['boundRaised', LINES.last, { before: rounded(recorded.steps[id - 1].bound ?? 0) }];
  if (scene.retreat.length)
    return [`${kind}Back`, LINES.take, countOf(say, scene.retreat.length - 1)];
  return [`${kind}Step`, LINES.add];
}

function tellStep(say: Say, moment: Moment, step: Expansion): Telling {
  const { method, scene } = moment;
  if (deepens(method)) return tellDeepening(say, moment, step);
  if (scene.meeting) {
    const { id, length } = scene.meeting;
    return id === step.id
      ? ['sidesMeet', LINES.test, countOf(say, length)]
      : ['sidesJoined', LINES.test, { left: length - step.depth }];
  }
  const has = (kind: Neighbour['outcome']) =>
    step.neighbours.some(({ outcome }) => outcome === kind);
  if (has('shorter')) return ['astarShorter', LINES.add];
  const { algorithm } = method;
  const key =
    algorithm !== 'bidirectional'
      ? (`${algorithm}Step` as const)
      : step.fromGoal
        ? 'goalSideStep'
        : 'bfsStep';
  return [key, has('new') ? LINES.add : LINES.take];
}

export function narrate(say: Say, moment: Moment): { sentence: string; line: number } {
  const { method, recorded, count, scene } = moment;
  const step: Expansion | undefined = recorded.steps[count - 1];
  if (!recorded.steps.length)
    return { sentence: recorded.ending === 'failed' ? '' : say('working'), line: LINES.begin };
  if (!step) {
    return {
      sentence: say(scene.fates.size > 1 ? 'bidirectionalStart' : 'searchStart'),
      line: LINES.begin,
    };
  }
  const [key, line, values] = tellEnding(moment) ?? tellStep(say, moment, step);
  const tally = (kind: Neighbour['outcome']) =>
    step.neighbours.filter(({ outcome }) => outcome === kind).length;
  const sentence = say(key, {
    ...termsOf(say, method, step),
    count,
    bound: rounded(step.bound ?? 0),
    fresh: tally('new'),
    seen: tally('seen'),
    shorter: tally('shorter'),
    cut: tally('cut'),
    ...values,
  });
  return { sentence, line };
}

export function countsOf({
  method,
  recorded: { steps },
  count,
  scene,
}: Moment): [keyof Strings, number][] {
  const roots = scene.fates.size;
  const { depth = 0, frontier = roots, visited = roots } = steps[count - 1] ?? {};
  const { estimate = 0, bound } = steps[count - 1] ?? steps[0] ?? {};
  const counts: [keyof Strings, number, isShown: boolean][] = [
    ['depth', depth, true],
    ['estimate', estimate, isInformed(method)],
    ['sum', depth + method.weight * estimate, method.algorithm.endsWith('star')],
    ['frontier', frontier, true],
    ['visited', visited, !deepens(method)],
    ['bound', bound ?? 0, deepens(method)],
  ];
  // The start's estimate and bound come with its expansion.
  const isKnown = (key: string) => steps.length > 0 || !/estimate|sum|bound/.test(key);
  return counts
    .filter(([key, , isShown]) => isShown && isKnown(key))
    .map(([key, value]) => [key, rounded(value)]);
}

/** The head of the frontier. */
export function waitingOf({
  recorded: { steps },
  count,
  scene: { fates, meeting },
}: Moment): Waiting[] {
  const nodes = [...fates.keys()];
  if (!count) return nodes.map((root) => ({ ...root, estimate: steps[0]?.estimate ?? UNKNOWN }));
  const ofGoal = meeting
    ? []
    : nodes.filter((node) => node.fromGoal && fates.get(node) === 'frontier');
  const boards = new Set(ofGoal.map(({ board }) => `${board}`));
  return steps[count - 1].next.map((entry) => ({
    ...entry,
    fromGoal: boards.has(`${entry.board}`),
  }));
}
