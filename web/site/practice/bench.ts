// One exercise's workbench: joins its editors, drafts, buttons and report.

import { type Content, html, setText } from '../shared/dom.ts';
import { check, preparePython } from './check.ts';
import { type Draft, openDraft } from './draft.ts';
import { Editor } from './editor.ts';
import type { Exercise } from './exercises.ts';
import { LANGUAGES, type Language, type Limits, otherLanguageOf } from './languages.ts';
import { pythonDownload } from './python/download.ts';
import { fetchPython, showDownload } from './view/download-status.ts';
import type { Report } from './view/report.ts';

export interface Bench {
  setLanguage(language: Language): void;
}

/** What each language has of its own. */
interface Sheet {
  editor: Editor;
  draft: Draft;
  isKept: boolean;
}

const button = (action: string, text: string): HTMLElement =>
  html('button', { type: 'button', 'data-action': action }, text);

/** `chooseLanguage` sets the language of every bench, this one included. */
export function openBench(
  exercise: Exercise,
  section: HTMLElement,
  chooseLanguage: (language: Language) => void,
): Bench {
  const { name, starters } = exercise;
  const template = document.getElementById('bench') as HTMLTemplateElement;
  section.querySelector('.task')?.after(document.importNode(template.content, true));
  const part = <Kind extends HTMLElement>(selector: string): Kind =>
    section.querySelector(selector) as Kind;
  const progress = part<HTMLProgressElement>('.result progress');
  const choices = section.querySelectorAll<HTMLInputElement>('.languages input');
  const notRunYet: Report = {
    tone: 'none',
    headline: part('.verdict').textContent,
    body: [...part('.findings').children],
  };
  const sheets = { javascript: openSheet('javascript'), python: openSheet('python') };
  let language: Language = 'javascript';
  let running: AbortController | null = null;
  let reportedCode: string | null = null;

  const editor = (): Editor => sheets[language].editor;
  const otherLanguage = () => otherLanguageOf(editor().code, language);

  function openSheet(language: Language): Sheet {
    const draft = openDraft(language === 'javascript' ? name : `${name}:${language}`);
    const sheet: Sheet = {
      draft,
      isKept: draft.isAllowed,
      editor: new Editor({
        language,
        code: starters[language],
        label: 'Your code',
        describedBy: `${name}-keys`,
        onRun: () => actions.run(),
        onEdit() {
          sheet.isKept = draft.keep(sheet.editor.save());
          if (language === 'python' && !running) preparePython(exercise);
          refresh();
        },
      }),
    };
    return sheet;
  }

  function refresh(): void {
    const { code, canUndo, canRedo } = editor();
    const enabled = {
      stop: running !== null,
      undo: canUndo,
      redo: canRedo,
      reset: code !== starters[language],
    };
    for (const [action, isEnabled] of Object.entries(enabled)) {
      part(`[data-action=${action}]`).setAttribute('aria-disabled', `${!isEnabled}`);
    }
    const other = otherLanguage();
    part('.other-language').hidden = !other;
    if (other) {
      setText(part('.other-language span'), `This looks like ${LANGUAGES[other].label}.`);
      setText(part('.other-language button'), `Switch to ${LANGUAGES[other].label}`);
    }
    part('.unkept').hidden = sheets[language].isKept;
    part('.stale').hidden = reportedCode === null || reportedCode === code;
    progress.hidden = running === null;
    showDownload(part('.download'), language === 'python');
  }

  function show({ tone, headline, body }: Report, ...offers: Content[]): void {
    // The button that had the focus may be about to go.
    if (part('.findings').contains(document.activeElement)) part('.result').focus();
    part('.result').dataset.tone = tone;
    part('.verdict').textContent = headline;
    part('.findings').replaceChildren(html('div', {}, ...body, ...offers));
    refresh();
  }

  /** On a narrow screen the result is under the editor, and may be out of sight. */
  function revealResult(): void {
    const result = part('.result');
    if (getComputedStyle(result).position === 'static') result.scrollIntoView({ block: 'nearest' });
  }

  async function run(limits: Limits): Promise<void> {
    running?.abort();
    const controller = new AbortController();
    const { code } = editor();
    const other = otherLanguage();
    running = controller;
    reportedCode = null;
    progress.value = 0;
    show({ tone: 'open', headline: 'Running…', body: [] });
    revealResult();
    const report = await check(exercise, {
      code,
      language,
      limits,
      signal: controller.signal,
      onStage: (stage) => setText(part('.verdict'), stage),
      onProgress: (share) => progress.setAttribute('value', `${share}`),
    });
    if (running !== controller) return;
    running = null;
    reportedCode = code;
    const { patientLimits } = LANGUAGES[language];
    const mayRunLonger = !!report.mayBeSlow && limits !== patientLimits;
    if (other && report.isUnreadable) {
      const { label } = LANGUAGES[other];
      const headline = `This looks like ${label}`;
      show({ ...report, tone: 'open', headline }, button('switch', `Switch to ${label}`));
    } else {
      show(
        report,
        mayRunLonger && button('run-longer', `Run for up to ${patientLimits.total / 60} minutes`),
        !!report.mayRetry && button('run', 'Try again'),
      );
    }
    // A reader who has gone back to typing is left where they are.
    if (code === editor().code) revealResult();
  }

  /** Moves the code to the language that it is in. Each editor's Undo and Redo keep the rest. */
  function switchLanguage(): void {
    const other = otherLanguage();
    if (!other) return;
    const carried = editor().code.replace(starters[language], '');
    while (editor().canUndo && otherLanguage()) editor().undo();
    chooseLanguage(other);
    editor().replace(carried);
    part('[data-action=run]').focus();
  }

  function setLanguage(chosen: Language): void {
    if (chosen !== language) {
      running?.abort();
      running = null;
      reportedCode = null;
      language = chosen;
      show(notRunYet);
    }
    for (const choice of choices) choice.checked = choice.value === language;
    for (const text of section.querySelectorAll<HTMLElement>('[data-language]')) {
      text.hidden = text.dataset.language !== language;
    }
    editor().showIn(part('.editor'));
    catchUp();
  }

  function catchUp(): void {
    for (const { draft, editor } of Object.values(sheets)) {
      const saved = draft.news();
      if (saved !== null) editor.restore(saved);
    }
    refresh();
  }

  const actions: Record<string, () => void> = {
    run: () => run(LANGUAGES[language].limits),
    'run-longer': () => run(LANGUAGES[language].patientLimits),
    stop: () => running?.abort(),
    undo: () => editor().undo(),
    redo: () => editor().redo(),
    reset: () => editor().replace(starters[language]),
    indent: () => editor().indent(),
    outdent: () => editor().outdent(),
    switch: switchLanguage,
    fetch: fetchPython,
  };
  part('.keys').id = `${name}-keys`;
  for (const choice of choices) {
    choice.name = `${name}-language`;
    choice.onchange = () => chooseLanguage(choice.value as Language);
  }
  part('.bench').addEventListener('click', ({ target }) => {
    const { action, line } = (target as Element).closest('button')?.dataset ?? {};
    if (action) actions[action]();
    if (line) editor().goToLine(Number(line));
  });
  // The editor keeps the focus, and so a phone keeps its keyboard up.
  part('.indents').addEventListener('mousedown', (event) => event.preventDefault());
  pythonDownload.addEventListener('change', () =>
    showDownload(part('.download'), language === 'python'),
  );
  // A tab that was frozen has missed its storage events.
  for (const type of ['storage', 'focus', 'pageshow']) addEventListener(type, catchUp);
  return { setLanguage };
}
