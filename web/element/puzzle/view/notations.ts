// The ways to write moves. "Copy moves" copies at once, and then offers the others.
import { formatMoves, type Move, type Notation } from '../../../api/index.ts';
import { button, html, takeKey } from '../../shared/dom.ts';
import type { MoveStyle, Say, Strings } from '../../shared/strings.ts';

type Choice = [key: keyof Strings, notation: Notation, compact?: boolean];

export const DIRECTION_NOTATIONS: Choice[] = [
  ['asTileDirections', 'tile-directions'],
  ['asBlankDirections', 'blank-directions'],
];

const choicesFor = ({ notation = 'tile-directions' }: MoveStyle): Choice[] => [
  ['asWords', 'words'],
  ['asTiles', 'tiles'],
  ...DIRECTION_NOTATIONS,
  ['asCompact', notation, true],
];

const SAMPLE_MOVES = 20;

const written = (
  moves: readonly Move[],
  { labels }: MoveStyle,
  [, notation, compact]: Choice,
): string => formatMoves(moves, notation, { compact, labels });

export class Notations {
  readonly node = html('div', { class: 'notations', role: 'group', hidden: '' });
  #chosen?: keyof Strings;

  /** It lies over the view, and so goes when the focus leaves `owner`. */
  constructor(
    owner: HTMLElement,
    private readonly say: Say,
    private readonly copy: (text: string) => void,
  ) {
    const { node } = this;
    // Safari would take the focus away before the click.
    node.onmousedown = (event) => event.preventDefault();
    owner.addEventListener('focusout', ({ relatedTarget }) => {
      if (!node.contains(relatedTarget as Node) && relatedTarget !== node.previousSibling)
        node.hidden = true;
    });
    owner.onkeydown = (event) => {
      if (event.key !== 'Escape' || node.hidden) return;
      takeKey(event);
      this.#close();
    };
  }

  #close(): void {
    (this.node.previousSibling as HTMLElement).focus();
    this.node.hidden = true;
  }

  /** Copies in the notation that was chosen last, or else in the one on show. */
  open(moves: readonly Move[], style: MoveStyle): void {
    const { node, say } = this;
    const choices = choicesFor(style);
    const usual = style.notation === 'blank-directions' ? 'asBlankDirections' : 'asWords';
    const present = choices.find(([key]) => key === (this.#chosen ?? usual)) as Choice;
    // Pushes are always written compactly.
    const buttons = choices.slice(0, moves[0].count && -1).map((choice) => {
      const sample = written(moves.slice(0, SAMPLE_MOVES), style, choice);
      const choose = () => {
        this.#chosen = choice[0];
        this.copy(written(moves, style, choice));
        this.#close();
      };
      const node = button(
        choice[0],
        choose,
        say(choice[0]),
        html('span', { class: 'note', 'aria-hidden': 'true' }, sample),
      );
      node.setAttribute('aria-pressed', `${choice === present}`);
      return node;
    });
    node.setAttribute('aria-label', say('copyAs'));
    node.replaceChildren(...buttons);
    node.hidden = false;
    this.copy(written(moves, style, present));
  }
}
