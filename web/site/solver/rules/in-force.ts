// Whatever makes the puzzle other than the plain numbered one, each with the edit that takes it off.
import type { PuzzleEdit } from '../../../element/index.ts';
import type { Page } from '../page.ts';
import { freeTilesIn } from './free-tiles.ts';

const GOALS: Record<string, string> = {
  'blank-first': 'Goal: blank first',
  spiral: 'Goal: spiral',
};

export type Rule = [name: string, takeOff: PuzzleEdit];

function nameOfLabels(labels: string[]): string {
  if (new Set(labels).size === labels.length) return 'Labels';
  return /\D/.test(labels.join('')) ? 'Labels, with twins' : 'Twins may swap';
}

export function rulesInForce({ puzzle, image }: Page): Rule[] {
  const { goal, waitingGoal, labels, alike, metric } = puzzle;
  const goalName = goal ? (GOALS[goal] ?? 'Custom goal') : waitingGoal && 'A goal waits';
  const rules: (Rule | '' | null | undefined)[] = [
    goalName && [goalName, { goal: 'blank-last' }],
    labels && [nameOfLabels(labels.split(' ')), { labels: null }],
    alike && [
      freeTilesIn(puzzle).length ? 'Only some tiles matter' : 'Twins may swap',
      { alike: null },
    ],
    metric && ['Counted in pushes', { metric: 'single-tile' }],
    image && ['Picture', { image: null }],
  ];
  return rules.filter((rule) => !!rule);
}
