// All of a puzzle but its board: where the tiles belong, what they show, and what counts as a move.
import type { Alike, Board, Goal, GoalName, Metric } from '../../api/index.ts';
import { type LabelList, readLabels } from '../../api/text/labels.ts';
import { alikeOf } from '../../svg/alike.ts';
import { oneOf, text } from './settings.ts';

export type WantedGoal = GoalName | Board;

export const DEFAULT_GOAL = 'blank-last';
export const RULE_NAMES = ['goal', 'labels', 'alike', 'metric', 'image'] as const;

type RuleName = (typeof RULE_NAMES)[number];

export interface Rules {
  readonly goal: WantedGoal;
  /** The goal that was asked for last. It takes the place of `goal` as soon as a board fits it. */
  readonly waitingGoal?: WantedGoal;
  /** Tiles with one label are alike. */
  readonly labels?: LabelList;
  /** More that are alike, whatever they show. `optionsOf` has both kinds together. */
  readonly alike?: Alike;
  /** Undefined for single tiles, as in the API. */
  readonly metric?: 'multi-tile';
  readonly image?: string;
  /** The rules that nobody chose: they came with this board, and go with it. */
  readonly temporary: readonly RuleName[];
}

export const PLAIN: Rules = { goal: DEFAULT_GOAL, temporary: [] };

/** What is chosen is temporary no longer. */
export const choose = (rules: Rules, chosen: Partial<Rules>): Rules => ({
  ...rules,
  temporary: rules.temporary.filter((name) => !(name in chosen)),
  ...chosen,
});

export function withoutTemporary(rules: Rules, names: readonly RuleName[] = RULE_NAMES): Rules {
  const going = names.filter((name) => rules.temporary.includes(name));
  return choose(rules, Object.fromEntries(going.map((name) => [name, PLAIN[name]])));
}

/** A goal that came with a board of plain numbers stands in the text box with it, to be kept or struck out. */
export const isGoalInBox = ({ temporary, labels }: Rules): boolean =>
  !labels && `${temporary}` === 'goal';

/** Reads each rule that needs no board. Null asks for the default. */
export const READ_RULE = {
  metric(given: unknown): Rules['metric'] {
    const metric = oneOf('single-tile', 'multi-tile')(given, 'metric');
    return metric === 'multi-tile' ? metric : undefined;
  },
  image: (given: unknown) => text(given, 'image') ?? undefined,
  labels: readLabels,
  temporary: (given: unknown) => RULE_NAMES.filter((name) => `${given}`.includes(name)),
};

/** What the API needs to know of a puzzle, besides its board. */
export interface PuzzleOptions {
  goal: Goal;
  metric?: Metric;
  alike?: Alike;
}

export function optionsOf(
  puzzle: Pick<Rules, 'labels' | 'alike' | 'metric'> & { goalRows: Goal },
): PuzzleOptions {
  const { goalRows, metric } = puzzle;
  const alike = alikeOf(puzzle.labels, puzzle.alike);
  return { goal: goalRows, ...(metric && { metric }), ...(alike && { alike }) };
}
