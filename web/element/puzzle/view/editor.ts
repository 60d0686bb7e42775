// The text box, and the place of the error message.
import { formatBoard } from '../../../api/index.ts';
import { html, setText } from '../../shared/dom.ts';
import { boardIn } from '../../shared/puzzle.ts';
import type { Shell } from '../../shared/shell.ts';
import { hasBadText, type Model } from '../model/model.ts';
import type { Handlers } from './handlers.ts';

const MOST_ROWS = 5;

export class Editor {
  readonly #input = html('textarea', {
    part: 'input',
    id: 'input',
    rows: 1,
    spellcheck: 'false',
    autocapitalize: 'off',
    'aria-describedby': 'error',
  });
  readonly #label = html('label', { for: 'input', class: 'note' });
  readonly node = html('div', { class: 'editor' }, this.#label, this.#input);
  #isPrefilled = true;

  constructor(
    private readonly shell: Shell,
    { typed, doneTyping }: Handlers,
  ) {
    const input = this.#input;
    input.oninput = () => typed(input.value);
    input.onblur = doneTyping;
    input.onbeforeinput = () => {
      // Text that replaces all the last begins another board.
      if (input.value && input.selectionEnd - input.selectionStart === input.value.length)
        doneTyping();
    };
    input.onpaste = ({ clipboardData }) => {
      if (input.selectionStart !== input.selectionEnd) return;
      const isNextBoard = boardIn(input.value) && boardIn(clipboardData?.getData('text'));
      if (this.#isPrefilled || isNextBoard) input.select();
    };
  }

  render(model: Model, before: Model): void {
    const { state, settings, text, errors } = model;
    const { frame, root, error, say } = this.shell;
    const input = this.#input;
    const isShown =
      settings.controls === 'full' &&
      (state ? settings.mode === 'solve' : settings.mode !== 'view');
    this.node.hidden = !isShown;
    this.#isPrefilled = text === null;
    setText(this.#label, say('input'));
    const value = text ?? (state ? formatBoard(state.puzzle.board) : '');
    if (input.value !== value) input.value = value;
    input.rows = value.split('\n', MOST_ROWS).length;
    input.placeholder = say('input');
    input.setAttribute('aria-invalid', String(hasBadText(model)));

    // A typist is looking at the box. Anyone else starts at the top.
    const isBelow = !state || (isShown && 'text' in errors);
    if (isBelow && frame.lastChild !== error) frame.append(error);
    if (!isBelow && frame.firstChild !== error) frame.prepend(error);
    this.shell.showErrors(errors, isShown ? undefined : 'text');
    // The board above grows and shrinks with the text.
    if (text !== before.text && root.activeElement === input)
      (isBelow ? error : input).scrollIntoView({ block: 'nearest' });
  }
}
