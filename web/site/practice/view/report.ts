// The parts that both exercises' reports are made of.
import type { Board } from '../../../api/index.ts';
import { type Content, html } from '../../shared/dom.ts';
import type { Language } from '../languages.ts';
import { MAX_LOG_LINES, type Outcome } from '../run/messages.ts';
import type { Call } from '../run/program.ts';
import type { Ending, Program, Trial } from '../run/supervise.ts';
import { picture, prose } from './content.ts';
import { hintOn } from './hints.ts';

export interface Report {
  tone: 'right' | 'wrong' | 'open' | 'none';
  headline: string;
  body: Content[];
  /** More time might finish the run. */
  mayBeSlow?: boolean;
  /** The program is not to blame: the sandbox did not start. */
  mayRetry?: boolean;
  /** It has a syntax error, or died as it was loaded. */
  isUnreadable?: boolean;
}

const JAVA_OR_CPP = /^\s*(public(:| int )|#include <|int \w+\(vector<)/m;
const ELSEWHERE =
  'This looks like Java or C++, and only JavaScript and Python run here. The first exercise offers its boards and answers as a download, to test with on your own machine.';

export type Fact = [term: string, value: string, tone?: 'wrong'];

export function exhibit(caption: string, board: Board, facts: Fact[]): HTMLElement {
  const entries = facts.flatMap(([term, value, tone]) => [
    html('dt', {}, term),
    html('dd', tone ? { class: tone } : {}, value),
  ]);
  return html(
    'figure',
    { class: 'exhibit' },
    html('figcaption', {}, caption),
    picture(board),
    html('dl', {}, ...entries),
    html('code', {}, JSON.stringify(board)),
  );
}

export function callFacts({ outcome, modified }: Call, isWrong: boolean): Fact[] {
  const got = outcome.type === 'thrown' ? 'an error' : outcome.text;
  const facts: Fact[] = [['Got', got, isWrong ? 'wrong' : undefined]];
  return modified === null ? facts : [...facts, ['Left as', modified, 'wrong']];
}

function errorBox({ text, lines }: Pick<Outcome, 'text' | 'lines'>, code: string): HTMLElement {
  const sources = code.split('\n');
  const [line, ...callers] = lines.filter((each) => each <= sources.length);
  if (line === undefined) return html('div', { class: 'thrown' }, html('p', {}, text));
  const source = sources[line - 1].trim().slice(0, 200);
  const trace = `Called from ${callers.map((each) => `line ${each}`).join(', from ')}.`;
  return html(
    'div',
    { class: 'thrown' },
    html('p', {}, `Line ${line}: ${text}`),
    source !== '' && html('pre', {}, source),
    callers.length > 0 && html('p', { class: 'notice' }, trace),
    html('button', { type: 'button', 'data-line': `${line}` }, `Go to line ${line}`),
  );
}

/** The error, and a word on it or on a value that is no number. */
export function aboutOutcome(outcome: Outcome, { code, language }: Program): Content[] {
  const hint = hintOn(outcome, language);
  return [outcome.type === 'thrown' && errorBox(outcome, code), !!hint && prose(hint)];
}

/** Where the page did not take the program quite as it was written. */
export function aboutLoading({ choice }: Trial, { code, language }: Program): Content[] {
  const hasMain = language === 'python' && /^if __name__ ?== ?['"]__main__/m.test(code);
  const remark = (...content: Content[]) => html('p', { class: 'notice' }, ...content);
  const lead = choice?.hasRivals
    ? 'There is more than one answer here. Only '
    : 'Your only function, ';
  const rest = choice?.hasRivals ? ' was checked.' : ', was called.';
  return [
    choice && remark(lead, html('code', {}, choice.name), rest),
    hasMain && remark('The ', html('code', {}, '__main__'), ' block was skipped, as in an import.'),
  ];
}

export function note(title: string, text: string): HTMLElement {
  return html('div', { class: 'mistake' }, html('h3', {}, title), prose(text));
}

export function consoleBox(logs: string[], { language }: Program, scope = ''): Content {
  const title = `${language === 'python' ? 'Printed' : 'Console'}${scope}`;
  const cut = `Only the first ${MAX_LOG_LINES} lines are shown.`;
  const label = { tabindex: '0', role: 'group', 'aria-label': title };
  return (
    logs.length > 0 &&
    html(
      'div',
      { class: 'console' },
      html('h3', {}, title),
      html('pre', label, logs.slice(0, MAX_LOG_LINES).join('\n')),
      logs.length > MAX_LOG_LINES && html('p', { class: 'notice' }, cut),
    )
  );
}

/** For a run that never came to call the function. */
export function failedStart(
  ending: Ending,
  program: Program,
  signatures: Record<Language, string>,
): Report | null {
  const { code, language } = program;
  switch (ending.kind) {
    case 'crashed':
      return {
        tone: 'wrong',
        headline: 'The program could not run',
        body: JAVA_OR_CPP.test(code) ? [prose(ELSEWHERE)] : aboutOutcome(ending.error, program),
        isUnreadable: true,
      };
    case 'stalled-loading':
      return {
        tone: 'wrong',
        headline: 'The code outside your function did not finish',
        body: [
          errorBox({ ...ending, text: `Still running after ${ending.seconds} s.` }, code),
          prose(
            'That code runs as the program loads, before the page has tried any board. If it is a call of your own, take it out: the page makes the calls, and shows the board that hangs.',
          ),
        ],
        mayBeSlow: true,
      };
    case 'missing':
      return {
        tone: 'wrong',
        headline: 'There is no function to call',
        body: [prose(`Write \`${signatures[language]}\` at the top level, with just that name.`)],
      };
    case 'never-started':
      return {
        tone: 'open',
        headline: `${language === 'python' ? 'Python' : 'The sandbox'} did not start`,
        body: [
          ending.reason
            ? html('p', {}, `${ending.reason} Its files may have arrived damaged.`)
            : prose('This browser, or the policy of this site, may forbid frames or workers.'),
        ],
        mayRetry: true,
      };
    default:
      return null;
  }
}

export function stoppedHow(ending: Ending): string {
  if (ending.kind === 'stalled') return `It was stopped after ${ending.seconds} s with no answer.`;
  if (ending.kind === 'out-of-time') return `It was stopped after ${ending.seconds} s in all.`;
  return ending.kind === 'stopped' ? 'You stopped it.' : 'It was stopped at the error.';
}
