// A method's moves, by stage. Each stage says what it is for, and the present one shows its moves.
import {
  ARROWS,
  button,
  hasModifier,
  html,
  setChildren,
  setEnabled,
  setText,
  takeKey,
} from '../../shared/dom.ts';
import { type MoveStyle, type Say, sayMove } from '../../shared/strings.ts';
import { same } from '../../shared/values.ts';
import type { Act } from '../model/actions.ts';
import { aimsOf, type Staged, stageAt } from '../model/by-hand.ts';
import { sayAim } from './aims.ts';

export interface StagesOnShow {
  solution: Staged;
  step: number;
  /** Without the list there are only the buttons. */
  isListed: boolean;
  style: MoveStyle;
}

export class StageList {
  readonly #count = html('span', { class: 'counter' });
  readonly #list = html('ol', { part: 'moves', tabindex: 0 });
  readonly #moves = html('div', { class: 'stage-moves' });
  readonly #legend = html('p', { class: 'note legend' });
  readonly #previous: HTMLElement;
  readonly #next: HTMLElement;
  readonly node = html('div', { class: 'stages', part: 'stages' });
  #shown?: StagesOnShow;

  constructor(
    private readonly act: Act,
    private readonly say: Say,
  ) {
    this.#previous = button('previousStage', () => this.#goByStage(-1));
    this.#next = button('nextStage', () => this.#goByStage(1));
    this.node.append(
      html('div', { class: 'buttons', part: 'controls' }, this.#count, this.#previous, this.#next),
      this.#list,
      this.#legend,
    );
    this.#list.onclick = ({ target }) => {
      const step = (target as Element).closest<HTMLElement>('[data-step]')?.dataset.step;
      if (step) act('seek', Number(step));
    };
    this.#list.onkeydown = (event) => {
      const [down, right] = ARROWS[event.key] ?? [];
      const { solution, step } = this.#shown as StagesOnShow;
      const ends: Record<string, number> = { Home: 0, End: solution.length };
      if (hasModifier(event) || !(down || right || event.key in ends)) return;
      takeKey(event);
      if (down) this.#goByStage(down);
      else act('seek', right ? step + right : ends[event.key]);
    };
  }

  #goByStage(way: number): void {
    const { solution, step } = this.#shown as StagesOnShow;
    const { stages, length } = solution;
    const stage =
      way > 0
        ? stages.find(({ start }) => start > step)
        : stages.findLast(({ start }) => start < step);
    this.act('seek', stage?.start ?? (way > 0 ? length : 0));
  }

  #wordAll({ solution, style }: StagesOnShow, isSame: boolean): void {
    const items = aimsOf(solution).map((aim) =>
      html(
        'li',
        { 'data-step': aim.start },
        html('p', {}, sayAim(this.say, aim, style)),
        html('span', { class: 'note' }, this.say('stageLength', { count: aim.length })),
      ),
    );
    this.#moves.remove();
    if (isSame) setChildren(this.#list, items);
    else this.#list.replaceChildren(...items);
  }

  render(shown: StagesOnShow): void {
    const { say } = this;
    const { solution, step, isListed } = shown;
    const last = this.#shown;
    this.#shown = shown;
    const total = solution.stages.length;
    const index = Math.min(stageAt(solution, step), total - 1);
    setText(this.#count, say('stageProgress', { stage: index + 1, total }));
    setText(this.#previous, say('previousStage'));
    setText(this.#next, say('nextStage'));
    setEnabled(this.#previous, step > 0);
    setEnabled(this.#next, step < solution.length);
    this.#list.hidden = this.#legend.hidden = !isListed;
    setText(this.#legend, say('marksHelp'));
    this.#list.ariaLabel = say('stageList');
    if (isListed) this.#renderList(shown, index, last?.isListed ? last : undefined);
  }

  /** `last` is what the list holds so far. */
  #renderList(shown: StagesOnShow, index: number, last?: StagesOnShow): void {
    const { say } = this;
    const { solution, step, style } = shown;
    const [isSame, hasStepped] = [solution === last?.solution, step !== last?.step];
    const first = this.#list.firstChild;
    // A 20x20 has hundreds of sentences, which a playback must not word again at every step.
    if (!isSame || !hasStepped || !same(style, last?.style)) this.#wordAll(shown, isSame);

    const { start, length } = solution.stages[index];
    const moves = solution.moves.slice(start, start + length).map((move, at) => {
      const own = start + at + 1;
      const kind = own === step ? 'last' : own < step ? 'played' : '';
      return html('span', { class: kind, 'data-step': own }, sayMove(say, move, style));
    });
    this.#moves.replaceChildren(...moves);
    const item = this.#list.children[index] as HTMLElement;
    this.#list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    item.setAttribute('aria-current', 'step');
    item.append(this.#moves);
    if (!hasStepped && first === this.#list.firstChild) return;
    // Not scrollIntoView, which would move the host's page too. The next move goes before the sentence.
    const due = moves[Math.min(step - start, length - 1)];
    const lowest = due.offsetTop + due.offsetHeight + 4 - this.#list.clientHeight;
    this.#list.scrollTop = Math.max(item.offsetTop, step > start ? lowest : 0);
  }
}
