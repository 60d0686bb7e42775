// Puts the parts together, and shows those that the controls and the room allow.
import { html, setText } from '../shared/dom.ts';
import { GoalView } from '../shared/goal-view.ts';
import type { Shell } from '../shared/shell.ts';
import { Transport } from '../shared/transport.ts';
import { Choices } from './choices.ts';
import { Comparison } from './comparison.ts';
import { Diagram } from './diagram.ts';
import { Editor } from './editor.ts';
import { Frontier } from './frontier.ts';
import { Inspector } from './inspector.ts';
import { deepens, isEndless } from './method.ts';
import { type Act, hasStepped, type Model, type State, stepOf } from './model.ts';
import { type Moment, narrate, sayConventions } from './narration.ts';
import { sceneAt } from './scene.ts';
import { seedling } from './tree.ts';

// From here the drawing stands beside the rest, and leaves room for the frontier.
const ROOMY_PIXELS = 570;

export interface Handlers {
  act: Act;
  set(settings: Record<string, unknown>): void;
  typed(text: string): void;
  doneTyping(): void;
  redraw(): void;
}

export class View {
  readonly comparison: Comparison;
  readonly #editor: Editor;
  readonly #choices: Choices;
  readonly #transport: Transport;
  readonly #diagram: Diagram;
  readonly #inspector: Inspector;
  readonly #frontier: Frontier;
  readonly #goal: GoalView;
  readonly #sentence = html('p', { part: 'status' });
  readonly #endless = html('p', { class: 'note endless' });
  readonly #conventions = html('p', { class: 'note conventions' });
  readonly #caption = html('span', { class: 'help' });
  readonly #keys = html('span', { id: 'keys' });
  readonly #legend = html('p', { class: 'legend note' });
  readonly #body: HTMLElement;

  constructor(
    private readonly shell: Shell,
    handlers: Handlers,
  ) {
    const { say } = shell;
    const { act, set, redraw } = handlers;
    this.comparison = new Comparison(say);
    this.comparison.node.ontoggle = redraw;
    this.#editor = new Editor(handlers, say);
    this.#choices = new Choices(set, say);
    this.#transport = new Transport({ act, setSpeed: (speed) => set({ speed }) }, say);
    this.#diagram = new Diagram((message) => shell.announce(message), redraw, say);
    this.#inspector = new Inspector(say);
    this.#frontier = new Frontier(say);
    this.#goal = new GoalView(say);
    const caption = html('p', { class: 'note foot' }, this.#caption, ' ', this.#keys);
    this.#body = html(
      'div',
      { class: 'body', hidden: '' },
      html('div', { class: 'setup' }, this.#editor.node, this.#choices.node),
      html('div', { class: 'drawing', part: 'drawing' }, this.#diagram.node, this.#legend, caption),
      html('div', { class: 'side' }, this.#transport.node, this.#sentence, this.#inspector.node),
      html(
        'div',
        { class: 'more' },
        this.#endless,
        this.#conventions,
        this.#frontier.node,
        this.comparison.node,
        this.#goal.node,
      ),
    );
    shell.frame.append(this.#body);
  }

  render(model: Model, before: Model): void {
    const { state, settings, errors, onScreen } = model;
    const { shell } = this;
    const { controls, fit } = settings;
    shell.showErrors(errors, 'text');
    shell.frame.dataset.controls = controls;
    this.#body.hidden = !state;
    if (!state) return;
    if (!before.state) {
      this.#frontier.node.open = !fit || shell.frame.clientWidth >= ROOMY_PIXELS;
      this.comparison.node.open = !fit;
    }
    this.#editor.render(model, state);
    this.#choices.render(state.method);
    this.#renderStep(model, state, hasStepped(before, model));
    setText(this.#conventions, sayConventions(shell.say, state.method, settings.notation));
    this.#goal.render(state.puzzle);
    this.comparison.render(state, settings, onScreen && controls === 'full');
  }

  #renderStep(model: Model, state: State, isNews: boolean): void {
    const { say } = this.shell;
    const { puzzle, method } = state;
    const recorded = state.recorded ??
      model.unfinished ?? {
        steps: [],
        tree: seedling(puzzle, method),
        ending: 'capped',
      };
    const total = recorded.steps.length;
    // On paper, a search that has not begun would say nothing.
    const count = model.printing ? Math.min(state.step || total, total) : stepOf(model);
    const moment: Moment = { method, recorded, count, scene: sceneAt(recorded, count) };
    const { sentence, line } = narrate(say, moment);
    this.#transport.render({
      step: count,
      total,
      playing: model.playing !== 'no',
      speed: model.settings.speed,
    });
    setText(this.#sentence, sentence);
    if (isNews) this.shell.announce(sentence);
    this.#inspector.render(moment, puzzle.board, model.settings);
    this.#frontier.render(moment, line, puzzle.board);
    this.#renderDrawing(state, moment);
    this.#endless.hidden = !isEndless(puzzle, method);
    setText(
      this.#endless,
      this.#endless.hidden ? '' : say('searchEndless', { name: say(method.algorithm) }),
    );
  }

  #renderDrawing({ puzzle, method }: State, moment: Moment): void {
    const { say } = this.shell;
    const { tree, steps, ending } = moment.recorded;
    const dropsBoards = tree.growths.some(({ joined, replaced }) => joined || replaced.length);
    const keys = [
      'path',
      'frontier',
      deepens(method) ? 'pastBound' : 'expanded',
      ...(deepens(method) || dropsBoards ? (['leftBehind'] as const) : []),
      'goal',
    ] as const;
    this.#legend.replaceChildren(...keys.map((key) => html('span', { 'data-key': key }, say(key))));
    const graph = this.#diagram.render(moment, puzzle.goalRows);
    const isCapped = ending === 'capped' && steps.length > 0;
    const treeCaption = isCapped ? 'treeCaption' : 'wholeTreeCaption';
    const caption = graph
      ? say('graphCaption', { count: graph.nodes.length })
      : say(tree.roots.length > 1 ? 'sidesCaption' : treeCaption, { count: steps.length });
    setText(this.#caption, caption);
    setText(this.#keys, say('diagramKeys'));
    this.#diagram.node.setAttribute('aria-label', `${caption} ${say('diagramKeys')}`);
  }
}
