// The parts that both exercises' reports are made of.
import type { Board } from '../../../api/index.ts';
import { type Content, html } from '../../shared/dom.ts';
import type { Call } from '../run/harness.ts';
import { MAX_LOG_LINES, type Outcome } from '../run/messages.ts';
import type { Ending } from '../run/supervise.ts';
import { picture, prose } from './content.ts';

export interface Report {
  tone: 'right' | 'wrong' | 'open';
  headline: string;
  body: Content[];
  /** More time might finish the run. */
  mayBeSlow?: boolean;
}

export type Fact = [term: string, value: string, tone?: 'wrong'];

const TYPE_HINTS: Record<string, string> = {
  undefined: 'The function ended without returning a value.',
  string: 'That is a string. Return a number.',
  promise: 'Return the number itself: take away `async`, since there is nothing to wait for.',
  array: 'That is an array. Return a number.',
  bigint: 'That is a BigInt. Return a plain number.',
};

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

function errorBox({ text, line }: Outcome, code: string): HTMLElement {
  const source = line === null ? undefined : code.split('\n')[line - 1];
  const jump = html('button', { type: 'button', 'data-line': `${line}` }, `Go to line ${line}`);
  return html(
    'div',
    { class: 'thrown' },
    html('p', {}, source === undefined ? text : `Line ${line}: ${text}`),
    !!source?.trim() && html('pre', {}, source.trim().slice(0, 200)),
    source !== undefined && jump,
  );
}

/** The error, or a word on a value that is no number. */
export function aboutOutcome(outcome: Outcome, code: string): Content {
  if (outcome.type === 'thrown') return errorBox(outcome, code);
  if (outcome.text === 'NaN') return prose('`NaN` mostly comes of arithmetic on `undefined`.');
  return Object.hasOwn(TYPE_HINTS, outcome.type) && prose(TYPE_HINTS[outcome.type]);
}

export function note(title: string, text: string): HTMLElement {
  return html('div', { class: 'mistake' }, html('h3', {}, title), prose(text));
}

export function consoleBox(logs: string[], title = 'Console'): Content {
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
export function failedStart(ending: Ending, code: string, signature: string): Report | null {
  switch (ending.kind) {
    case 'crashed':
      return {
        tone: 'wrong',
        headline: 'The program could not run',
        body: [errorBox(ending.error, code)],
      };
    case 'missing':
      return {
        tone: 'wrong',
        headline: 'There is no function to call',
        body: [prose(`Declare \`function ${signature}\` at the top level, with just that name.`)],
      };
    case 'never-started':
      return {
        tone: 'open',
        headline: 'The sandbox did not start',
        body: [prose('This browser, or the policy of this site, may forbid frames or workers.')],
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
