// <sliding-puzzle-search>: plays back a recording of the core's own search.
import { goalBoard } from '../../api/index.ts';
import { clamp } from '../shared/dom.ts';
import { Playback } from '../shared/playback.ts';
import * as read from '../shared/settings.ts';
import { SHARED_SETTINGS, Widget } from '../shared/widget.ts';
import { Comparison } from './comparison.ts';
import { sentenceOf } from './inspector.ts';
import { layOut } from './layout.ts';
import { Recording } from './recording.ts';
import css from './search.css?inline';
import { type Actions, type Lesson, View } from './view.ts';

const SETTINGS = {
  ...SHARED_SETTINGS,
  algorithm: read.oneOf('bfs', 'astar', 'idastar'),
  heuristic: read.oneOf('manhattan', 'misplaced', 'linear-conflict'),
};

export class SearchElement extends Widget<typeof SETTINGS> {
  static override observedAttributes = SearchElement.declare(SETTINGS);

  readonly #view = new View(this.frame, this.errorNode, this.#actions(), this.say);
  readonly #playback = new Playback((steps) => this.update(() => this.#seek(this.step + steps)));
  #lesson: Lesson | null = null;
  /** A step that was asked for before the recording had ended. */
  #wantedStep: number | null = null;
  #recorder?: number;

  constructor() {
    super(SETTINGS, css);
  }

  protected get current(): Lesson | null {
    this.flush();
    return this.#lesson;
  }

  play(): void {
    this.update(() => {
      if (this.step === this.#lesson?.recording.steps.length) this.#seek(0);
      this.#playback.playing = true;
    });
  }

  pause(): void {
    this.update(() => {
      this.#playback.playing = false;
    });
  }

  protected apply(changed: Set<string>): void {
    const before = this.#lesson;
    let puzzle = before?.puzzle;
    if (changed.has('board') || changed.has('goal')) {
      this.attempt('board', () => {
        puzzle = read.readPuzzle(
          this.given.get('board') ?? read.DEFAULT_BOARD,
          this.given.get('goal'),
        );
      });
    }
    if (puzzle) this.#load(puzzle);
    if (changed.has('autoplay') || this.#lesson !== before)
      this.#playback.playing = this.settings.autoplay;
    if (!changed.has('step')) return;
    this.attempt('step', () => {
      this.#wantedStep = read.step(this.given.get('step'), 'step');
    });
  }

  #load(puzzle: read.Puzzle): void {
    const before = this.#lesson;
    const method = { algorithm: this.settings.algorithm, heuristic: this.settings.heuristic };
    const kept = read.same(puzzle, before?.puzzle) ? before : null;
    if (kept && read.same(method, kept.recording.method)) return;
    before?.recording.close();
    if (!kept) before?.comparison.setAwake(false);
    this.#wantedStep = null;
    this.#lesson = {
      puzzle,
      goalKey: `${goalBoard(puzzle.board.length, puzzle.board[0].length, puzzle.goal)}`,
      recording: new Recording(puzzle, method),
      comparison: kept?.comparison ?? new Comparison(puzzle, () => this.update(() => {})),
      layout: null,
      step: 0,
    };
  }

  #seek(wanted: number): void {
    const lesson = this.#lesson;
    if (!lesson?.layout) return;
    const { steps } = lesson.recording;
    const step = clamp(wanted, 0, steps.length);
    if (step === lesson.step) return;
    lesson.step = step;
    this.emit('step', {
      step,
      move: null,
      position: read.copyOf(steps[step - 1]?.board ?? lesson.puzzle.board),
    });
    this.announce(sentenceOf(this.say, lesson.recording, step));
  }

  #actions(): Actions {
    return {
      toggle: () => (this.#playback.playing ? this.pause() : this.play()),
      seek: (step) =>
        this.update(() => {
          this.pause();
          this.#seek(step);
        }),
      setSpeed: (speed) => this.setAttribute('speed', `${speed}`),
      choose: (setting, value) => this.setAttribute(setting, value),
      announce: (message) => this.announce(message),
    };
  }

  #record(lesson: Lesson): void {
    const { recording, puzzle } = lesson;
    recording.recordSlice();
    if (recording.ending) lesson.layout = layOut(puzzle.board, recording.steps);
    else this.#recorder = setTimeout(() => this.update(() => {}));
  }

  protected settle(): void {
    const lesson = this.#lesson;
    clearTimeout(this.#recorder);
    if (!lesson) return;
    if (!lesson.layout && this.onScreen) this.#record(lesson);
    if (lesson.layout && this.#wantedStep !== null) {
      this.#seek(this.#wantedStep);
      this.#wantedStep = null;
    }
    lesson.comparison.setAwake(this.onScreen);
    if (lesson.layout && lesson.step === lesson.recording.steps.length)
      this.#playback.playing = false;
    this.#playback.sync(this.settings.speed, this.onScreen && !!lesson.layout);
  }

  protected render(): void {
    this.#view.render(this.#lesson, this.#playback.playing, this.settings.speed);
  }
}
