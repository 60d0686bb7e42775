// Checks options. `undefined` always means the default.
import { METHODS, METRICS, NAMED_HEURISTICS, SEARCHES, TIES } from '../engine/abi.ts';
import { badOption, PuzzleError } from './errors.ts';
import { refuseSize } from './grid.ts';
import { checkNames } from './option-names.ts';
import type { SolveSyncOptions } from './types.ts';

const NOTATIONS = ['words', 'tiles', 'tile-directions', 'blank-directions'] as const;

type Rule = [accepts: (value: unknown) => boolean, wanted: string];

const oneOf = (names: readonly unknown[]): Rule => [
  (value) => names.includes(value),
  `one of ${names.join(', ')}`,
];
const wholeFrom = (least: number): Rule => [
  (value) => Number.isInteger(value) && (value as number) >= least,
  `a whole number, ${least} or more`,
];
const amountOf = (unit: string): Rule => [
  (value) => typeof value === 'number' && value >= 0,
  `a number of ${unit}, 0 or more`,
];

const RULES = {
  rows: wholeFrom(1),
  cols: wholeFrom(1),
  moves: wholeFrom(0),
  count: wholeFrom(1),
  goal: [() => true, 'checked against the board'],
  algorithm: oneOf(['auto', ...SEARCHES]),
  method: oneOf(METHODS),
  heuristic: [
    (value) => typeof value === 'function' || NAMED_HEURISTICS.some((name) => name === value),
    `one of ${NAMED_HEURISTICS.join(', ')}, or a function`,
  ],
  weight: [(value) => Number.isFinite(value) && (value as number) >= 1, 'a number, 1 or more'],
  order: [
    (value) => typeof value === 'string' && [...value.toUpperCase()].sort().join('') === 'DLRU',
    "the letters U, D, L and R, each once, such as 'DURL'",
  ],
  ties: oneOf(TIES),
  expansionLimit: wholeFrom(1),
  metric: oneOf(METRICS),
  alike: [
    (value) => Array.isArray(value) && Array.from(value).every(Array.isArray),
    'groups of tiles, such as [[1, 2, 3], [7, 8]]',
  ],
  labels: [() => true, 'checked as they are read'],
  notation: oneOf(NOTATIONS),
  compact: oneOf([true, false]),
  timeLimit: amountOf('milliseconds'),
  memoryLimit: amountOf('bytes'),
  workers: [
    (value) => value === 'auto' || (Number.isInteger(value) && (value as number) >= 1),
    "a whole number, 1 or more, or 'auto'",
  ],
  seed: [
    (value) => typeof value === 'string' || Number.isSafeInteger(value),
    'a whole number or text',
  ],
  onProgress: [(value) => typeof value === 'function', 'a function'],
  reuse: [(value) => typeof value === 'object', 'a solution'],
  signal: [
    (value) => typeof Object(value).addEventListener === 'function' && 'aborted' in Object(value),
    'an AbortSignal',
  ],
} satisfies Record<string, Rule>;

type OptionName = keyof typeof RULES;

export const TRACE_OPTIONS = [
  'goal',
  'cols',
  'algorithm',
  'heuristic',
  'weight',
  'order',
  'ties',
  'timeLimit',
  'memoryLimit',
  'expansionLimit',
] as const;
export const SYNC_OPTIONS = [
  ...TRACE_OPTIONS,
  'metric',
  'alike',
  'method',
  'onProgress',
  'reuse',
] as const;
export const SOLVE_OPTIONS = [...SYNC_OPTIONS, 'signal', 'workers'] as const;

export function checkOption(name: OptionName, value: unknown): void {
  const [accepts, wanted] = RULES[name];
  if (!accepts(value)) throw badOption(name, wanted, value);
}

export function checkOptions<Options extends object>(
  options: Options | undefined,
  allowed: readonly OptionName[],
): Partial<Options> {
  if (options === undefined) return {};
  checkNames(options, allowed, RULES);
  const values = options as Record<string, unknown>;
  for (const name of allowed) if (values[name] !== undefined) checkOption(name, values[name]);
  return options;
}

/** Refuses an option that the algorithm would have to ignore. */
export function checkCombination({
  algorithm = 'auto',
  heuristic,
  weight,
  order,
  ties,
  expansionLimit,
  metric,
  alike,
  method,
}: SolveSyncOptions): void {
  const offered: [
    isGiven: boolean,
    option: OptionName,
    algorithms: readonly string[],
    subject?: string,
  ][] = [
    [weight !== undefined, 'weight', ['astar']],
    [order !== undefined, 'order', SEARCHES],
    [ties !== undefined, 'ties', ['astar', 'greedy']],
    [
      typeof heuristic === 'function',
      'heuristic',
      ['astar', 'idastar', 'greedy'],
      'a heuristic function',
    ],
    [expansionLimit !== undefined, 'expansionLimit', SEARCHES],
    [metric === 'multi-tile', 'metric', ['auto', 'bfs'], 'metric multi-tile'],
    [Boolean(alike?.length), 'alike', ['auto', 'bfs']],
    [method !== undefined, 'method', ['auto']],
  ];
  for (const [isGiven, option, algorithms, subject = option] of offered) {
    if (!isGiven || algorithms.includes(algorithm)) continue;
    const message = `${subject} does not go with algorithm ${algorithm}, only with ${algorithms.join(', ')}`;
    throw new PuzzleError('INVALID_OPTION', message, { option });
  }
  if (method && metric === 'multi-tile') {
    const message = 'method does not go with metric multi-tile, only with single-tile';
    throw new PuzzleError('INVALID_OPTION', message, { option: 'method' });
  }
}

export function checkSize(rows: unknown, cols: unknown): void {
  checkOption('rows', rows);
  checkOption('cols', cols);
  const refusal = refuseSize(rows as number, cols as number);
  if (!refusal) return;
  throw new PuzzleError(
    refusal.code === 'TOO_LARGE' ? 'TOO_LARGE' : 'INVALID_OPTION',
    refusal.message,
  );
}
