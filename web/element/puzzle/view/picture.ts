import { setVariables } from '../../shared/dom.ts';

/** Cuts a picture over a board's tiles, once it has loaded. */
export class Picture {
  state: 'none' | 'shown' | 'failed' = 'none';
  #address: string | null = null;

  constructor(
    private readonly board: HTMLElement,
    private readonly changed: () => void,
  ) {}

  show(address: string | null): void {
    if (address === this.#address) return;
    this.#address = address;
    this.state = 'none';
    if (!address) return;
    const image = new Image();
    const settle = (state: Picture['state']) => {
      if (address !== this.#address) return;
      const shape = image.naturalWidth / image.naturalHeight || 1;
      setVariables(this.board, { picture: `url(${JSON.stringify(image.src)})`, shape });
      this.state = state;
      this.changed();
    };
    image.onload = () => settle('shown');
    image.onerror = () => settle('failed');
    image.src = address;
  }
}
