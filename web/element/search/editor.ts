// The text box, with its message below it.
import { formatBoard } from '../../api/index.ts';
import { html, setText } from '../shared/dom.ts';
import { sayError } from '../shared/mistakes.ts';
import { boardIn } from '../shared/puzzle.ts';
import type { Say } from '../shared/strings.ts';
import { TextBox, type Typing } from '../shared/text-box.ts';
import type { Model, State } from './model.ts';

export class Editor extends TextBox {
  readonly #error = html('p', { part: 'error', role: 'alert', id: 'mistake' });

  constructor(
    typing: Typing,
    private readonly say: Say,
  ) {
    super('mistake', typing);
    const { input } = this;
    this.node.append(this.#error);
    input.onpaste = ({ clipboardData }) => {
      const isNextBoard = boardIn(input.value) && boardIn(clipboardData?.getData('text'));
      if (isNextBoard) input.select();
    };
  }

  render({ text, errors }: Model, { puzzle }: State): void {
    this.fill(this.say('input'), text ?? formatBoard(puzzle.board), 'text' in errors);
    setText(this.#error, errors.text ? sayError(this.say, errors.text) : '');
  }
}
