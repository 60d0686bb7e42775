// One exercise's workbench: joins its editor, draft, buttons and report.

import { html } from '../shared/dom.ts';
import { openDraft } from './draft.ts';
import { Editor } from './editor.ts';
import type { Exercise } from './exercises.ts';
import { launchInFrame } from './run/sandbox.ts';
import { type Limits, PATIENT_LIMITS, USUAL_LIMITS } from './run/supervise.ts';
import type { Report } from './view/report.ts';

export function openBench({ name, starter, check }: Exercise, section: HTMLElement): void {
  const template = document.getElementById('bench') as HTMLTemplateElement;
  section.append(document.importNode(template.content, true));
  const part = <Kind extends HTMLElement>(selector: string): Kind =>
    section.querySelector(selector) as Kind;
  const progress = part<HTMLProgressElement>('progress');
  const draft = openDraft(name);
  let running: AbortController | null = null;
  let reportedCode: string | null = null;

  part('.keys').id = `${name}-keys`;
  part('.unkept').hidden = draft.isAllowed;
  const editor = new Editor({
    parent: part('.editor'),
    code: starter,
    label: 'Your code',
    describedBy: `${name}-keys`,
    onRun: () => run(USUAL_LIMITS),
    onEdit() {
      part('.unkept').hidden = draft.keep(editor.save());
      refresh();
    },
  });

  function refresh(): void {
    const enabled = {
      stop: running !== null,
      undo: editor.canUndo,
      redo: editor.canRedo,
      reset: editor.code !== starter,
    };
    for (const [action, isEnabled] of Object.entries(enabled)) {
      part(`[data-action=${action}]`).setAttribute('aria-disabled', `${!isEnabled}`);
    }
    part('.stale').hidden = reportedCode === null || reportedCode === editor.code;
    progress.hidden = running === null;
  }

  function show({ tone, headline, body, mayBeSlow }: Report): void {
    // The button that had the focus may be about to go.
    if (part('.findings').contains(document.activeElement)) part('.result').focus();
    const longer = { type: 'button', 'data-action': 'run-longer' };
    const offer = !!mayBeSlow && html('button', longer, 'Run for up to 2 minutes');
    part('.result').dataset.tone = tone;
    part('.verdict').textContent = headline;
    part('.findings').replaceChildren(html('div', {}, ...body, offer));
    refresh();
  }

  async function run(limits: Limits): Promise<void> {
    running?.abort();
    const controller = new AbortController();
    const { code } = editor;
    running = controller;
    reportedCode = null;
    progress.value = 0;
    show({ tone: 'open', headline: 'Running…', body: [] });
    const report = await check({
      code,
      limits,
      launch: launchInFrame,
      signal: controller.signal,
      onProgress: (share) => progress.setAttribute('value', `${share}`),
    }).catch((error): Report => {
      return { tone: 'open', headline: 'The check failed', body: [html('p', {}, `${error}`)] };
    });
    if (running !== controller) return;
    running = null;
    reportedCode = code;
    show({ ...report, mayBeSlow: report.mayBeSlow && limits !== PATIENT_LIMITS });
  }

  function catchUp(): void {
    const saved = draft.news();
    if (saved !== null) editor.restore(saved);
    refresh();
  }

  const actions: Record<string, () => void> = {
    run: () => run(USUAL_LIMITS),
    'run-longer': () => run(PATIENT_LIMITS),
    stop: () => running?.abort(),
    undo: () => editor.undo(),
    redo: () => editor.redo(),
    reset: () => editor.replace(starter),
  };
  section.addEventListener('click', ({ target }) => {
    const { action, line } = (target as Element).closest('button')?.dataset ?? {};
    if (action) actions[action]();
    if (line) editor.goToLine(Number(line));
  });
  // A tab that was frozen has missed its storage events.
  for (const type of ['storage', 'focus', 'pageshow']) addEventListener(type, catchUp);
  catchUp();
}
