const FRAME_MS = 16;

/** A clock that asks for steps. It keeps its wish to play while it is suspended. */
export class Playback {
  playing = false;
  #timer?: number;
  #rate = 0;

  constructor(private readonly advance: (steps: number) => void) {}

  /** Call after any change. `ready` is false off the screen, or with nothing to play yet. */
  sync(speed: number, ready: boolean): void {
    const rate = this.playing && ready ? speed : 0;
    if (rate === this.#rate) return;
    this.#rate = rate;
    clearInterval(this.#timer);
    if (!rate) return;
    const steps = Math.ceil((rate * FRAME_MS) / 1000);
    this.#timer = setInterval(() => this.advance(steps), Math.min((1000 * steps) / rate, 2 ** 30));
  }
}
