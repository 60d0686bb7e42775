// The box that a board is typed into, with its label.
import { html, setText } from './dom.ts';

const MOST_ROWS = 5;

export interface Typing {
  typed(text: string): void;
  doneTyping(): void;
}

export class TextBox {
  readonly input = html('textarea', {
    part: 'input',
    id: 'input',
    rows: 1,
    spellcheck: 'false',
    autocapitalize: 'off',
  });
  readonly #label = html('label', { for: 'input', class: 'note' });
  readonly node = html('div', { class: 'editor' }, this.#label, this.input);

  constructor(errorId: string, { typed, doneTyping }: Typing) {
    const { input } = this;
    input.setAttribute('aria-describedby', errorId);
    input.oninput = () => typed(input.value);
    input.onblur = doneTyping;
  }

  protected fill(label: string, value: string, isInvalid: boolean): void {
    const { input } = this;
    setText(this.#label, label);
    if (input.value !== value) input.value = value;
    input.rows = value.split('\n', MOST_ROWS).length;
    input.setAttribute('aria-invalid', String(isInvalid));
  }
}
