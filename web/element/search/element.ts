// <sliding-puzzle-search>: plays back a recording of the core's own search.
import type { Board, SearchAlgorithm, Ties } from '../../api/index.ts';
import { doneTyping } from '../shared/model.ts';
import { Playback } from '../shared/playback.ts';
import { Widget } from '../shared/widget.ts';
import type { Controls, SlidingPuzzleSearchElement } from '../types.ts';
import type { Method } from './method.ts';
import { type Act, acted, LOGIC, type Model, positionOf, withRecorded, withText } from './model.ts';
import { Recorder } from './recording.ts';
import STYLES from './search.css?inline';
import { View } from './view.ts';

// However slow the device, a printed search gets through all that a 2x3 board can reach.
const MIN_PRINTED = 360;

export class SearchElement extends Widget<Model> implements SlidingPuzzleSearchElement {
  static override observedAttributes = SearchElement.declare(LOGIC);

  declare algorithm: SearchAlgorithm;
  declare weight: number;
  declare order: string;
  declare ties: Ties;
  declare controls: Controls;

  readonly #act: Act = (name, steps) => this.update((model) => acted(model, name, steps));
  readonly #playback = new Playback((steps) => this.#act('advance', steps));
  readonly #recorder = new Recorder((recorded) =>
    this.report((model) => withRecorded(model, recorded)),
  );
  readonly #view = new View(this.shell, {
    act: this.#act,
    set: (settings) => Object.assign(this, settings),
    typed: (text) => this.update((model) => withText(model, text)),
    doneTyping: () => this.update(doneTyping),
    redraw: () => this.redraw(),
  });

  constructor() {
    super(LOGIC, STYLES);
  }

  get heuristic(): Method['heuristic'] {
    return this.model.settings.heuristic;
  }

  /** No attribute can hold a function. */
  set heuristic(heuristic: Method['heuristic'] | null) {
    if (typeof heuristic === 'string') this.setAttribute('heuristic', heuristic);
    else this.removeAttribute('heuristic');
    this.give('heuristic', heuristic);
  }

  get position(): Board | null {
    return positionOf(this.model);
  }

  play(): void {
    this.#act('play');
  }

  pause(): void {
    this.#act('pause');
  }

  protected readyForPrint(): void {
    const half = this.surroundings.printTime / 2;
    this.update((model) => ({ ...model, printing: true }));
    const unfinished = this.#recorder.work(half, MIN_PRINTED);
    this.update((model) => ({ ...model, unfinished }));
    this.#view.comparison.readyForPrint(half);
  }

  protected override donePrinting(): void {
    this.#view.comparison.donePrinting();
    this.update((model) => ({ ...model, printing: false, unfinished: undefined }));
  }

  protected work({ state, settings, onScreen, playing, printing }: Model): void {
    this.#playback.sync(onScreen && state?.recorded && playing !== 'no' ? settings.speed : 0);
    this.#recorder.sync((onScreen || printing) && !state?.recorded ? state : null);
  }

  protected draw(model: Model, before: Model): void {
    this.#view.render(model, before);
  }
}
