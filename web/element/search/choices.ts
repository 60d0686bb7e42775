// The pickers of the algorithm, the heuristic and the weight.
import type { HeuristicFunction } from '../../api/index.ts';
import { html, setOptions } from '../shared/dom.ts';
import type { Say } from '../shared/strings.ts';
import { ALGORITHMS, HEURISTICS, isInformed, type Method } from './method.ts';
import { sayHeuristic } from './narration.ts';

const WEIGHTS = [1, 1.5, 2, 3, 5];
const OWN = 'own';

function fill(select: HTMLSelectElement, label: string, options: string[][], chosen: string): void {
  select.setAttribute('aria-label', label);
  setOptions(select, options, chosen);
}

export class Choices {
  readonly #algorithm = html('select', { name: 'algorithm' });
  readonly #heuristic = html('select', { name: 'heuristic' });
  readonly #weight = html('select', { name: 'weight' });
  readonly node = html(
    'div',
    { class: 'buttons', part: 'controls' },
    this.#algorithm,
    this.#heuristic,
    this.#weight,
  );
  /** The host's function stays on offer while the reader tries the others. */
  #own?: HeuristicFunction;

  constructor(
    set: (settings: Record<string, unknown>) => void,
    private readonly say: Say,
  ) {
    this.node.onchange = ({ target }) => {
      const { name, value } = target as HTMLSelectElement;
      set({ [name]: value === OWN ? this.#own : value });
    };
  }

  render(method: Method): void {
    const { say } = this;
    const { algorithm, heuristic, weight } = method;
    if (typeof heuristic === 'function') this.#own = heuristic;
    const valueFor = (each: Method['heuristic']) => (typeof each === 'string' ? each : OWN);
    const heuristics = [...HEURISTICS, ...(this.#own ? [this.#own] : [])];
    const weights = [...new Set([...WEIGHTS, weight])].sort((a, b) => a - b);
    fill(
      this.#algorithm,
      say('algorithm'),
      ALGORITHMS.map((name) => [name, say(name)]),
      algorithm,
    );
    fill(
      this.#heuristic,
      say('heuristic'),
      heuristics.map((each) => [valueFor(each), sayHeuristic(say, each)]),
      valueFor(heuristic),
    );
    fill(
      this.#weight,
      say('weights'),
      weights.map((weight) => [`${weight}`, say('weight', { weight })]),
      `${weight}`,
    );
    this.#heuristic.hidden = !isInformed(method);
    this.#weight.hidden = algorithm !== 'astar';
  }
}
