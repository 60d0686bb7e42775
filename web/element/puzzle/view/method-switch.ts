// "Fewest moves" or "Like a person".
import type { Method } from '../../../api/index.ts';
import { button, html, setEnabled, setText } from '../../shared/dom.ts';
import type { Say } from '../../shared/strings.ts';
import { entryOnShow, isAnswerHidden, isInGame, type Loaded } from '../model/model.ts';
import type { Handlers } from './handlers.ts';

/** Only where there is a solution, or a hint, for it to change. */
export function offersMethods(model: Loaded): boolean {
  const { settings, state } = model;
  const isChoice = isInGame(model) ? settings.hints !== 0 : state.review !== 'game';
  const hasWay = state.onward.best?.solvable !== false;
  const isInSight = settings.controls === 'full' && !isAnswerHidden(model) && !entryOnShow(model);
  return isChoice && hasWay && isInSight;
}

export class MethodSwitch {
  readonly node = html('div', { class: 'switch', part: 'controls', role: 'group' });
  readonly #caption = html('span', { class: 'note', 'aria-hidden': 'true' });
  readonly #fewest: HTMLElement;
  readonly #byHand: HTMLElement;
  /** The last that was chosen, which may be the host's. */
  #method: Method = 'rows';

  constructor(
    { set }: Handlers,
    private readonly say: Say,
  ) {
    this.#fewest = button('fewestMoves', () => set({ method: null }));
    this.#byHand = button('likePerson', () => set({ method: this.#method }));
    this.node.append(this.#caption, this.#fewest, this.#byHand);
  }

  render(model: Loaded): void {
    const { method, puzzle } = model.state;
    const isForHints = isInGame(model);
    this.#method = model.settings.method ?? this.#method;
    this.node.ariaLabel = this.say(isForHints ? 'hintWay' : 'solutionWay');
    // Beside a solution, the switch speaks for itself.
    setText(this.#caption, isForHints ? this.say('hintWay') : '');
    setText(this.#fewest, this.say('fewestMoves'));
    setText(this.#byHand, this.say(puzzle.metric ? 'likePersonInSlides' : 'likePerson'));
    setEnabled(this.#byHand, !puzzle.metric);
    this.#fewest.setAttribute('aria-pressed', `${!method}`);
    this.#byHand.setAttribute('aria-pressed', `${!!method}`);
  }
}
