// Puts the parts together, and shows those that the controls and the room allow.
import { isSolvable } from '../../api/index.ts';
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
import { deepens } from './method.ts';
import { type Act, hasStepped, type Model, type State, stepOf } from './model.ts';
import { type Moment, narrate } from './narration.ts';
import { capFor, type Recorded } from './recording.ts';
import { sceneAt } from './scene.ts';
import { type Tree, treeOf } from './tree.ts';

// From here the drawing stands beside the rest, and leaves room for the frontier.
const ROOMY_PIXELS = 570;

const UNRECORDED: Recorded = { steps: [], ending: 'failed' };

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
  readonly #caption = html('span', { class: 'help' });
  readonly #keys = html('span', { id: 'keys' });
  readonly #legend = html('p', { class: 'legend note' });
  readonly #body: HTMLElement;
  #grown?: { state: State; tree: Tree };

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
      html('div', { class: 'drawing' }, this.#diagram.node, this.#legend, caption),
      html('div', { class: 'side' }, this.#transport.node, this.#sentence, this.#inspector.node),
      html(
        'div',
        { class: 'more' },
        this.#endless,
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
    this.#goal.render(state);
    this.comparison.render(state, onScreen && controls === 'full');
  }

  #treeOf(state: State): Tree {
    const { puzzle, method, recorded } = state;
    const known = this.#grown?.state;
    if (!this.#grown || method !== known?.method || recorded !== known.recorded)
      this.#grown = { state, tree: treeOf(puzzle, method, recorded?.steps ?? []) };
    return this.#grown.tree;
  }

  #renderStep(model: Model, state: State, isNews: boolean): void {
    const { say } = this.shell;
    const { puzzle, method } = state;
    const recorded = state.recorded ?? UNRECORDED;
    const total = recorded.steps.length;
    // On paper, a search that has not begun would say nothing.
    const count = stepOf(model) || (model.printing ? total : 0);
    const tree = this.#treeOf(state);
    const moment = { method, recorded, count, scene: sceneAt(tree, recorded.steps, count) };
    const { sentence, line } = narrate(say, moment);
    this.#transport.render({
      step: count,
      total,
      playing: model.playing !== 'no',
      speed: model.settings.speed,
    });
    setText(this.#sentence, sentence);
    if (isNews) this.shell.announce(sentence);
    this.#inspector.render(moment, puzzle.board, model.settings.fit);
    this.#frontier.render(moment, line, puzzle.board);
    this.#renderDrawing(state, tree, moment);
    const isEndless =
      deepens(method) &&
      recorded.ending === 'capped' &&
      !isSolvable(puzzle.board, { goal: puzzle.goalRows });
    this.#endless.hidden = !isEndless;
    setText(this.#endless, isEndless ? say('searchEndless', { name: say(method.algorithm) }) : '');
  }

  #renderDrawing({ puzzle, method }: State, tree: Tree, moment: Moment): void {
    const { say } = this.shell;
    const keys = deepens(method) ? (['pastBound', 'leftBehind'] as const) : (['expanded'] as const);
    this.#legend.replaceChildren(
      ...(['path', 'frontier', ...keys, 'goal'] as const).map((key) =>
        html('span', { 'data-key': key }, say(key)),
      ),
    );
    const graph = this.#diagram.render(tree, moment, puzzle.goalRows);
    const caption = graph
      ? say('graphCaption', { count: graph.nodes.length })
      : say(tree.roots.length > 1 ? 'sidesCaption' : 'treeCaption', { count: capFor(puzzle) });
    setText(this.#caption, caption);
    setText(this.#keys, say('diagramKeys'));
    this.#diagram.node.setAttribute('aria-label', `${caption} ${say('diagramKeys')}`);
  }
}
