// <sliding-puzzle-search>: plays back a recording of the core's own search.
import type { Heuristic, SearchAlgorithm } from '../../api/index.ts';
import { Playback } from '../shared/playback.ts';
import { Widget } from '../shared/widget.ts';
import type { SlidingPuzzleSearchElement } from '../types.ts';
import { type Act, acted, LOGIC, type Model, withRecorded } from './model.ts';
import { Recorder } from './recording.ts';
import css from './search.css?inline';
import { View } from './view.ts';

export class SearchElement extends Widget<Model> implements SlidingPuzzleSearchElement {
  static override observedAttributes = SearchElement.declare(LOGIC);

  declare algorithm: SearchAlgorithm;
  declare heuristic: Heuristic;

  readonly #act: Act = (name, steps) => this.update((model) => acted(model, name, steps));
  readonly #playback = new Playback((steps) => this.#act('advance', steps));
  readonly #recorder = new Recorder((recorded) =>
    this.report((model) => withRecorded(model, recorded)),
  );
  readonly #view = new View(this.shell, this.#act, (settings) => Object.assign(this, settings));

  constructor() {
    super(LOGIC, css);
  }

  play(): void {
    this.#act('play');
  }

  pause(): void {
    this.#act('pause');
  }

  protected work({ state, settings, onScreen, playing }: Model): void {
    this.#playback.sync(onScreen && state?.recorded && playing !== 'no' ? settings.speed : 0);
    this.#recorder.sync(onScreen && !state?.recorded ? state : null);
  }

  protected draw(model: Model, before: Model): void {
    this.#view.render(model, before);
  }
}
