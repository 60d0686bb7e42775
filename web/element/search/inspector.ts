// One expansion up close: its board, its neighbours, and the counts.
import type { Expansion } from '../../api/index.ts';
import { html } from '../shared/dom.ts';
import { miniBoard } from '../shared/mini-board.ts';
import { type Say, type Strings, sayMove } from '../shared/strings.ts';
import type { State } from './model.ts';

/** The step in a sentence. `count` expansions have been shown. */
export function sentenceOf(say: Say, { recorded, method }: State, count: number): string {
  const step = recorded?.steps[count - 1];
  if (!step) return say('searchStart');
  const { depth, estimate, bound, neighbours } = step;
  const seen = neighbours.filter((neighbour) => neighbour.seen).length;
  const values = {
    count,
    depth,
    estimate,
    sum: depth + estimate,
    bound: bound ?? 0,
    seen,
    fresh: neighbours.length - seen,
  };
  if (count === recorded.steps.length) {
    const keys = {
      found: 'searchFound',
      exhausted: 'searchExhausted',
      capped: 'searchCapped',
    } as const;
    return say(keys[recorded.ending], values);
  }
  return say(bound !== null && depth === 0 ? 'idastarRestart' : `${method.algorithm}Step`, values);
}

function counts(
  { method: { algorithm }, recorded }: State,
  step?: Expansion,
): [keyof Strings, number][] {
  const { depth = 0, frontier = 1, visited = 1 } = step ?? {};
  const { estimate = 0, bound } = step ?? recorded?.steps[0] ?? {};
  const informed: [keyof Strings, number][] = [
    ['estimate', estimate],
    ['sum', depth + estimate],
  ];
  return [
    ['depth', depth],
    ...(algorithm === 'bfs' ? [] : informed),
    ['frontier', frontier],
    algorithm === 'idastar' ? ['bound', bound ?? 0] : ['visited', visited],
  ];
}

export class Inspector {
  readonly #boards = html('div', { class: 'boards' });
  readonly #counts = html('dl', { class: 'counts' });
  readonly node = html('div', { class: 'inspector' }, this.#boards, this.#counts);

  constructor(private readonly say: Say) {}

  render(state: State, count: number): void {
    const { say } = this;
    const step = state.recorded?.steps[count - 1];
    const caption = (text: string) => html('figcaption', { class: 'note' }, text);
    const main = html(
      'figure',
      { part: 'board' },
      miniBoard(say, step?.board ?? state.puzzle.board),
      caption(say(step?.isGoal ? 'goal' : step ? 'expanding' : 'frontier')),
    );
    const neighbours = (step?.neighbours ?? []).map(({ board, move, seen }) =>
      html(
        'figure',
        { class: seen ? 'seen' : 'fresh' },
        miniBoard(say, board, move.tile),
        caption(`${sayMove(say, move)}\n${say(seen ? 'seen' : 'fresh')}`),
      ),
    );
    this.#boards.replaceChildren(
      main,
      html(
        'div',
        { class: 'neighbours', role: 'group', 'aria-label': say('neighbours') },
        ...neighbours,
      ),
    );
    this.#counts.replaceChildren(
      ...counts(state, step).map(([key, value]) =>
        html(
          'div',
          {},
          html('dt', { class: 'note' }, say(key)),
          html('dd', { 'data-count': key }, `${value}`),
        ),
      ),
    );
  }
}
