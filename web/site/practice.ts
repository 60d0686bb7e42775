// Shows the exercise and the language that the fragment names. In an iframe, tells the parent the height that it would like.

import { openBench } from './practice/bench.ts';
import { openDraft } from './practice/draft.ts';
import { EXERCISES } from './practice/exercises.ts';
import { type Language, languageNamed } from './practice/languages.ts';
import { downloadAnswers } from './practice/minimum/answers-file.ts';
import { fetchPython } from './practice/view/download-status.ts';
import { byId } from './shared/dom.ts';
import { readFragment } from './shared/fragment.ts';

const root = document.documentElement;
const tabs = byId('exercises');
const isFramed = parent !== window;
const keptLanguage = openDraft('language');
const benches = EXERCISES.map((exercise) =>
  openBench(exercise, byId(exercise.name), (language) => {
    setLanguage(language);
    writeFragment('language', language);
  }),
);

function writeFragment(key: string, value: string): void {
  if (isFramed) return;
  const fragment = readFragment();
  fragment.set(key, value);
  location.replace(`#${fragment}`);
}

function setLanguage(language: Language): void {
  keptLanguage.keep(language);
  for (const bench of benches) bench.setLanguage(language);
  if (language === 'python') fetchPython();
}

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
  const language = languageNamed(fragment.get('language'));
  if (language) setLanguage(language);
  root.dataset.theme = ['light', 'dark'].find((theme) => theme === fragment.get('theme')) ?? 'auto';
}

function tellHeight(): void {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  parent.postMessage({ type: 'slidewise:height', height }, '*');
}

tabs.addEventListener('change', ({ target }) => {
  const { value } = target as HTMLInputElement;
  choose(value);
  writeFragment('exercise', value);
});
addEventListener('hashchange', followFragment);
byId('answers').onclick = downloadAnswers;

root.classList.toggle('framed', isFramed);
setLanguage(
  languageNamed(readFragment().get('language')) ??
    languageNamed(keptLanguage.news()) ??
    'javascript',
);
followFragment();
if (isFramed) {
  // A frame that is out of sight may observe nothing until it is scrolled to.
  tellHeight();
  new ResizeObserver(tellHeight).observe(document.body);
}
