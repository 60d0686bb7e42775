// What 796422a documents of its three tags, as far as a host can see it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { recording } from '../pin.js';
import { partsOf, propertiesOf, ready, STILL, show, world } from './host.js';

const pin = recording('tags');

const PUZZLE = 'sliding-puzzle';
const SEARCH = 'sliding-puzzle-search';
const FIGURE = 'sliding-puzzle-figure';
const MEMBERS = {
  [PUZZLE]:
    'state solution position play pause shuffle undo redo canUndo canRedo edit solveOptions maxSide',
  [SEARCH]: 'state position play pause',
  [FIGURE]: 'board',
};

const markup = (tag, attributes = '') => `<${tag} ${attributes}></${tag}>`;
const boardsOf = async (figure) =>
  (await partsOf(figure)).filter((part) => part === 'board').length;

/** Each step is properties to set, a method with its arguments, or a key to press. */
async function eventsOf(page, html, steps) {
  const element = await show(page, html);
  await ready(element);
  await element.run((element) => {
    Object.assign(element, { heard: [], lastState: element.state });
    const note = ({ type, detail }) => {
      const { board, solution, step, move, position, moves, minimum, error, expansion } = detail;
      if (solution === null) return;
      const slid = move && [move.tile, move.direction, move.count].join(' ').trim();
      const facts = { board, length: solution?.length, step, move: slid, position, moves, minimum };
      const rest = { code: error?.code, expansion: expansion?.id };
      element.heard.push(`${type} ${JSON.stringify({ ...facts, ...rest })}`);
    };
    // On the parent, since all must bubble.
    const parent = element.parentElement;
    for (const type of ['boardchange', 'solution', 'step', 'solved', 'puzzleerror'])
      parent.addEventListener(type, note);
    const keep = ({ detail }) => Object.assign(element, { lastState: detail.state });
    parent.addEventListener('statechange', keep);
  });
  for (const step of steps) {
    if (typeof step === 'string') await page.keyboard.press(step);
    else if (!Array.isArray(step)) await element.set(step);
    else {
      await element.run((element, [method, ...values]) => {
        try {
          element[method](...values);
        } catch ({ code }) {
          element.heard.push(`throws ${code}`);
        }
      }, step);
    }
    await ready(element);
    // Its place among the other events is not promised.
    assert.deepEqual(...(await element.run(({ lastState, state }) => [lastState, state])));
  }
  const heard = await element.get('heard');
  return [...heard.map((text) => text.replaceAll('"', '')), await propertiesOf(element)];
}

const CASES = {
  async 'attributes, members and parts'(page) {
    for (const [tag, attributes] of [
      [PUZZLE, 'board="4 1 2/5 0 3" goal="4 1 2/0 5 3"'],
      [SEARCH, 'board="4 1 2/5 0 3" goal="4 1 2/0 5 3" step="2"'],
      [FIGURE, 'board="4 1 2/5 0 3" show="solution"'],
    ]) {
      const element = await show(page, markup(tag, attributes));
      if (tag !== FIGURE) await ready(element);
      const observed = await element.run(({ constructor: kind }) => kind.observedAttributes);
      pin.holds(`${tag} attributes`, observed);
      const members = [...observed, ...MEMBERS[tag].split(' ')];
      pin.holds(
        `${tag} members`,
        await element.run((element, names) => names.filter((name) => name in element), members),
      );
      const parts = await partsOf(element);
      await element.set({ board: '1 1 2/5 0 3' });
      pin.holds(`${tag} parts`, [...parts, ...(await partsOf(element))]);
    }
    pin.holds('window.Slidewise', await page.evaluate(() => Object.keys(Slidewise)));
  },

  async 'what the attributes mean'(page) {
    for (const [tag, attributes] of [
      [PUZZLE, ''],
      [PUZZLE, 'labels="S L I D E" board="DSL/E_I"'],
      [PUZZLE, 'labels="S,L,I,D,E" board="1 2 3/4 5 0" goal="dsl/ei"'],
      [PUZZLE, 'metric="multi-tile" step="3"'],
      [PUZZLE, 'metric="multi-tile" board="1 2 3/4 5 0" moves="R2DLL" mode="play"'],
      [PUZZLE, 'moves="RD" step="1"'],
      [PUZZLE, 'plan="LRRDL2U" step="1" mode="view"'],
      [PUZZLE, 'board="4 1 2/5 0 3\nRDL2" mode="play"'],
      [PUZZLE, 'answer="hidden" step="2"'],
      [SEARCH, ''],
      [SEARCH, 'size="2x3" seed="a" algorithm="astar" weight="2" step="9" controls="none"'],
    ]) {
      const element = await show(page, markup(tag, attributes));
      pin.same(`${tag} ${attributes.replaceAll('"', "'")}`.trim(), await propertiesOf(element));
    }
  },

  async 'twins, written in their labels'(page) {
    // Which twin gets which number is not promised.
    const element = await show(
      page,
      markup(PUZZLE, 'labels="3 3 2 2 2 1 1 1" board="111/222/330"'),
    );
    await ready(element);
    assert.equal((await element.get('solution')).length, 24);
  },

  async 'a game in pushes, counted in slides'(page) {
    const element = await show(
      page,
      markup(PUZZLE, 'mode="play" metric="multi-tile" moves="RDL2"'),
    );
    await element.set({ metric: 'single-tile' });
    pin.same('pushes counted in slides', await propertiesOf(element));
  },

  async 'members that are read'(page) {
    const element = await show(page, markup(PUZZLE, 'fit'));
    const read = () =>
      element.run(
        (element, names) => Object.fromEntries(names.map((name) => [name, element[name]])),
        ['solveOptions', 'maxSide', 'canUndo', 'canRedo', 'plan', 'fit'],
      );
    pin.fits('members at first', await read());
    assert.equal((await element.get('solveOptions')).alike, undefined);
    await element.run((element) => element.edit({ board: '1 2 3/4 0 5' }));
    pin.fits('members after an edit', await read());
    await element.run((element) => element.undo());
    pin.fits('members after undo', await read());
    await element.set({ labels: [...'AABCD'], metric: 'multi-tile' });
    pin.fits('solveOptions', await element.get('solveOptions'));
    const tiles = await page.$$eval(element.inside('[part~=tile]'), (nodes) =>
      nodes.map(({ dataset }) => dataset.tile),
    );
    pin.holds('data-tile', tiles);
  },

  async 'events, in order'(page) {
    for (const [name, html, ...steps] of [
      [
        'edits',
        markup(PUZZLE),
        ['edit', { board: '123/405' }],
        ['edit', { goal: '123/045' }],
        ['edit', { board: '112/503' }],
        ['undo'],
        ['undo'],
        ['redo'],
      ],
      [
        'labels',
        markup(PUZZLE, 'labels="S L I D E"'),
        ['edit', { board: 'SLI/D_E' }],
        { labels: 'A A B C D' },
      ],
      [
        'typing',
        markup(PUZZLE),
        ['edit', { board: '123/045' }, { typing: 'start' }],
        ['edit', { board: '123/405' }, { typing: 'continue' }],
        ['undo'],
      ],
      [
        'a board with its moves',
        markup(PUZZLE, 'mode="play"'),
        ['edit', { board: '123/405\nRL' }],
        ['edit', { board: '123/405\nRL', notation: 'blank-directions' }],
        ['edit', { board: '123/045\nLL' }],
      ],
      [
        'a game in pushes',
        markup(PUZZLE, 'board="123/045" mode="play" metric="multi-tile"'),
        ['focus'],
        'ArrowDown',
        ['undo'],
        ['redo'],
        { step: 0 },
        'ArrowLeft',
        'ArrowLeft',
      ],
      ['watching pushes', markup(PUZZLE, 'metric="multi-tile"'), { step: 3 }, { step: 4 }],
      [
        'a hidden answer, and a finished game',
        markup(PUZZLE, 'board="123/405" mode="play" answer="hidden"'),
        ['focus'],
        'ArrowLeft',
      ],
      [
        'a hidden answer that is asked for',
        markup(PUZZLE, 'answer="hidden" speed="0.001"'),
        ['play'],
        ['pause'],
        { board: '123/405' },
      ],
      [
        'bad values',
        markup(PUZZLE),
        { metric: 'pushes' },
        { answer: 'no' },
        { moves: 'RR' },
        { plan: 'R' },
      ],
      [
        'searching',
        markup(SEARCH, 'algorithm="bidirectional" step="1"'),
        { step: 2 },
        { weight: 0 },
        { board: '123/405' },
      ],
    ]) {
      pin.same(`events: ${name}`, await eventsOf(page, html, steps));
    }
  },

  async "a caller's heuristic is in no state"(page) {
    const element = await show(page, markup(SEARCH, 'algorithm="astar"'));
    await element.run((element) => void Object.assign(element, { heuristic: () => 0, step: 999 }));
    await ready(element);
    pin.same('steps with no estimate', await element.get('step'));
    assert.equal((await element.get('state')).heuristic, undefined);
  },

  async 'the figure'(page) {
    const boards = [];
    for (const attributes of [
      '',
      'show="neighbours"',
      'show="solution"',
      'show="solution" metric="multi-tile"',
      'show="solution" goal="4 1 2/0 5 3"',
      'show="solution" labels="A A A A A"',
    ]) {
      const figure = await show(page, markup(FIGURE, `board="4 1 2/5 0 3" ${attributes}`));
      boards.push(await boardsOf(figure));
    }
    assert.deepEqual(boards, [1, 4, 6, 5, 2, 2]);

    const figure = await show(page, markup(FIGURE, 'board="DSL/E_I" labels="S L I D E"'));
    const look = () => figure.run(({ shadowRoot }) => shadowRoot.innerHTML);
    pin.fits(
      'figure properties',
      await figure.run(({ board, show, metric, theme }) => ({ board, show, metric, theme })),
    );
    for (const change of [{ highlight: [5] }, { highlight: '0' }, { theme: 'dark' }]) {
      const before = await look();
      await figure.set(change);
      assert.notEqual(await look(), before, JSON.stringify(change));
    }
    const height = () =>
      page.$eval(figure.inside('[part~=board]'), (node) => node.getBoundingClientRect().height);
    assert.equal(await height(), 56);
    await figure.run(({ style }) => style.setProperty('--puzzle-figure-size', '99px'));
    assert.equal(await height(), 99);

    await figure.listen('puzzleerror');
    await figure.set({ show: 'all' });
    const codes = await figure.run(({ heard }) => heard.map(([, { error }]) => error.code));
    assert.deepEqual(codes, ['INVALID_OPTION']);
  },

  async 'every key of the strings, with its placeholders'(page) {
    const element = await show(page, markup(PUZZLE));
    const names = Object.entries(await element.get('strings')).flatMap(([key, text]) => [
      key,
      ...(text.match(/{\w+}/g) ?? []).map((name) => key + name),
    ]);
    pin.holds('strings', names);
    // One unknown key would refuse a whole translation.
    const keys = pin.recorded('strings').filter((name) => !name.includes('{'));
    const table = Object.fromEntries(keys.map((key) => [key, { other: key }]));
    await page.evaluate((table) => Slidewise.addStrings('eo', table), table);
  },

  async addStrings(page) {
    const add = (...values) => page.evaluate((all) => Slidewise.addStrings(...all), values);
    const element = await show(page, markup(PUZZLE, 'lang="ru-RU"'));
    await add('ru', {
      movesUnit: { one: 'ход', few: 'хода', many: 'ходов', other: 'хода' },
      proven: '{count} {unit}!',
      provenNote: 'из ru',
    });
    const status = () => element.text('[part~=status]');
    assert.match(await status(), /5\s*ходов!.*из ru/);
    await add('ru-RU', { provenNote: 'из России' });
    await add('ru', { pushesUnit: { few: 'толчка', other: 'толчков' } });
    await element.set({ metric: 'multi-tile' });
    assert.match(await status(), /4\s*толчка!.*из России/);
    await element.set({ strings: { provenNote: '<b>своё</b>' } });
    assert.match(await status(), /<b>своё<\/b>/);
    await assert.rejects(add('ru', { proven: 'нет', no: 'such' }));
    assert.equal((await element.get('strings')).proven, '{count} {unit}!');

    await add('ru', {
      error: '{code}: {message}',
      errorTwice: '{tile}, {missing}',
      theTile: '№{tile}',
    });
    await element.set({ board: '4 1 2/4 0 3' });
    assert.match(await element.text('[part~=error]'), /INVALID_BOARD: №4, .*5/);

    await add('ru', { figureMinimum: 'всего {count} {unit}' });
    const figure = await show(page, markup(FIGURE, 'lang="ru" board="123/405" show="solution"'));
    assert.equal(await figure.text('[part~=status]'), 'всего 1 ход');
  },
};

test('the tags', async (context) => {
  const page = await world.host(context, '', STILL);
  for (const [name, check] of Object.entries(CASES)) await context.test(name, () => check(page));
});
