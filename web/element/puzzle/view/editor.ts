// The text box, the place of the error message, and the ways on from text that is no board.
import { blankFor } from '../../../api/text/labels.ts';
import { button, html, onLastEnter, setChildren, setText } from '../../shared/dom.ts';
import { doneTyping } from '../../shared/model.ts';
import { textOfPuzzle } from '../../shared/puzzle.ts';
import type { Shell } from '../../shared/shell.ts';
import type { Strings } from '../../shared/strings.ts';
import { TextBox } from '../../shared/text-box.ts';
import { withFinished, withLabelsTaken, withText } from '../model/edits.ts';
import { couldBeLabels } from '../model/labelling.ts';
import { hasBadText, type Model } from '../model/model.ts';
import { asksWhoseMoves, isAboutMoves } from '../model/pasted-game.ts';
import type { Handlers } from './handlers.ts';
import { DIRECTION_NOTATIONS } from './notations.ts';

export class Editor extends TextBox {
  readonly #offers = html('div', { class: 'buttons offers' });
  readonly #finished: TextBox;
  readonly #solve: HTMLElement;

  constructor(
    private readonly shell: Shell,
    private readonly handlers: Handlers,
  ) {
    super('input', 'error', {
      typed: (text) => handlers.update((model) => withText(model, text)),
      doneTyping: () => handlers.update(doneTyping),
    });
    const { update } = handlers;
    const take = () => update((model) => withLabelsTaken(model, model.finished ?? ''));
    this.#finished = new TextBox('finished', 'error', {
      typed: (text) => update((model) => withFinished(model, text)),
      doneTyping() {},
    });
    this.#solve = button('useFinished', take);
    this.#solve.className = 'primary';
    const { node, input } = this.#finished;
    node.className = 'editor finished';
    node.append(this.#solve);
    onLastEnter(input, take);
  }

  render(model: Model, before: Model): void {
    const { state, settings, text, errors } = model;
    const { frame, root, error, say } = this.shell;
    const { input } = this;
    const isShown =
      settings.controls === 'full' &&
      (state ? settings.mode === 'solve' : settings.mode !== 'view');
    const labels = state?.puzzle.labels;
    this.node.hidden = !isShown;
    this.isPrefilled = text === null;
    this.labels = labels;
    const label = labels ? say('inputLabels', { blank: blankFor(labels) }) : say('input');
    const spelt = state ? textOfPuzzle(state.puzzle) : '';
    const asksFinished = isShown && hasBadText(model) && model.finished !== null;
    this.fill(label, text ?? spelt, hasBadText(model) && !asksFinished);

    // A game that is pasted into a game is spoken of, though there is no box.
    const isAnswerable = isShown || (settings.mode === 'play' && isAboutMoves(errors.text));
    // A typist is looking at the box. Anyone else starts at the top.
    const isBelow = !state || (isAnswerable && 'text' in errors);
    this.#offer(isAnswerable ? this.#waysOn(model) : []);
    this.#askFinished(asksFinished ? model : null);
    const box = asksFinished ? this.#finished : this;
    if (isBelow && box.node.nextSibling !== error) box.node.after(error);
    if (!isBelow && frame.firstChild !== error) frame.prepend(error);
    // Text that is being taken for labels is no mistake.
    const { text: _, board: __, ...others } = errors;
    this.shell.showErrors(asksFinished ? others : errors, isAnswerable ? undefined : 'text');
    // The board above grows and shrinks with the text.
    const isNews = text !== before.text || errors.finished !== before.errors.finished;
    if (isNews && box.node.contains(root.activeElement))
      (isBelow ? (frame.lastChild as Element) : input).scrollIntoView({ block: 'nearest' });
  }

  #askFinished(model: Model | null): void {
    const { frame, say } = this.shell;
    const box = this.#finished;
    if (!model) {
      box.node.remove();
      return;
    }
    box.fill(say('inputFinished'), `${model.finished}`, 'finished' in model.errors);
    setText(this.#solve, say('useFinished'));
    if (!box.node.parentNode) frame.append(box.node);
  }

  #waysOn(model: Model): HTMLElement[] {
    const { say } = this.shell;
    const { edit, update } = this.handlers;
    const way = (key: keyof Strings, take: () => void) => button(key, take, say(key));
    const removeLabels = () => {
      const { value } = this.input;
      const wasRefused = this.input.matches('[aria-invalid=true]');
      edit({ labels: null });
      // Text that the labels refused may now mean something else.
      if (wasRefused) update((model) => doneTyping(withText(model, value)));
    };
    // Under a picture, labels may say which pieces look alike.
    const isRemovable = this.labels && !model.state?.puzzle.image;
    const otherwise = isRemovable ? [way('removeLabels', removeLabels)] : [];
    if (!hasBadText(model)) return otherwise;
    const error = model.errors.text ?? model.errors.board;
    if (asksWhoseMoves(error)) {
      return DIRECTION_NOTATIONS.map(([key, notation]) =>
        way(key, () => edit({ board: this.input.value, notation })),
      );
    }
    if (isAboutMoves(error) || !couldBeLabels(this.input.value, this.labels)) return otherwise;
    if (model.finished !== null) {
      const take = () => update((model) => withLabelsTaken(model, this.input.value));
      return [html('span', { class: 'note' }, say('askLabels')), way('isFinished', take)];
    }
    const ask = () => {
      update((model) => withFinished(model, ''));
      this.#finished.input.focus();
    };
    return [way('useLabels', ask)];
  }

  #offer(ways: HTMLElement[]): void {
    setChildren(this.#offers, ways);
    if (!ways.length) this.#offers.remove();
    else if (!this.#offers.parentNode) this.shell.frame.append(this.#offers);
  }
}
