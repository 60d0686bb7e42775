// Shows every program in one language. The fragment holds the choice, so it needs no storage.
import { readFragment } from '../shared/fragment.ts';

const all = <Found extends Element>(selector: string) => document.querySelectorAll<Found>(selector);

function followFragment(): void {
  const named = ['javascript', 'python'].find((name) => name === readFragment().get('language'));
  const language = named ?? 'javascript';
  for (const program of all<HTMLElement>('[data-language]'))
    program.hidden = program.dataset.language !== language;
  for (const input of all<HTMLInputElement>('.listing input'))
    input.checked = input.value === language;
  for (const link of all<HTMLAnchorElement>('a[href^="practice.html"]'))
    link.setAttribute('href', `practice.html${named ? `#language=${named}` : ''}`);
}

function choose(input: HTMLInputElement): void {
  const before = input.getBoundingClientRect().top;
  location.replace(`#language=${input.value}`);
  followFragment();
  // A program further up has changed its height, and not every browser makes up for that.
  scrollBy(0, input.getBoundingClientRect().top - before);
}

export function offerLanguages(): void {
  for (const input of all<HTMLInputElement>('.listing input')) input.onchange = () => choose(input);
  addEventListener('hashchange', followFragment);
  followFragment();
}
