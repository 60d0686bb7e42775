// The head of the frontier as boards, and beside it the program, with its present line lit.
import type { Board } from '../../api/index.ts';
import { html, setText } from '../shared/dom.ts';
import type { Say } from '../shared/strings.ts';
import { deepens, hasPriorities } from './method.ts';
import { type Moment, sayRank, waitingOf } from './narration.ts';
import type { Recorded } from './recording.ts';
import { captioned, thumbnail } from './thumbnail.ts';

const MAX_PLACES = 12;

/** Room for the most that will ever wait, so that nothing moves as the frontier grows. */
const placesFor = ({ steps, tree }: Recorded): number =>
  Math.min(MAX_PLACES, Math.max(tree.roots.length, ...steps.map(({ frontier }) => frontier)));

export class Frontier {
  readonly #name = html('summary');
  readonly #heading = html('p', { class: 'note' });
  readonly #list = html('ol', { class: 'waiting-list' });
  readonly #code = html('ol', { part: 'code' });
  readonly node = html(
    'details',
    { part: 'frontier' },
    this.#name,
    html('div', { class: 'workings' }, html('div', {}, this.#heading, this.#list), this.#code),
  );

  constructor(private readonly say: Say) {}

  render(moment: Moment, line: number, start: Board): void {
    const { say } = this;
    const { method, recorded, count } = moment;
    const { algorithm } = method;
    const waiting = waitingOf(moment);
    const { frontier = waiting.length, neighbours = [] } = recorded.steps[count - 1] ?? {};
    const kind =
      deepens(method) || algorithm === 'dfs'
        ? 'stack'
        : hasPriorities(method)
          ? 'priorityQueue'
          : 'queue';
    const sums = algorithm.endsWith('star') ? ` (${say('sumNote')})` : '';
    setText(this.#name, say('frontier'));
    setText(this.#heading, say(kind, { count: frontier }) + sums);

    const added = neighbours
      .filter(({ outcome }) => outcome !== 'seen')
      .map(({ board }) => `${board}`);
    this.#list.replaceChildren(
      ...Array.from({ length: placesFor(recorded) }, (_, place) => {
        const entry = waiting[place];
        if (!entry)
          return html(
            'li',
            { class: 'vacant', 'aria-hidden': 'true' },
            captioned('', thumbnail(say, start), '0'),
          );
        const kind = added.includes(`${entry.board}`) ? 'added' : '';
        return html(
          'li',
          {},
          captioned(kind, thumbnail(say, entry.board), sayRank(say, method, entry)),
        );
      }),
    );
    this.#code.setAttribute('aria-label', say('code'));
    this.#code.replaceChildren(
      ...say(`${algorithm}Code`)
        .split('\n')
        .map((text, index) => html('li', index === line ? { 'aria-current': 'step' } : {}, text)),
    );
  }
}
