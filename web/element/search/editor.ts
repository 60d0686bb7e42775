// The text box, with its message below it.
import { formatBoard } from '../../api/index.ts';
import { html, setText } from '../shared/dom.ts';
import { sayError } from '../shared/mistakes.ts';
import type { Say } from '../shared/strings.ts';
import { TextBox, type Typing } from '../shared/text-box.ts';
import type { Model, State } from './model.ts';

export class Editor extends TextBox {
  readonly #error = html('p', { part: 'error', role: 'alert', id: 'mistake' });

  constructor(
    typing: Typing,
    private readonly say: Say,
  ) {
    super('input', 'mistake', typing);
    this.node.append(this.#error);
  }

  render({ text, errors }: Model, { puzzle }: State): void {
    this.isPrefilled = text === null;
    this.fill(this.say('input'), text ?? formatBoard(puzzle.board), 'text' in errors);
    setText(this.#error, errors.text ? sayError(this.say, errors.text) : '');
  }
}
