// The ways between a game that is looked back on and the solutions that branch off it.
import { button, html, setEnabled, setText } from '../../shared/dom.ts';
import type { Say } from '../../shared/strings.ts';
import type { Act } from '../model/actions.ts';
import { isAnswerHidden, isFinished, type Loaded, mustReview } from '../model/model.ts';

export class ReviewBar {
  readonly node = html('div', { class: 'buttons tools review', part: 'controls' });
  /** One button leads out and back, so that it keeps the focus. */
  readonly #branch: HTMLElement;
  readonly #leave: HTMLElement;
  #other: 'game' | number = 'game';

  constructor(
    act: Act,
    private readonly say: Say,
  ) {
    this.#branch = button('branch', () => act('review', this.#other));
    this.#leave = button('leaveReview', () => act('review', null));
    this.node.append(this.#branch, this.#leave);
  }

  render(model: Loaded): void {
    const { review, step } = model.state;
    const isOnGame = review === 'game';
    this.node.hidden = review === null;
    this.#other = isOnGame ? step : 'game';
    this.#branch.hidden = isOnGame && isAnswerHidden(model);
    setEnabled(this.#branch, !(isOnGame && isFinished(model)));
    setText(this.#branch, this.say(isOnGame ? 'betterWay' : 'backToGame'));
    this.#leave.hidden = !isOnGame || mustReview(model);
    setText(this.#leave, this.say('leaveReview'));
  }
}
