import { html, setText } from '../shared/dom.ts';
import type { Puzzle } from '../shared/settings.ts';
import type { Say, Strings } from '../shared/strings.ts';
import { Transport, type TransportActions } from '../shared/transport.ts';
import { type Comparison, HEURISTIC_KEYS } from './comparison.ts';
import { Diagram } from './diagram.ts';
import { Inspector, sentenceOf } from './inspector.ts';
import type { Layout } from './layout.ts';
import type { Recording } from './recording.ts';

const CHOICES: Record<'algorithm' | 'heuristic', Record<string, keyof Strings>> = {
  algorithm: { bfs: 'bfs', astar: 'astar', idastar: 'idastar' },
  heuristic: HEURISTIC_KEYS,
};

const LEGEND = ['expanded', 'frontier', 'path', 'goal'] as const;

export interface Actions extends TransportActions {
  choose(setting: string, value: string): void;
  announce(message: string): void;
}

/** One search of one board. The layout comes once the recording has ended. */
export interface Lesson {
  puzzle: Puzzle;
  /** The goal's tiles, as text. */
  goalKey: string;
  recording: Recording;
  comparison: Comparison;
  layout: Layout | null;
  step: number;
}

export class View {
  readonly #transport: Transport;
  readonly #diagram: Diagram;
  readonly #inspector: Inspector;
  readonly #selects = { algorithm: html('select'), heuristic: html('select') };
  readonly #sentence = html('p', { part: 'status' });
  readonly #caption = html('p', { class: 'note' });
  readonly #legend = html('p', { class: 'legend note' });
  readonly #tableCaption = html('caption');
  readonly #rows = html('tbody');
  readonly #body: HTMLElement;

  constructor(
    frame: HTMLElement,
    error: HTMLElement,
    actions: Actions,
    private readonly say: Say,
  ) {
    this.#transport = new Transport(actions, say);
    this.#diagram = new Diagram(actions.announce, say);
    this.#inspector = new Inspector(say);
    for (const [setting, select] of Object.entries(this.#selects)) {
      select.name = setting;
      select.append(
        ...Object.keys(CHOICES[setting as 'algorithm']).map((value) => html('option', { value })),
      );
      select.onchange = () => actions.choose(setting, select.value);
    }
    this.#body = html(
      'div',
      { class: 'body' },
      html('div', { class: 'drawing' }, this.#diagram.node, this.#legend, this.#caption),
      html(
        'div',
        { class: 'side' },
        html('div', { class: 'buttons', part: 'controls' }, ...Object.values(this.#selects)),
        this.#transport.node,
        this.#sentence,
        this.#inspector.node,
      ),
      html('table', { part: 'comparison' }, this.#tableCaption, this.#rows),
    );
    frame.append(this.#body, error);
  }

  render(lesson: Lesson | null, playing: boolean, speed: number): void {
    this.#body.hidden = !lesson;
    if (!lesson) return;
    const { say } = this;
    const { puzzle, recording, layout, step } = lesson;
    for (const setting of ['algorithm', 'heuristic'] as const) {
      const select = this.#selects[setting];
      select.setAttribute('aria-label', say(setting));
      for (const option of select.options) setText(option, say(CHOICES[setting][option.value]));
      if (select.value !== recording.method[setting]) select.value = recording.method[setting];
    }
    this.#selects.heuristic.hidden = recording.method.algorithm === 'bfs';
    this.#transport.render({ step, total: layout ? recording.steps.length : 0, playing, speed });
    setText(this.#sentence, sentenceOf(say, recording, step));
    this.#inspector.render(puzzle.board, recording, step);

    const caption = layout?.whole
      ? say('graphCaption', { count: layout.layers.flat().length })
      : say('treeCaption', { count: recording.cap });
    setText(this.#caption, caption);
    this.#diagram.render(layout, recording.steps, step, lesson.goalKey, caption);
    this.#legend.replaceChildren(
      ...LEGEND.map((key) => html('span', { 'data-key': key }, say(key))),
    );
    setText(this.#tableCaption, say('comparison'));
    this.#rows.replaceChildren(...lesson.comparison.rows(say, recording.method));
  }
}
