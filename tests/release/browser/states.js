// Format version 1 of `state`. What 796422a wrote must open whole in every later release.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { recording } from '../pin.js';
import { propertiesOf, ready, STILL, show, world } from './host.js';

const pin = recording('states');

const PUZZLE = 'sliding-puzzle';
const SEARCH = 'sliding-puzzle-search';
const SETTINGS = { autoplay: true, speed: 0.001, controls: 'minimal', theme: 'dark' };
const WAITING = [{ board: '4 1 2/5 0 3' }, { goal: '0 1/2 3' }];

/** How each was made, in steps: properties to set, or a function of the element and its page. */
const RECIPES = {
  'at first': [PUZZLE],
  settings: [PUZZLE, { ...SETTINGS, mode: 'view', numbers: true }],
  'a deal': [PUZZLE, { size: '2x4', seed: 'é', goal: 'blank-first' }],
  'a deal by chance': [PUZZLE, { size: '3x3' }],
  // These hold no plan, so the place in them rests on which of the shortest solutions is found.
  'part way through a 2x3': [PUZZLE, { board: '4 5 0/1 2 3', step: 9 }],
  'part way through a 2x4': [PUZZLE, { board: '0 7 2 1/4 3 6 5', step: 17 }],
  'part way through pushes': [PUZZLE, { board: '4 5 0/1 2 3', metric: 'multi-tile', step: 7 }],
  'part way through twins': [PUZZLE, { board: '2 1 3/4 5 0', labels: 'A B C D D', step: 5 }],
  'part way through a 3x3': [PUZZLE, { board: '8 6 7/2 5 4/3 0 1', moves: 'D' }, { step: 12 }],
  'an unproven plan': [PUZZLE, { size: '6x6', seed: 1 }, { step: 40 }],
  'a shorter plan on offer': [PUZZLE, { board: '1 2 3/4 5 6/0 7 8', plan: 'DUL2', step: 1 }],
  'no solution': [PUZZLE, { board: '1 2 3/5 4 0' }],
  'a game': [PUZZLE, { board: '2 8 3/1 6 4/7 0 5', goal: 'spiral', mode: 'play', moves: 'RD2L' }],
  'a game in pushes': [
    PUZZLE,
    { board: '1 2 3/4 5 0', mode: 'play', metric: 'multi-tile', moves: 'R2DLL' },
  ],
  'a won game': [PUZZLE, { board: '1 2 3/0 4 5', mode: 'play', moves: 'L2' }],
  'labels and a goal in them': [PUZZLE, { labels: 'é 1/2 B 0 😀', goal: '4 1 2/0 5 3' }],
  'only some tiles matter': [
    PUZZLE,
    { board: '1 2 3/8 7 6/5 0 4', labels: '1 2 3 · · · · ·', metric: 'multi-tile' },
  ],
  'a hidden answer': [PUZZLE, { answer: 'hidden' }],
  'a revealed answer': [
    PUZZLE,
    { answer: 'hidden', speed: 0.001 },
    (element) => element.run((element) => element.play()),
  ],
  'a waiting goal': [PUZZLE, ...WAITING],
  'half tapped in': [
    PUZZLE,
    async (_element, page) => {
      await page.click('::-p-aria(Tap in)');
      await page.keyboard.type('30');
    },
  ],
  'half typed': [PUZZLE, (element) => element.type('4 4 x')],
  'a search at first': [SEARCH],
  'a search with settings': [SEARCH, { ...SETTINGS, size: '2x3', seed: 1, algorithm: 'dfs' }],
  'a search part way': [
    SEARCH,
    { board: '7 2 4/5 0 6/8 3 1', goal: 'blank-first', algorithm: 'astar', controls: 'minimal' },
    { heuristic: 'linear-conflict', weight: 2.5, step: 30 },
  ],
  'a search with a waiting goal': [SEARCH, ...WAITING],
  'a search half typed': [SEARCH, (element) => element.type('4 4 x')],
};

async function made(page, tag, steps) {
  const element = await show(page, `<${tag}></${tag}>`);
  for (const step of steps) {
    await (typeof step === 'function' ? step(element, page) : element.set(step));
    await ready(element);
    // Only when recording: the element's search must end.
    await setTimeout(step.size === '6x6' ? 3000 : 300);
  }
  return { state: await element.get('state'), shown: await propertiesOf(element) };
}

test('a stored state opens whole', async (context) => {
  const page = await world.host(context, '', STILL);
  for (const [name, [tag, ...steps]] of Object.entries(RECIPES)) {
    await context.test(name, async () => {
      const { state } = pin.recorded(name, process.env.RECORD && (await made(page, tag, steps)));
      // A key that is left out must go back to its default.
      const element = await show(
        page,
        `<${tag} theme="light" controls="none" goal="blank-first"></${tag}>`,
      );
      await element.set({ state });
      const shown = await propertiesOf(element);
      pin.fits(name, { state: await element.get('state'), shown });

      if (state.text) {
        const box = await page.$(element.inside('[part~=input]'));
        assert.equal(await box.evaluate(({ value }) => value), state.text);
      }
      if (state.plan && state.step) assert.equal(await element.get('plan'), state.plan);
      if (state.lowerBound && state.step) {
        assert.ok((await element.get('solution')).lowerBound >= Number(state.lowerBound));
      }
      if (state.waitingGoal) {
        await element.set({ board: '1 0/2 3' });
        assert.equal(`${await element.get('goal')}`, '0,1,2,3');
      }
    });
  }
});
