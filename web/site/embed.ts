// Fills an iframe with one element, and tells the parent the height that it would like.
import type { SharedElement } from '../element/index.ts';
import { resume } from './shared/kept-elements.ts';
import { noteOn, readLink, tagOf } from './shared/link.ts';

const main = document.querySelector('main') as HTMLElement;
const note = document.querySelector('[role=status]') as HTMLElement;
let element: SharedElement;
let measured = '';
let pending = 0;

/** The element is laid out freely for a moment, and fits again before anything is painted. */
async function tellHeight(): Promise<void> {
  element.fit = false;
  await Promise.resolve();
  const height = Math.ceil(element.getBoundingClientRect().height + note.offsetHeight);
  element.fit = true;
  parent.postMessage({ type: 'slidewise:height', height }, '*');
}

function measureSoon(): void {
  clearTimeout(pending);
  pending = setTimeout(tellHeight, 50);
}

function show(): void {
  const link = readLink(location.hash);
  note.textContent = noteOn(location);
  element?.remove();
  element = Object.assign(document.createElement(tagOf(link)), { state: link.state, fit: true });
  main.append(element);
  resume(element, location.hash, 'embed', true);
  document.documentElement.dataset.theme = element.theme;
  // In a frame it would take the focus from the host.
  if (parent === window && link.state.mode === 'play') element.focus();
  element.addEventListener('statechange', ({ detail }) => {
    const layout = JSON.stringify({ ...detail.state, step: undefined });
    if (layout !== measured) measureSoon();
    measured = layout;
  });
  measureSoon();
}

show();
addEventListener('hashchange', show);
for (const type of ['resize', 'click']) addEventListener(type, measureSoon);
