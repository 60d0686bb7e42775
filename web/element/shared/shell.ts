// The shadow root of a widget: its card, and its two ways to speak.

import { html, isInField, setText } from './dom.ts';
import { waitForChoices } from './menus.ts';
import { sayError } from './mistakes.ts';
import type { BaseModel } from './model.ts';
import type { Say } from './strings.ts';
import type { Surroundings } from './surroundings.ts';

export class Shell {
  readonly error = html('p', { part: 'error', role: 'alert', id: 'error' });
  readonly frame = html('div', { class: 'frame' }, this.error);
  readonly say: Say;
  readonly #speech = html('p', { class: 'unseen', 'aria-live': 'polite' });
  readonly #outer = html('div', { class: 'outer' }, this.frame, this.#speech);

  constructor(
    readonly root: ShadowRoot,
    private readonly surroundings: Surroundings,
  ) {
    this.say = surroundings.say;
    this.root.append(html('div', { class: 'wanted-width' }), this.#outer);
    waitForChoices(this.frame);
    for (const type of ['keydown', 'keypress', 'keyup'] as const) {
      this.frame.addEventListener(type, (event) => {
        if (isInField(event) && event.key !== 'Tab' && event.key !== 'Escape')
          event.stopPropagation();
      });
    }
  }

  draw({ settings }: BaseModel): void {
    const { surroundings } = this;
    surroundings.setOwnStrings(settings.strings);
    this.frame.dataset.theme = settings.theme === 'auto' ? surroundings.scheme : settings.theme;
    this.#outer.classList.toggle('fit', settings.fit);
  }

  /** `unseen` is a subject that is not on show. */
  showErrors(errors: BaseModel['errors'], unseen?: string): void {
    const messages = Object.entries(errors)
      .filter(([subject]) => subject !== unseen)
      .map(([, error]) => sayError(this.say, error));
    setText(this.error, [...new Set(messages)].join('\n'));
  }

  /** For screen readers, and only from the element in use: a page may hold twenty. */
  announce(message: string, inUse = this.root.host.matches(':focus-within, :hover')): void {
    if (inUse) this.#speech.textContent = message;
  }
}
