// What the editor does for Python alone, where indenting is part of the program.
import { indentLess, indentMore } from '@codemirror/commands';
import { indentService } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { type Command, EditorView, keymap } from '@codemirror/view';

/** The whole statement is on the line: it leaves no bracket open. */
const ENDS_BLOCK = /^\s*(return|raise|break|continue|pass)\b(?!.*[([{,\\]\s*$)/;

const outdentAfterBlock = indentService.of((context, position) => {
  const { text, from } = context.lineAt(position, -1);
  const isAtEnd = context.simulatedBreak === position && !context.textAfterPos(position).trim();
  if (!isAtEnd || !ENDS_BLOCK.test(text)) return undefined;
  return Math.max(0, context.lineIndent(from, -1) - context.unit);
});

/** Tab indents only once the reader has typed, so it takes anyone else straight through. */
function tabWhileTyping(): Extension {
  let hasTyped = false;
  const whileTyping =
    (command: Command): Command =>
    (view) =>
      hasTyped && command(view);
  return [
    EditorView.updateListener.of(({ focusChanged, docChanged, view }) => {
      hasTyped = view.hasFocus && (docChanged || (hasTyped && !focusChanged));
    }),
    keymap.of([{ key: 'Tab', run: whileTyping(indentMore), shift: whileTyping(indentLess) }]),
  ];
}

export const pythonEditing = (): Extension => [
  outdentAfterBlock,
  tabWhileTyping(),
  // Web pages indent code with no-break spaces, which Python refuses.
  EditorView.clipboardInputFilter.of((text) => text.replaceAll('\u00a0', ' ')),
];
