// The code editor. Escape and then Tab always moves the focus, so the keyboard is never trapped.
import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from '@codemirror/commands';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { LANGUAGES, type Language } from './languages.ts';
import { pythonEditing } from './python/editing.ts';

interface Options {
  language: Language;
  code: string;
  /** For screen readers. */
  label: string;
  describedBy: string;
  onEdit(): void;
  onRun(): void;
}

const SAVED_FIELDS = { history: historyField };
const UNDO_STEPS = 1000;
/** Of the bar that stays over the editor's top, in pixels. */
const BAR_HEIGHT = 52;

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;

  constructor({ language, code, label, describedBy, onEdit, onRun }: Options) {
    const run = (): boolean => {
      onRun();
      return true;
    };
    this.#extensions = [
      keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap]),
      history({ minDepth: UNDO_STEPS }),
      LANGUAGES[language].syntax,
      indentUnit.of(LANGUAGES[language].indent),
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      bracketMatching(),
      indentOnInput(),
      highlightSpecialChars(),
      // In Python a line that wraps would seem to belong to another block.
      language === 'python' ? pythonEditing() : EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        'aria-label': label,
        'aria-describedby': describedBy,
        tabindex: '0',
      }),
      EditorView.scrollMargins.of(() => ({ top: BAR_HEIGHT })),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit()),
    ];
    this.#view = new EditorView({ doc: code, extensions: this.#extensions });
  }

  showIn(parent: HTMLElement): void {
    if (this.#view.dom.parentNode !== parent) parent.replaceChildren(this.#view.dom);
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  get canUndo(): boolean {
    return undoDepth(this.#view.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.#view.state) > 0;
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  indent(): void {
    indentMore(this.#view);
  }

  outdent(): void {
    indentLess(this.#view);
  }

  /** One step of Undo brings the old code back. */
  replace(code: string): void {
    if (code === this.code) return;
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: code },
      annotations: isolateHistory.of('full'),
    });
  }

  goToLine(number: number): void {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(number, doc.lines));
    const anchor = from + text.length - text.trimStart().length;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }

  /** The code with its history, so that Undo reaches back past a reload. */
  save(): string {
    return JSON.stringify(this.#view.state.toJSON(SAVED_FIELDS));
  }

  restore(saved: string): void {
    const config = { extensions: this.#extensions };
    try {
      this.#view.setState(EditorState.fromJSON(JSON.parse(saved), config, SAVED_FIELDS));
    } catch {
      // Damaged, but the reader may still find their code in it.
      this.replace(saved);
    }
  }
}
