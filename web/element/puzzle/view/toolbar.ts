import { button, html, setEnabled, setText } from '../../shared/dom.ts';
import type { Say } from '../../shared/strings.ts';

const TOOLS = ['hint', 'shuffle', 'undo', 'restart', 'tapIn', 'copyMoves', 'numbers'] as const;
const NOTICE_MS = 1500;

export type Tool = (typeof TOOLS)[number];

/** A tool that is left out is hidden. */
export type ToolStates = Partial<Record<Tool, { enabled?: boolean; pressed?: boolean }>>;

export class Toolbar {
  readonly node = html('div', { class: 'buttons tools', part: 'controls' });
  readonly #buttons = new Map<Tool, HTMLElement>();
  #states: ToolStates = {};
  #notice?: { tool: Tool; text: string; timer: number };

  constructor(
    use: (tool: Tool) => void,
    private readonly say: Say,
  ) {
    for (const tool of TOOLS)
      this.#buttons.set(
        tool,
        button(tool, () => use(tool)),
      );
    this.node.append(...this.#buttons.values());
  }

  /** Shows the outcome on the tool's button for a moment. */
  notify(tool: Tool, text: string): void {
    clearTimeout(this.#notice?.timer);
    const timer = setTimeout(() => {
      this.#notice = undefined;
      this.render(this.#states);
    }, NOTICE_MS);
    this.#notice = { tool, text, timer };
    this.render(this.#states);
  }

  render(states: ToolStates): void {
    this.#states = states;
    this.node.hidden = Object.keys(states).length === 0;
    for (const [tool, node] of this.#buttons) {
      const { enabled = true, pressed } = states[tool] ?? {};
      node.hidden = !states[tool];
      node.classList.toggle('primary', tool === 'hint');
      setText(node, this.#notice?.tool === tool ? this.#notice.text : this.say(tool));
      setEnabled(node, enabled);
      if (pressed !== undefined) node.setAttribute('aria-pressed', String(pressed));
    }
  }
}
