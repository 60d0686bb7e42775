// The elements in other people's pages.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { SLOW_BOARD } from '../support/boards.js';
import { keys, PHONE, swipe, useBrowser, widget } from '../support/browser.js';

const world = useBrowser();
const TALL = '<div style="height: 3000px"></div>';

function spy() {
  window.seen = { engines: 0, workers: 0, start: 0, cancel: 0 };
  WebAssembly.Instance = class extends WebAssembly.Instance {
    engine = seen.engines++;
  };
  window.Worker = class extends Worker {
    worker = seen.workers++;
    postMessage(command) {
      seen[command.type]++;
      super.postMessage(command);
    }
  };
}

test('twenty elements share one engine and one worker, and work only on the screen', async (context) => {
  const many = Array.from(
    { length: 20 },
    (_, seed) => `<sliding-puzzle size="3x4" seed="${seed}"></sliding-puzzle>`,
  );
  const page = await world.host(context, TALL + many.join(''), { prepare: spy });
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
  assert.equal(await page.evaluate(() => seen.start), 0);
  for (const element of await page.$$('sliding-puzzle')) {
    await element.scrollIntoView();
    await page.waitForFunction(({ solution }) => solution?.optimal, {}, element);
  }
  assert.deepEqual(await page.evaluate(() => [seen.engines, seen.workers]), [1, 1]);
});

test('removal stops the work and the playback, and putting it back resumes them', async (context) => {
  const body = `<sliding-puzzle id="slow" board="${SLOW_BOARD}"></sliding-puzzle><sliding-puzzle id="film" board="450123" autoplay speed="8"></sliding-puzzle>`;
  const page = await world.host(context, body, { prepare: spy, height: 1400 });
  await page.waitForFunction(() => seen.start === 1 && film.step > 0);
  const [cancels, moved] = await page.evaluate(async () => {
    window.both = [slow, film];
    for (const element of both) element.remove();
    const { step } = both[1];
    await new Promise((resolve) => setTimeout(resolve, 400));
    return [seen.cancel, both[1].step - step];
  });
  assert.deepEqual([cancels, moved], [1, 0]);
  await page.evaluate(() => document.body.append(...both));
  await page.waitForFunction(() => seen.start === 2 && film.step === 21);
});

test('host styles do not leak in, and the host is not touched', async (context) => {
  const hostile =
    '<style>* { color: red; font: 40px/3 serif; letter-spacing: 9px; text-transform: uppercase; direction: rtl } button, div, p { display: none }</style>';
  const looks = [];
  for (const style of ['', hostile]) {
    const page = await world.host(context, `${style}<sliding-puzzle></sliding-puzzle>`);
    looks.push(
      await page.$eval(widget(page).inside('.frame'), (frame) =>
        [...frame.querySelectorAll('*')].map((node) => {
          const { color, font, letterSpacing, direction, width } = getComputedStyle(node);
          return [color, font, letterSpacing, direction, width].join();
        }),
      ),
    );
    assert.deepEqual(
      await page.evaluate(() => [
        document.styleSheets.length,
        document.adoptedStyleSheets.length,
        document.querySelector('sliding-puzzle').attributes.length,
      ]),
      [style ? 1 : 0, 0, 0],
    );
  }
  assert.deepEqual(looks[1], looks[0]);
});

test('it has a width inside a flex row', async (context) => {
  const page = await world.host(
    context,
    '<div style="display: flex"><sliding-puzzle></sliding-puzzle></div>',
    { width: 400 },
  );
  const width = await widget(page).get('offsetWidth');
  assert.ok(width > 300 && width <= 400, `${width}`);
});

test('it takes no more than its share of a grid', async (context) => {
  const page = await world.host(
    context,
    `<div style="display: grid; grid-template-columns: 1fr 1fr; width: 800px">
      <div><sliding-puzzle></sliding-puzzle></div><sliding-puzzle-search></sliding-puzzle-search>
    </div>`,
    { width: 900 },
  );
  for (const tag of ['sliding-puzzle', 'sliding-puzzle-search'])
    assert.equal(await widget(page, tag).get('offsetWidth'), 400);
});

test('the layout does not jump when an answer comes', async (context) => {
  for (const width of [320, 1000]) {
    for (const attributes of [
      'size="4x4"',
      'size="6x6"',
      'size="4x4" mode="play"',
      'size="5x5" controls="minimal"',
    ]) {
      const page = await world.host(
        context,
        `${TALL}<sliding-puzzle ${attributes} seed="1"></sliding-puzzle>`,
        { width },
      );
      const puzzle = widget(page);
      const before = await puzzle.get('offsetHeight');
      assert.equal(await puzzle.get('solution'), null);
      await puzzle.run((element) => element.scrollIntoView());
      await puzzle.until(({ solution }) => solution);
      assert.equal(await puzzle.get('offsetHeight'), before, `${attributes} at ${width}`);
    }
  }
});

test('keys are taken only with focus, and typing does not reach the host', async (context) => {
  const page = await world.host(context, `<sliding-puzzle mode="play"></sliding-puzzle>${TALL}`);
  const puzzle = widget(page);
  await page.evaluate(() => {
    window.pressed = [];
    for (const type of ['keydown', 'keypress'])
      document.addEventListener(type, ({ key }) => pressed.push(key));
  });
  await keys(page, 'ArrowLeft', 'Tab', 'ArrowRight', 'F2');
  assert.equal(await puzzle.get('step'), 1);
  await puzzle.set({ mode: 'solve' });
  await puzzle.type('1 2/3 0');
  assert.deepEqual(await page.evaluate(() => pressed), ['ArrowLeft', 'Tab', 'F2']);
});

test('touch scrolls the page outside a tile, and not while it drags one', async (context) => {
  const page = await world.host(context, `<sliding-puzzle></sliding-puzzle>${TALL}`, PHONE);
  const puzzle = widget(page);
  await swipe(page, await puzzle.centre(5), await puzzle.centre(4), 500);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipe(page, [250, 400], [250, 100]);
  await page.waitForFunction(() => scrollY > 100);
});

test('properties set before the upgrade are kept, and a second script is harmless', async (context) => {
  const script = `<script src="${world.origin}/slidewise.js"></script>`;
  const early = `<script>Object.assign(document.querySelector('sliding-puzzle'), { board: [[1, 0, 2], [3, 4, 5]], goal: 'blank-first', mode: 'view', strings: { moveUnit: 'coup' } })</script>`;
  const puzzle = widget(
    await world.host(
      context,
      `<sliding-puzzle board="450123"></sliding-puzzle>${early}${script}${script}`,
      { script: false },
    ),
  );
  assert.equal(await puzzle.text('.headline'), '1 coup');
  await puzzle.set({ board: '012345' });
  assert.equal(await puzzle.text('.headline'), '0 moves');
});

test('a bad attribute or link shows its cause as text, and throws nothing', async (context) => {
  const prepare = () =>
    addEventListener('puzzleerror', ({ detail }) =>
      Object.assign(window, { code: detail.error.code }),
    );
  const page = await world.open(context, 'embed.html', { prepare });
  for (const [link, cause] of [
    ['board=4,1,2/<img src=x>,0,3', /img|row/],
    ['board=%E0%A4%A', /no board/],
    ['goal=1,2/3,0&board=412503', /goal is 2x2/],
    ['size=3', /size must be/],
    ['size=99x99', /too large/],
    ['mode=<b>', /mode must be.*<b>/],
    ['speed=0', /speed must be/],
    ['step=-1', /step must be/],
    ['view=search&algorithm=guess', /algorithm must be/],
    ['view=search&board=112503', /twice/],
  ]) {
    await page.goto('about:blank');
    await page.goto(`${world.origin}/site/embed.html#${link}`);
    const element = widget(page, ':is(sliding-puzzle, sliding-puzzle-search)');
    assert.match(await element.text('[part=error]'), cause);
    assert.ok((await element.shows('[part=error]')) && !(await element.shows('img, b')));
    assert.ok(await page.evaluate(() => window.code), link);
  }
});

test('on a page in another encoding, text reads the same', async (context) => {
  // A data URL names no encoding, like many servers, so the page's is used.
  const source = readFileSync(new URL('../../dist/slidewise.js', import.meta.url), 'base64');
  const body = `<script src="data:text/javascript;base64,${source}"></script><sliding-puzzle board="3&times;2\n1 2 3 4 0 5"></sliding-puzzle>`;
  for (const charset of ['windows-1252', 'Shift_JIS']) {
    const puzzle = widget(await world.host(context, body, { script: false, charset }));
    assert.equal((await puzzle.get('board')).join('/'), '1,2/3,4/0,5');
  }
});

test('moved into another document, it keeps its looks', async (context) => {
  const page = await world.host(context, '<sliding-puzzle></sliding-puzzle><iframe></iframe>');
  const position = await widget(page).run((element) => {
    frames[0].document.body.append(element);
    return getComputedStyle(element.shadowRoot.querySelector('.tile')).position;
  });
  assert.equal(position, 'absolute');
});
