// The answer in words. Only a proven number is ever called the minimum.
import type { Solution } from '../../../api/index.ts';
import { button, html, setText } from '../../shared/dom.ts';
import { countOf, type Say, type Strings, type Values } from '../../shared/strings.ts';
import type { Game } from '../model/game.ts';

export type StatusAction = 'cancel' | 'searchLonger' | 'useShorter';

export interface Wording {
  headline: [key: keyof Strings, values: Values];
  note: string;
  action?: StatusAction;
}

function finish(say: Say, { step, solution, answer }: Game): string {
  const values = {
    ...countOf(say, step),
    minimum: solution?.length ?? 0,
    lowerBound: answer.lowerBound,
  };
  if (step === answer.lowerBound) return say('finishedPerfect', values);
  return say(solution?.optimal ? 'finished' : 'finishedUnproven', values);
}

function needed(say: Say, onward: Solution | null): string {
  return onward
    ? say(onward.optimal ? 'needed' : 'neededAtMost', { count: onward.length })
    : say('working');
}

export function wordingOf(say: Say, game: Game): Wording {
  const { solution, answer } = game;
  if (solution?.solvable === false)
    return { headline: ['unsolvable', { count: -1 }], note: say('unsolvableNote') };
  if (game.played) {
    const note = game.isFinished ? finish(say, game) : needed(say, game.onward.best);
    return { headline: ['made', countOf(say, game.step)], note };
  }
  const values = {
    ...countOf(say, solution?.length ?? answer.lowerBound),
    lowerBound: answer.lowerBound,
  };
  if (solution?.optimal) {
    return {
      headline: ['proven', values],
      note: say(solution.length ? 'provenNote' : 'alreadySolved'),
    };
  }
  return {
    headline: solution
      ? ['unproven', values]
      : ['atLeast', answer.lowerBound ? values : { ...values, count: '…' }],
    note: say(answer.working ? 'working' : 'stopped'),
    action: game.waiting ? 'useShorter' : answer.working ? 'cancel' : 'searchLonger',
  };
}

export class Status {
  readonly #headline = html('p', { class: 'headline' });
  readonly #note = html('span', { class: 'note' });
  readonly #button: HTMLElement;
  readonly node: HTMLElement;
  #action?: StatusAction;

  constructor(
    act: (action: StatusAction) => void,
    private readonly say: Say,
  ) {
    this.#button = button('', () => this.#action && act(this.#action));
    this.node = html(
      'div',
      { part: 'status' },
      this.#headline,
      ' ',
      html('p', { class: 'detail' }, this.#note, ' ', this.#button),
    );
  }

  render(game: Game): void {
    const {
      headline: [key, values],
      note,
      action,
    } = wordingOf(this.say, game);
    const [before, ...after] = this.say(key, { ...values, count: '\0' }).split('\0');
    const rest = after.length
      ? [html('strong', {}, `${values.count}`), after.join(`${values.count}`)]
      : [];
    this.#headline.replaceChildren(before, ...rest);
    setText(this.#note, note);
    this.node.dataset.state = game.isFinished && game.played ? 'finished' : key;
    this.node.classList.toggle('working', game.answer.working && !game.played);
    this.#action = action;
    this.#button.hidden = !action;
    this.#button.dataset.action = action ?? '';
    setText(this.#button, action ? this.say(action, { count: game.waiting?.length ?? 0 }) : '');
  }
}
