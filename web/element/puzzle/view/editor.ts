// The text box, the place of the error message, and the ways on from text that is no board.
import { formatBoard } from '../../../api/index.ts';
import { blankFor, type LabelList, writeInLabels } from '../../../svg/labels.ts';
import { button, html, setChildren } from '../../shared/dom.ts';
import { boardIn } from '../../shared/puzzle.ts';
import type { Shell } from '../../shared/shell.ts';
import type { Strings } from '../../shared/strings.ts';
import { TextBox } from '../../shared/text-box.ts';
import { trayIn } from '../model/labelling.ts';
import { hasBadText, type Model } from '../model/model.ts';
import { asksWhoseMoves } from '../model/pasted-game.ts';
import type { Handlers } from './handlers.ts';
import { DIRECTION_NOTATIONS } from './notations.ts';

export class Editor extends TextBox {
  readonly #offers = html('div', { class: 'buttons offers' });
  #isPrefilled = true;
  #labels: LabelList;

  constructor(
    private readonly shell: Shell,
    private readonly handlers: Handlers,
  ) {
    super('error', handlers);
    const { input } = this;
    input.onbeforeinput = () => {
      // Text that replaces all the last begins another board.
      if (input.value && input.selectionEnd - input.selectionStart === input.value.length)
        handlers.doneTyping();
    };
    input.onpaste = ({ clipboardData }) => {
      if (input.selectionStart !== input.selectionEnd) return;
      const texts = [input.value, clipboardData?.getData('text')];
      const isNextBoard = texts.every((text) => boardIn(text, { labels: this.#labels }));
      if (this.#isPrefilled || isNextBoard) input.select();
    };
  }

  render(model: Model, before: Model): void {
    const { state, settings, text, errors } = model;
    const { frame, root, error, say } = this.shell;
    const { input } = this;
    const isShown =
      settings.controls === 'full' &&
      (state ? settings.mode === 'solve' : settings.mode !== 'view');
    const { board, labels } = state?.puzzle ?? {};
    this.node.hidden = !isShown;
    this.#isPrefilled = text === null;
    this.#labels = labels;
    input.placeholder = labels ? say('inputLabels', { blank: blankFor(labels) }) : say('input');
    const spelt = !board ? '' : labels ? writeInLabels(board, labels) : formatBoard(board);
    this.fill(input.placeholder, text ?? spelt, hasBadText(model));

    // A game that is pasted into a game is asked about, though there is no box.
    const isAnswerable = isShown || (settings.mode === 'play' && asksWhoseMoves(errors.text));
    // A typist is looking at the box. Anyone else starts at the top.
    const isBelow = !state || (isAnswerable && 'text' in errors);
    if (isBelow && this.node.nextSibling !== error) this.node.after(error);
    if (!isBelow && frame.firstChild !== error) frame.prepend(error);
    this.shell.showErrors(errors, isAnswerable ? undefined : 'text');
    this.#offer(isAnswerable ? this.#waysOn(model) : []);
    // The board above grows and shrinks with the text.
    if (text !== before.text && root.activeElement === input)
      (isBelow ? (frame.lastChild as Element) : input).scrollIntoView({ block: 'nearest' });
  }

  #waysOn(model: Model): HTMLElement[] {
    const { say } = this.shell;
    const { edit } = this.handlers;
    const way = (key: keyof Strings, take: () => void) => button(key, take, say(key));
    if (!hasBadText(model)) {
      // Under a picture, labels say which pieces look alike.
      const isRemovable = this.#labels && !model.settings.image;
      return isRemovable ? [way('removeLabels', () => edit({ labels: null }))] : [];
    }
    if (asksWhoseMoves(model.errors.text ?? model.errors.board)) {
      return DIRECTION_NOTATIONS.map(([key, notation]) =>
        way(key, () => edit({ board: this.input.value, notation })),
      );
    }
    if (!trayIn(this.input.value)) return [];
    return [
      html('span', { class: 'note' }, say('askLabels')),
      way('useLabels', () => edit(trayIn(this.input.value) ?? {})),
    ];
  }

  #offer(ways: HTMLElement[]): void {
    setChildren(this.#offers, ways);
    if (!ways.length) this.#offers.remove();
    else if (!this.#offers.parentNode) this.shell.frame.append(this.#offers);
  }
}
