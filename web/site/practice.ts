// Shows the exercise that the fragment names. In an iframe, tells the parent the height that it would like.

import { openBench } from './practice/bench.ts';
import { EXERCISES } from './practice/exercises.ts';
import { byId } from './shared/dom.ts';

const root = document.documentElement;
const tabs = document.querySelector('.tabs') as HTMLElement;
const isFramed = parent !== window;

const readFragment = () => new URLSearchParams(location.hash.slice(1));

function choose(chosen: string): void {
  for (const { name } of EXERCISES) byId(name).hidden = name !== chosen;
  for (const input of tabs.querySelectorAll('input')) input.checked = input.value === chosen;
}

function followFragment(): void {
  const fragment = readFragment();
  const named = EXERCISES.find(({ name }) => name === fragment.get('exercise'));
  choose((named ?? EXERCISES[0]).name);
  // An author who embeds one exercise wants only that one.
  tabs.hidden = isFramed && named !== undefined;
  root.dataset.theme = ['light', 'dark'].find((theme) => theme === fragment.get('theme')) ?? 'auto';
}

function tellHeight(): void {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  parent.postMessage({ type: 'slidewise:height', height }, '*');
}

tabs.addEventListener('change', ({ target }) => {
  const { value } = target as HTMLInputElement;
  choose(value);
  if (isFramed) return;
  const fragment = readFragment();
  fragment.set('exercise', value);
  location.replace(`#${fragment}`);
});
addEventListener('hashchange', followFragment);

root.classList.toggle('framed', isFramed);
followFragment();
for (const exercise of EXERCISES) openBench(exercise, byId(exercise.name));
if (isFramed) {
  // A frame that is out of sight may observe nothing until it is scrolled to.
  tellHeight();
  new ResizeObserver(tellHeight).observe(document.body);
}
