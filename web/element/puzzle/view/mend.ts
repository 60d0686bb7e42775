// Why a board has no solution, and the ways out.
import { explain, type GoalName } from '../../../api/index.ts';
import { button, html, setText } from '../../shared/dom.ts';
import type { Puzzle } from '../../shared/settings.ts';
import type { Say } from '../../shared/strings.ts';

const GOAL_KEYS = {
  'blank-last': 'goalBlankLast',
  'blank-first': 'goalBlankFirst',
  spiral: 'goalSpiral',
} as const;

export interface MendActions {
  swapTiles(a: number, b: number): void;
  setGoal(goal: GoalName): void;
}

export class Mend {
  readonly #reason = html('p');
  readonly #ways = html('div', { class: 'buttons' });
  readonly node = html('div', { class: 'mend' }, this.#reason, this.#ways);
  #shown = '';

  constructor(
    private readonly actions: MendActions,
    private readonly say: Say,
  ) {}

  get reason(): string {
    return this.#reason.textContent ?? '';
  }

  render({ board, goal }: Puzzle, editable: boolean): void {
    const { say, actions } = this;
    const { reason, fix, solvableFor, inversions } = explain(board, { goal });
    setText(this.#reason, say('reason', { reason, inversions }));
    const ways: HTMLElement[] = solvableFor.map((name) =>
      button('goal', () => actions.setGoal(name), say(GOAL_KEYS[name])),
    );
    if (ways.length) ways.unshift(html('span', { class: 'note' }, say('otherGoal')));
    if (fix) {
      const swap = button(
        'swap',
        () => actions.swapTiles(...fix),
        say('swap', { a: fix[0], b: fix[1] }),
      );
      swap.className = 'primary';
      ways.unshift(html('div', { class: 'fix' }, swap));
    }
    this.#ways.hidden = !editable;
    // New buttons would take a keyboard user's focus away.
    const shown = ways.map((way) => way.textContent).join();
    if (shown !== this.#shown) this.#ways.replaceChildren(...ways);
    this.#shown = shown;
  }
}
