// The text box, with its message below it.
import { formatBoard } from '../../api/index.ts';
import { html, setText } from '../shared/dom.ts';
import { sayError } from '../shared/mistakes.ts';
import { boardIn } from '../shared/puzzle.ts';
import type { Say } from '../shared/strings.ts';
import type { Model, State } from './model.ts';

const MOST_ROWS = 5;

export class Editor {
  readonly #input = html('textarea', {
    part: 'input',
    id: 'input',
    spellcheck: 'false',
    autocapitalize: 'off',
    'aria-describedby': 'mistake',
  });
  readonly #label = html('label', { for: 'input', class: 'note' });
  readonly #error = html('p', { part: 'error', role: 'alert', id: 'mistake' });
  readonly node = html('div', { class: 'editor' }, this.#label, this.#input, this.#error);

  constructor(
    { typed, doneTyping }: { typed(text: string): void; doneTyping(): void },
    private readonly say: Say,
  ) {
    const input = this.#input;
    input.oninput = () => typed(input.value);
    input.onblur = doneTyping;
    input.onpaste = ({ clipboardData }) => {
      const isNextBoard = boardIn(input.value) && boardIn(clipboardData?.getData('text'));
      if (isNextBoard) input.select();
    };
  }

  render({ text, errors }: Model, { puzzle }: State): void {
    const input = this.#input;
    const value = text ?? formatBoard(puzzle.board);
    if (input.value !== value) input.value = value;
    input.rows = value.split('\n', MOST_ROWS).length;
    input.setAttribute('aria-invalid', String('text' in errors));
    setText(this.#label, this.say('input'));
    setText(this.#error, errors.text ? sayError(this.say, errors.text) : '');
  }
}
