// Fills an iframe with one element, and tells the parent how tall it is.
import { applyLink, readLink, tagOf } from './link.ts';

const main = document.querySelector('main') as HTMLElement;
let element: HTMLElement | undefined;

function show(): void {
  const link = readLink(location.hash);
  element?.remove();
  element = document.createElement(tagOf(link));
  applyLink(element, link.attributes);
  main.append(element);
}

show();
addEventListener('hashchange', show);
new ResizeObserver(() => {
  const height = Math.ceil(main.getBoundingClientRect().height);
  parent.postMessage({ type: 'slidewise:height', height }, '*');
}).observe(main);
