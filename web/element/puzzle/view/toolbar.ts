// The row of buttons: which of them a model calls for, and what each does.
import type { Move } from '../../../api/index.ts';
import { button, html, setEnabled, setText } from '../../shared/dom.ts';
import type { Shell } from '../../shared/shell.ts';
import { hintsLeft, mayHint } from '../model/hints.ts';
import { barsTakebacks, mayGo } from '../model/history.ts';
import {
  boardUse,
  isAnswerHidden,
  isBare,
  isGameWon,
  type Loaded,
  shownOf,
} from '../model/model.ts';
import { moveStyleOf } from './aims.ts';
import type { Handlers } from './handlers.ts';
import { Notations } from './notations.ts';

const TOOLS = [
  'hint',
  'shuffle',
  'undo',
  'redo',
  'restart',
  'tapIn',
  'copyMoves',
  'fromStart',
  'numbers',
] as const;
const NOTICE_MS = 1500;

type Tool = (typeof TOOLS)[number];

/** A tool that is left out is hidden. */
type Offers = Partial<
  Record<Tool, { use(): void; enabled?: boolean; pressed?: boolean; text?: string }>
>;

export class Toolbar {
  readonly node = html('div', { class: 'buttons tools', part: 'controls' });
  readonly #buttons = TOOLS.map((tool) => button(tool, () => this.#offers[tool]?.use()));
  readonly #notations: Notations;
  #moves: readonly Move[] = [];
  #offers: Offers = {};
  #copyNotice?: { text: string; timer: number };

  constructor(
    private readonly shell: Shell,
    private readonly handlers: Handlers,
  ) {
    this.node.append(...this.#buttons);
    this.#notations = new Notations(this.node, shell.say, (text) => this.#copy(text));
    this.#buttons[TOOLS.indexOf('copyMoves')].after(this.#notations.node);
  }

  render(model: Loaded, hasPicture: boolean): void {
    this.#offers = isBare(model) ? {} : this.#offersFor(model, hasPicture);
    const { moves } = shownOf(model);
    if (moves !== this.#moves) this.#notations.node.hidden = true;
    this.#moves = moves;
    this.#draw();
  }

  #offersFor(model: Loaded, hasPicture: boolean): Offers {
    const { act, set, shuffle } = this.handlers;
    const { mode, controls, numbers, hints } = model.settings;
    const { played, review, entry } = model.state;
    const { moves } = shownOf(model);
    const isFull = controls === 'full';
    const isHidden = isAnswerHidden(model);
    const offers: Offers = {};
    if (hasPicture) offers.numbers = { use: () => set({ numbers: !numbers }), pressed: numbers };
    if (mode === 'play') {
      // Even a Hint that cannot be pressed would tell that there is no solution.
      if (!isHidden && hints !== 0 && review === null) {
        const text = hints ? this.shell.say('hintsLeft', { count: hintsLeft(model) }) : undefined;
        offers.hint = { use: () => act('hint'), enabled: mayHint(model), text };
      }
      if (!barsTakebacks(model))
        offers.restart = { use: () => act('restart'), enabled: played.length > 0 };
    } else if (isFull && !isHidden) {
      offers.copyMoves = {
        use: () => {
          act('keep');
          this.#notations.open(moves, moveStyleOf(model));
        },
        enabled: moves.length > 0 && boardUse(model) !== 'enter',
      };
    }
    if ((mode === 'play' || (mode === 'solve' && isFull)) && !barsTakebacks(model)) {
      for (const way of ['undo', 'redo'] as const)
        offers[way] = { use: () => act(way), enabled: mayGo(model, way) };
    }
    // Without Undo, a slip of the finger here would cost the whole game.
    const isAtStake = barsTakebacks(model) && played.length > 0 && !isGameWon(model);
    if (isFull && mode !== 'view') offers.shuffle = { use: shuffle, enabled: !isAtStake };
    if (isFull && mode === 'solve') {
      offers.tapIn = { use: () => act(entry ? 'closeEntry' : 'openEntry'), pressed: !!entry };
      if (played.length) offers.fromStart = { use: () => act('review', 0), enabled: review !== 0 };
    }
    return offers;
  }

  /** The outcome shows on the button for a moment. */
  async #copy(moves: string): Promise<void> {
    let text = this.shell.say('copied');
    try {
      await navigator.clipboard.writeText(moves);
    } catch {
      text = this.shell.say('copyFailed');
    }
    clearTimeout(this.#copyNotice?.timer);
    const timer = setTimeout(() => {
      this.#copyNotice = undefined;
      this.#draw();
    }, NOTICE_MS);
    this.#copyNotice = { text, timer };
    this.#draw();
    this.shell.announce(text);
  }

  #draw(): void {
    this.node.hidden = Object.keys(this.#offers).length === 0;
    for (const [index, tool] of TOOLS.entries()) {
      const node = this.#buttons[index];
      const offer = this.#offers[tool];
      node.hidden = !offer;
      node.classList.toggle('primary', tool === 'hint');
      setText(
        node,
        (tool === 'copyMoves' && this.#copyNotice?.text) || offer?.text || this.shell.say(tool),
      );
      setEnabled(node, offer?.enabled ?? true);
      if (offer?.pressed !== undefined) node.setAttribute('aria-pressed', String(offer.pressed));
    }
  }
}
