import { html, setText } from '../shared/dom.ts';
import { GoalView } from '../shared/goal-view.ts';
import type { Shell } from '../shared/shell.ts';
import type { Strings } from '../shared/strings.ts';
import { Transport } from '../shared/transport.ts';
import { Comparison, HEURISTIC_KEYS } from './comparison.ts';
import { Diagram } from './diagram.ts';
import { Inspector, sentenceOf } from './inspector.ts';
import { type Layout, layOut } from './layout.ts';
import { type Act, hasStepped, type Model, type State, stepOf } from './model.ts';
import { capFor } from './recording.ts';

const CHOICES: Record<'algorithm' | 'heuristic', Record<string, keyof Strings>> = {
  algorithm: { bfs: 'bfs', astar: 'astar', idastar: 'idastar' },
  heuristic: HEURISTIC_KEYS,
};

// From here the drawing stands beside the rest, and leaves room for the comparison.
const ROOMY_PIXELS = 570;

const LEGEND = ['expanded', 'frontier', 'path', 'goal'] as const;

export class View {
  readonly #transport: Transport;
  readonly #diagram: Diagram;
  readonly #inspector: Inspector;
  readonly #comparison: Comparison;
  readonly #goal: GoalView;
  readonly #selects = { algorithm: html('select'), heuristic: html('select') };
  readonly #sentence = html('p', { part: 'status' });
  readonly #caption = html('span', { class: 'help' });
  readonly #keys = html('span', { id: 'keys' });
  readonly #legend = html('p', { class: 'legend note' });
  readonly #body: HTMLElement;
  #layout: Layout | null = null;

  constructor(
    private readonly shell: Shell,
    act: Act,
    set: (settings: Record<string, unknown>) => void,
  ) {
    const { say } = shell;
    this.#transport = new Transport({ act, setSpeed: (speed) => set({ speed }) }, say);
    this.#diagram = new Diagram((message) => shell.announce(message), say);
    this.#inspector = new Inspector(say);
    this.#comparison = new Comparison(say);
    this.#goal = new GoalView(say);
    for (const [setting, select] of Object.entries(this.#selects)) {
      select.name = setting;
      select.append(
        ...Object.keys(CHOICES[setting as 'algorithm']).map((value) => html('option', { value })),
      );
      select.onchange = () => set({ [setting]: select.value });
    }
    const caption = html('p', { class: 'note foot' }, this.#caption, ' ', this.#keys);
    this.#body = html(
      'div',
      { class: 'body', hidden: '' },
      html('div', { class: 'drawing' }, this.#diagram.node, this.#legend, caption),
      html(
        'div',
        { class: 'side' },
        html('div', { class: 'buttons', part: 'controls' }, ...Object.values(this.#selects)),
        this.#transport.node,
        this.#sentence,
        this.#inspector.node,
      ),
      html('div', { class: 'more' }, this.#goal.node, this.#comparison.node),
    );
    shell.frame.append(this.#body);
  }

  render(model: Model, before: Model): void {
    const { state, settings, errors, playing, onScreen } = model;
    const { shell } = this;
    shell.showErrors(errors);
    this.#body.hidden = !state;
    if (!state) return;
    const { puzzle, recorded } = state;
    const step = stepOf(model);
    if (recorded !== before.state?.recorded)
      this.#layout = recorded && layOut(puzzle.board, recorded.steps);
    this.#renderChoices(state);
    this.#transport.render({
      step,
      total: recorded?.steps.length ?? 0,
      playing: playing !== 'no',
      speed: settings.speed,
    });
    const sentence = sentenceOf(shell.say, state, step);
    setText(this.#sentence, sentence);
    if (hasStepped(before, model)) shell.announce(sentence);
    this.#inspector.render(state, step);
    this.#renderDrawing(state, step);
    this.#goal.render(state);
    this.#comparison.render(
      state,
      onScreen,
      settings.fit && shell.frame.clientWidth < ROOMY_PIXELS,
    );
  }

  #renderChoices({ method }: State): void {
    const { say } = this.shell;
    for (const setting of ['algorithm', 'heuristic'] as const) {
      const select = this.#selects[setting];
      select.setAttribute('aria-label', say(setting));
      for (const option of select.options) setText(option, say(CHOICES[setting][option.value]));
      if (select.value !== method[setting]) select.value = method[setting];
    }
    this.#selects.heuristic.hidden = method.algorithm === 'bfs';
  }

  #renderDrawing({ puzzle, recorded }: State, step: number): void {
    const { say } = this.shell;
    const layout = this.#layout;
    const caption = layout?.whole
      ? say('graphCaption', { count: layout.layers.flat().length })
      : say('treeCaption', { count: capFor(puzzle) });
    setText(this.#caption, caption);
    setText(this.#keys, say('diagramKeys'));
    this.#diagram.render(layout, recorded?.steps ?? [], step, `${puzzle.goalRows}`, caption);
    this.#legend.replaceChildren(
      ...LEGEND.map((key) => html('span', { 'data-key': key }, say(key))),
    );
  }
}
