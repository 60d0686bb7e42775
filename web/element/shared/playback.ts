const FRAME_MS = 16;

/** A clock that asks for steps. */
export class Playback {
  #timer?: number;
  #rate = 0;

  constructor(private readonly advance: (steps: number) => void) {}

  /** `rate` is in steps a second; 0 stops the clock. */
  sync(rate: number): void {
    if (rate === this.#rate) return;
    this.#rate = rate;
    clearInterval(this.#timer);
    if (!rate) return;
    const steps = Math.ceil((rate * FRAME_MS) / 1000);
    this.#timer = setInterval(() => this.advance(steps), Math.min((1000 * steps) / rate, 2 ** 30));
  }
}
