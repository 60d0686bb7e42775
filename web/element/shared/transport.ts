// Play, pause, step, scrub and speed.
import {
  button,
  html,
  rectOf,
  setAttributes,
  setEnabled,
  setOptions,
  setText,
  setVariables,
  svg,
} from './dom.ts';
import { followPresses } from './presses.ts';
import type { Say } from './strings.ts';

const ICONS = {
  back: 'M5 5h2v14H5zM19 5v14L8 12z',
  forward: 'M17 5h2v14h-2zM5 5v14l11-7z',
  play: 'M8 4.5v15l12-7.5z',
  pause: 'M6.5 5h4v14h-4zM13.5 5h4v14h-4z',
};

const THUMB_PIXELS = 16;
const SPEEDS = [1, 3, 10, 30, 100];

export interface TransportActions {
  act: ((name: 'play' | 'pause') => void) & ((name: 'seek', step: number) => void);
  setSpeed(speed: number): void;
}

export interface TransportState {
  step: number;
  total: number;
  playing: boolean;
  speed: number;
}

const icon = (shape: SVGElement) =>
  svg('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, shape);

export class Transport {
  readonly node: HTMLElement;
  readonly #back: HTMLElement;
  readonly #toggle: HTMLElement;
  readonly #forward: HTMLElement;
  readonly #toggleShape = svg('path');
  readonly #scrubber = html('input', { type: 'range', min: 0, step: 1 });
  readonly #counter = html('span', { class: 'counter' });
  readonly #speed = html('select', { class: 'speed' });
  #step = 0;
  #playing = false;

  constructor(
    actions: TransportActions,
    private readonly say: Say,
  ) {
    this.#back = button(
      'back',
      () => actions.act('seek', this.#step - 1),
      icon(svg('path', { d: ICONS.back })),
    );
    this.#forward = button(
      'forward',
      () => actions.act('seek', this.#step + 1),
      icon(svg('path', { d: ICONS.forward })),
    );
    this.#toggle = button(
      'play',
      () => actions.act(this.#playing ? 'pause' : 'play'),
      icon(this.#toggleShape),
    );
    this.#toggle.className = 'primary';
    this.#scrubber.oninput = () => actions.act('seek', this.#scrubber.valueAsNumber);
    // The input itself would jump to any finger that lands on it, even one that goes on to scroll.
    const track = html('div', { class: 'track' }, this.#scrubber);
    const seekTo = (_: unknown, event?: PointerEvent) => {
      if (!event) return;
      const { left, width } = rectOf(track);
      const share = (event.clientX - left - THUMB_PIXELS / 2) / (width - THUMB_PIXELS);
      actions.act('seek', Math.round(share * Number(this.#scrubber.max)));
    };
    followPresses(track, { begin: () => 'sideways', drag: seekTo, end: seekTo });
    track.onmousedown = (event) => {
      event.preventDefault();
      this.#scrubber.focus({ preventScroll: true });
    };
    this.#speed.onchange = () => actions.setSpeed(Number(this.#speed.value));
    this.node = html(
      'div',
      { class: 'transport', part: 'controls' },
      this.#back,
      this.#toggle,
      this.#forward,
      this.#counter,
      this.#speed,
      track,
    );
  }

  render({ step, total, playing, speed }: TransportState): void {
    const { say } = this;
    const name = (node: Element, label: string) =>
      setAttributes(node, { 'aria-label': label, title: label });
    this.#step = step;
    this.#playing = playing;
    name(this.#back, say('back'));
    name(this.#forward, say('forward'));
    name(this.#toggle, say(playing ? 'pause' : 'play'));
    name(this.#speed, say('speed'));
    this.#toggleShape.setAttribute('d', playing ? ICONS.pause : ICONS.play);
    setEnabled(this.#back, step > 0);
    setEnabled(this.#forward, step < total);
    setEnabled(this.#toggle, total > 0 || playing);

    const progress = say('progress', { step, total });
    setText(this.#counter, progress);
    setAttributes(this.#scrubber, {
      max: total,
      'aria-label': say('scrubber'),
      'aria-valuetext': progress,
    });
    setVariables(this.#scrubber, { filled: total && step / total });
    this.#scrubber.value = String(step);

    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    const options = speeds.map((speed) => [`${speed}`, say('perSecond', { speed })]);
    setOptions(this.#speed, options, `${speed}`);
  }
}
