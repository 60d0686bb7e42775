// The goal, behind a disclosure, at a size that keeps its numbers legible.
import { freeTilesOf } from '../../svg/alike.ts';
import { longestOf } from '../../svg/labels.ts';
import { html, setText, setVariables } from './dom.ts';
import { miniBoard } from './mini-board.ts';
import type { Puzzle } from './puzzle.ts';
import { DEFAULT_GOAL, optionsOf } from './rules.ts';
import { type Say, sayAlike } from './strings.ts';
import { shapeOf } from './values.ts';

export const GOAL_KEYS = {
  'blank-last': 'goalBlankLast',
  'blank-first': 'goalBlankFirst',
  spiral: 'goalSpiral',
} as const;

export class GoalView {
  readonly #name = html('span');
  readonly #remark = html('span', { class: 'remark' });
  readonly #figure = html('figure');
  readonly #groups = html('p', { class: 'note groups' });
  readonly node = html(
    'details',
    { class: 'goal', part: 'goal' },
    html('summary', { class: 'note' }, this.#name, ' ', this.#remark),
    this.#figure,
    this.#groups,
  );
  #offered = false;
  #shown: unknown[] = [];

  constructor(private readonly say: Say) {}

  /** `offered` opens it unasked. The reader can still open or close it. */
  render(puzzle: Puzzle, offered = false): void {
    const { say } = this;
    const { goal, goalRows, labels, waitingGoal } = puzzle;
    if (offered !== this.#offered) this.node.open = this.#offered = offered;
    this.node.classList.toggle('offered', offered);
    // Even while it is folded, a reader must see that the goal is not the usual one.
    const name = say(typeof goal === 'string' ? GOAL_KEYS[goal] : 'goalCustom');
    setText(this.#name, goal === DEFAULT_GOAL ? say('goal') : `${say('goal')}: ${name}`);
    const [rows, cols] = waitingGoal ? shapeOf(waitingGoal) : [];
    const { alike } = optionsOf(puzzle);
    const free = freeTilesOf(alike);
    const twins = sayAlike(
      say,
      alike?.filter((group) => group !== free),
      labels,
    );
    const remarks = [
      free.length && say('goalFree'),
      twins.length && say('goalAlike'),
      rows && cols && say('goalWaits', { rows, cols }),
    ];
    setText(this.#remark, remarks.filter(Boolean).join(' '));
    setText(this.#groups, twins.join('\n'));
    this.#groups.hidden = !twins.length;

    const shown = [goalRows, labels, say('board'), say('blank'), say('freeTiles')];
    if (shown.every((value, index) => value === this.#shown[index])) return;
    this.#shown = shown;
    setVariables(this.#figure, {
      most: Math.max(...shapeOf(goalRows)) * (longestOf(labels) > 3 ? 2.5 : 1),
    });
    this.#figure.replaceChildren(miniBoard(say, goalRows, undefined, labels, free));
  }
}
