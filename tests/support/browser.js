// Starts browsers and servers for tests, and drives the elements as a user would.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { after, before } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { serve } from '../../web/tools/server.js';
import { ROOT } from './process.js';
import { launchWebKit } from './webkit.js';

const PROGRAMS = {
  chromium: ['chromium', 'chromium-browser', 'google-chrome'],
  headless_shell: ['chromium-headless-shell', 'chrome-headless-shell'],
  firefox: ['firefox-esr', 'firefox'],
  webkit: ['WebKitWebDriver'],
};

/** From the setting CHROMIUM, HEADLESS_SHELL, FIREFOX or WEBKIT, or else from PATH. */
export function findBrowser(name) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    PROGRAMS[name].map((program) => join(folder, program)),
  );
  return process.env[name.toUpperCase()] ?? paths.find(existsSync);
}

// The shell is Chromium without its windows and toolbars, which are half the cost of a page.
const USUAL =
  !process.env.CHROMIUM && findBrowser('headless_shell') ? 'headless_shell' : 'chromium';

export function launch(name = USUAL) {
  const executablePath = findBrowser(name);
  assert.ok(executablePath, `${name} was not found: install it, or set ${name.toUpperCase()}`);
  if (name === 'webkit') return launchWebKit(executablePath);
  if (name === 'firefox')
    return puppeteer.launch({ browser: name, executablePath, timeout: 120_000 });
  const args = ['--disable-gpu', '--disable-quic', '--disable-component-update'];
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  const headless = name === 'headless_shell' ? 'shell' : true;
  return puppeteer.launch({ executablePath, args, headless, timeout: 120_000 });
}

/** One browser for a test file, with dist/ on one origin and pages of the test's own on another. */
export function useBrowser(name) {
  const pages = [];
  const hosts = createServer((request, response) => {
    const { html = '', policy, charset = 'utf-8' } = pages[Number(request.url.slice(1))] ?? {};
    if (policy) response.setHeader('content-security-policy', policy);
    response.writeHead(200, { 'content-type': `text/html; charset=${charset}` }).end(html);
  });
  const world = {
    /** Opens an address, or a page of the site. An uncaught error fails the test. */
    async open(context, address, { prepare, media, ...viewport } = {}) {
      const page = await world.browser.newPage();
      const errors = [];
      // Firefox reports what a policy blocked in the same way.
      page.on(
        'pageerror',
        ({ message }) => /^Content-Security-Policy/.test(message) || errors.push(message),
      );
      context.after(async () => {
        await page.close();
        assert.deepEqual(errors, []);
      });
      await page.setViewport({ width: 1280, height: 800, ...viewport });
      if (media)
        await page.emulateMediaFeatures(
          Object.entries(media).map(([name, value]) => ({ name, value })),
        );
      if (prepare) await page.evaluateOnNewDocument(prepare);
      await page.goto(new URL(address, `${world.origin}/site/`).href);
      return page;
    },
    /** Opens an author's page. Its script comes from the other origin. */
    host(context, body, { policy, charset, script = true, ...options } = {}) {
      const head = script ? `<script src="${world.origin}/slidewise.js"></script>` : '';
      const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Host</title>${head}<main><h1>Host</h1>${body}</main>`;
      return world.open(
        context,
        `http://127.0.0.1:${hosts.address().port}/${pages.push({ html, policy, charset }) - 1}`,
        options,
      );
    },
  };
  before(async () => {
    // The browser first: if it cannot start, no server may keep the process alive.
    world.browser = await launch(name);
    Object.assign(world, await serve(join(ROOT, 'dist'), 0));
    await once(hosts.listen(0, '127.0.0.1'), 'listening');
  });
  after(async () => {
    await world.browser?.close();
    world.server?.close();
    hosts.close();
  });
  return world;
}

export const PHONE = { width: 360, height: 640, hasTouch: true, isMobile: true };

const squeeze = (text) => text.replace(/\s+/g, ' ').trim();

/** The element that `selector` finds, in a page or a frame. */
export function widget(page, selector = 'sliding-puzzle') {
  const inside = (inner) => `${selector} >>> ${inner}`;
  const self = {
    inside,
    run: (script, ...values) => page.$eval(selector, script, ...values),
    get: (name) => self.run((element, name) => element[name], name),
    set: (values) => self.run((element, values) => void Object.assign(element, values), values),
    text: async (inner) =>
      squeeze(
        await self.run(
          (element, inner) => element.shadowRoot.querySelector(inner).textContent,
          inner,
        ),
      ),
    shows: (inner) =>
      self.run(
        (element, inner) =>
          [...element.shadowRoot.querySelectorAll(inner)].some((node) => node.checkVisibility()),
        inner,
      ),
    isInSight: async (inner) =>
      (await page.$(inside(inner))).isIntersectingViewport({ threshold: 1 }),
    press: (action) => page.click(inside(`[data-action=${action}]`)),
    async until(script, ...values) {
      await page.waitForFunction(
        script,
        { polling: 20, timeout: 60_000 },
        await page.waitForSelector(selector),
        ...values,
      );
    },
    untilText: (inner, pattern) =>
      self.until(
        (element, inner, source) =>
          new RegExp(source).test(element.shadowRoot?.querySelector(inner)?.textContent),
        inner,
        pattern.source,
      ),
    /** The middle of a tile, or of the blank, once it has stopped gliding. */
    centre: (tile) =>
      self.run(async (element, tile) => {
        await Promise.allSettled(
          element.shadowRoot
            .querySelector('.field')
            .getAnimations({ subtree: true })
            .map(({ finished }) => finished),
        );
        const { x, y, width, height } = element.shadowRoot
          .querySelector(tile ? `[data-tile="${tile}"]` : '.blank')
          .getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      }, tile),
    click: async (tile) => page.mouse.click(...(await self.centre(tile))),
    async drag(tile, onto) {
      const [from, to] = [await self.centre(tile), await self.centre(onto)];
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
      await page.mouse.up();
    },
    async type(text) {
      await self.run((element) => {
        const input = element.shadowRoot.querySelector('[part=input]');
        input.focus();
        input.select();
      });
      await page.keyboard.type(text);
    },
    /** Collects events as [type, detail]; read them with `get('heard')`. */
    listen: (...types) =>
      self.run((element, types) => {
        element.heard = [];
        for (const type of types)
          document.addEventListener(type, ({ detail }) => element.heard.push([type, detail]));
      }, types),
  };
  return self;
}

/** `hold` is how long the finger rests first. Each touch names its own time, however busy the machine. */
export async function swipe(page, [fromX, fromY], [toX, toY], hold = 0) {
  const session = await page.createCDPSession();
  const start = Date.now();
  const touch = (type, after, touchPoints) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: (start + after) / 1000,
    });
  await touch('touchStart', 0, [{ x: fromX, y: fromY }]);
  await setTimeout(hold);
  for (let step = 1; step <= 4; step++) {
    const [x, y] = [fromX + ((toX - fromX) * step) / 4, fromY + ((toY - fromY) * step) / 4];
    await touch('touchMove', hold + 10 * step, [{ x, y }]);
  }
  // A finger that has stopped flings nothing.
  await touch('touchEnd', hold + 300, []);
  await session.detach();
  // The page may still be catching up, and a click aimed meanwhile would miss.
  await page.evaluate(async () => {
    for (let stillFrames = 0; stillFrames < 3; ) {
      const before = scrollY;
      await new Promise(requestAnimationFrame);
      stillFrames = scrollY === before ? stillFrames + 1 : 0;
    }
  });
}

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/** Nothing scrolls, and the board or the drawing is large enough to use. */
export async function assertFits(element) {
  const [spills, size] = await element.run(({ shadowRoot }) => {
    const scrollers = [document.documentElement, shadowRoot.querySelector('.frame')];
    const main =
      shadowRoot.querySelector('[part=diagram]') ?? shadowRoot.querySelector('[part=board]');
    return [
      scrollers.flatMap((node) => [
        node.scrollHeight - node.clientHeight,
        node.scrollWidth - node.clientWidth,
      ]),
      Math.sqrt(main.offsetWidth * main.offsetHeight),
    ];
  });
  assert.deepEqual(spills, [0, 0, 0, 0]);
  assert.ok(size >= 100, `the area of a square of ${size} px`);
}

/** What a click on the button puts on the real clipboard. */
export async function copiedBy(page, selector) {
  const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
  await page.browserContext().overridePermissions(new URL(page.url()).origin, permissions);
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await page.click(selector);
  return (
    await page.waitForFunction(() => navigator.clipboard.readText(), { polling: 20 })
  ).jsonValue();
}
