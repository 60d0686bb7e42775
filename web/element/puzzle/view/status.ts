// The answer in words. Only a proven number is ever called the minimum.
import { button, html, setText } from '../../shared/dom.ts';
import { countOf, type Say, type Strings, type Values } from '../../shared/strings.ts';
import type { Act } from '../model/actions.ts';
import { isStaged } from '../model/by-hand.ts';
import { isAnswerHidden, isGameWon, isInGame, type Loaded, shownOf } from '../model/model.ts';
import { leadOf, type State, shorterThanShown } from '../model/state.ts';

const ACTIONS = ['useShorter', 'cancel', 'searchLonger', 'reveal'] as const;

export interface Wording {
  headline: [key: keyof Strings, values: Values];
  note: string;
}

function finish(say: Say, { played, answer: { best, puzzle } }: State): string {
  const lowerBound = best?.lowerBound ?? 0;
  const values = { ...countOf(say, played.length, puzzle.metric), minimum: lowerBound, lowerBound };
  if (played.length === lowerBound) return say('finishedPerfect', values);
  return say(best?.optimal ? 'finished' : 'finishedUnproven', values);
}

function needed(say: Say, { onward: { best }, solution }: State): string {
  if (isStaged(solution)) {
    const fewest = best?.optimal ? say('fewestFromHere', { count: best.length }) : '';
    return `${say('neededByHand', { count: solution.length })} ${fewest}`.trim();
  }
  return best
    ? say(best.optimal ? 'needed' : 'neededAtMost', { count: best.length })
    : say('working');
}

function answerOf(say: Say, state: State): Wording {
  const { solution, onward } = state;
  const lowerBound = onward.best?.lowerBound ?? 0;
  const values = {
    ...countOf(say, solution?.length ?? lowerBound, state.puzzle.metric),
    lowerBound,
  };
  if (isStaged(solution)) {
    const bound = Math.max(lowerBound, solution.lowerBound);
    const isProven = onward.best?.optimal || bound === solution.length;
    const note = say(isProven ? 'minimumIs' : 'minimumAtLeast', {
      minimum: bound,
      lowerBound: bound,
    });
    return { headline: ['byHand', values], note };
  }
  if (solution?.optimal) {
    return {
      headline: ['proven', values],
      note: say(solution.length ? 'provenNote' : 'alreadySolved'),
    };
  }
  return {
    headline: solution
      ? ['unproven', values]
      : ['atLeast', lowerBound ? values : { ...values, count: '…' }],
    note: say(onward.working ? 'working' : shorterThanShown(state) ? 'shorterFound' : 'stopped'),
  };
}

export function wordingOf(say: Say, model: Loaded): Wording {
  const { state } = model;
  const isPlay = isInGame(model) || state.review === 'game';
  if (shownOf(model).solution?.solvable === false)
    return { headline: ['unsolvable', { count: -1 }], note: say('unsolvableNote') };
  const made = countOf(say, leadOf(state).length, state.puzzle.metric);
  if (isAnswerHidden(model)) {
    const unknown = { ...countOf(say, Number.NaN, state.puzzle.metric), count: '?' };
    return {
      headline: isPlay ? ['made', made] : ['hiddenAnswer', unknown],
      note: say('hiddenNote'),
    };
  }
  if (isPlay)
    return { headline: ['made', made], note: (isGameWon(model) ? finish : needed)(say, state) };
  const { headline, note } = answerOf(say, state);
  return { headline, note: made.count ? say('afterMoves', { ...made, note }) : note };
}

export class Status {
  readonly #headline = html('p', { class: 'headline' });
  readonly #note = html('span', { class: 'note' });
  readonly #buttons: HTMLElement[];
  readonly node: HTMLElement;

  constructor(
    act: Act,
    private readonly say: Say,
  ) {
    this.#buttons = ACTIONS.map((action) => button(action, () => act(action)));
    this.node = html(
      'div',
      { part: 'status' },
      this.#headline,
      ' ',
      html('p', { class: 'detail' }, this.#note, ' ', ...this.#buttons),
    );
    // One button takes another's place, so the second click of a double click would undo the first.
    this.node.addEventListener(
      'click',
      (event) => event.detail > 1 && event.stopPropagation(),
      true,
    );
  }

  /** Cancel and Search longer take each other's place. */
  successorOf(gone: Element): HTMLElement | undefined {
    const pair = this.#buttons.slice(1, 3);
    return pair.includes(gone as HTMLElement)
      ? pair.find((node) => !node.closest('[hidden]'))
      : undefined;
  }

  render(model: Loaded): void {
    const {
      headline: [key, values],
      note,
    } = wordingOf(this.say, model);
    // Marked with white space, the count is still a number that can choose a plural form.
    const marked = this.say(key, { ...values, count: `\f${values.count}\f` });
    const [before, count, ...after] = marked.split('\f');
    const rest = count ? [html('strong', {}, count), after.join('')] : [];
    this.#headline.replaceChildren(before, ...rest);
    setText(this.#note, note);
    this.node.dataset.state = key === 'made' && isGameWon(model) ? 'finished' : key;

    const isOpen = key === 'unproven' || key === 'atLeast';
    const { working, best } = model.state.onward;
    const shorter = shorterThanShown(model.state);
    const offered = {
      useShorter: isOpen && !!shorter,
      cancel: isOpen && working,
      searchLonger: isOpen && !working && !best?.optimal,
      reveal: isAnswerHidden(model),
    };
    this.node.classList.toggle('working', isOpen && working);
    this.node.classList.toggle('crowded', isOpen && !!shorter);
    for (const [index, action] of ACTIONS.entries()) {
      const node = this.#buttons[index];
      node.hidden = !offered[action];
      const key = action === 'useShorter' && model.state.puzzle.metric ? 'useFewerPushes' : action;
      setText(node, node.hidden ? '' : this.say(key, { count: shorter?.length ?? 0 }));
    }
  }
}
