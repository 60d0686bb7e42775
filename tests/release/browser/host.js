// What a host can see of an element: its properties, its parts and its events.
import { useBrowser, widget } from '../../support/browser.js';

export const world = useBrowser();

const SHARED = 'board goal position step autoplay speed controls theme';
const PROPERTIES = {
  'sliding-puzzle': `${SHARED} mode metric labels moves answer numbers`,
  'sliding-puzzle-search': `${SHARED} algorithm heuristic weight`,
};

/** Nothing glides, so nothing is drawn between the steps of a test. */
export const STILL = { media: { 'prefers-reduced-motion': 'reduce' } };

/** Replaces the last markup and its parent, so that one page serves many cases. */
export async function show(page, markup) {
  const innerHTML = `<div>${markup}</div>`;
  await page.$eval('main', (main, values) => void Object.assign(main, values), { innerHTML });
  return widget(page, 'main > div > *');
}

/** Waits for the answer or the recording, where one is to be shown. */
export const ready = (element) =>
  element.until(({ localName, state, step, solution, answer }) =>
    localName === 'sliding-puzzle-search'
      ? step > 0 || !state.step
      : solution || state.entry || (answer === 'hidden' && !state.revealed),
  );

/** As one line. A solution's length is there only where it is proven. */
export async function propertiesOf(element) {
  await ready(element);
  return element.run((element, properties) => {
    const { localName, solution } = element;
    const values = properties[localName].split(' ').map((name) => [name, element[name]]);
    if (solution === null) values.push(['solution', null]);
    else if (solution?.optimal) values.push(['minimum', solution.length]);
    const written = values.map(([name, value]) => `${name}=${JSON.stringify(value)}`);
    return [localName, ...written].join(' ').replaceAll('"', '');
  }, PROPERTIES);
}

export const partsOf = (element) =>
  element.run(({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('[part]')].flatMap(({ part }) => [...part]),
  );
