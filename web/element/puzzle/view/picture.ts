import { setVariables } from '../../shared/dom.ts';

/** Hands a picture to the styles, once it has loaded. */
export class Picture {
  isShown = false;
  #address: string | null = null;

  constructor(
    private readonly frame: HTMLElement,
    private readonly settled: (isShown: boolean) => void,
  ) {}

  show(address: string | null): void {
    if (address === this.#address) return;
    this.#address = address;
    this.isShown = false;
    if (!address) return;
    const image = new Image();
    image.onload = image.onerror = (event) => {
      if (address !== this.#address) return;
      const shape = image.naturalWidth / image.naturalHeight || 1;
      setVariables(this.frame, { picture: `url(${JSON.stringify(image.src)})`, shape });
      this.isShown = (event as Event).type === 'load';
      this.settled(this.isShown);
    };
    image.src = address;
  }
}
