// Puppeteer cannot drive WebKit. This gives the part of its interface that the main paths use, over
// WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder, Key } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const WAIT_MS = 60_000;

const keyOf = (name) => Key[name.replace(/(?<=.)[A-Z]/g, '_$&').toUpperCase()] ?? name;

// Runs in the page.
function find(selector) {
  const [outer, inner] = selector.split(' >>> ');
  const node = document.querySelector(outer);
  return inner ? node?.shadowRoot?.querySelector(inner) : node;
}

/** The page itself, or its frame of that index. */
function frameOf(driver, index = null) {
  const evaluate = async (script, ...values) => {
    await driver.switchTo().frame(null);
    if (index !== null) await driver.switchTo().frame(index);
    return driver.executeScript(`return (${script})(...arguments)`, ...values);
  };
  const waitForFunction = (script, { timeout = WAIT_MS } = {}, ...values) =>
    driver.wait(() => evaluate(script, ...values), timeout, `${script}`, 20);
  return {
    evaluate,
    waitForFunction,
    waitForSelector: (selector) => waitForFunction(find, {}, selector),
    $eval: (selector, script, ...values) =>
      evaluate(
        `(selector, ...values) => (${script})((${find})(selector), ...values)`,
        selector,
        ...values,
      ),
  };
}

function pageOf(driver) {
  const page = frameOf(driver);
  const perform = (add) => add(driver.actions()).perform();
  const at = (x, y) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });
  const mouse = {
    move: (x, y) => perform((actions) => actions.move(at(x, y))),
    down: () => perform((actions) => actions.press()),
    up: () => perform((actions) => actions.release()),
    click: (x, y) => perform((actions) => actions.move(at(x, y)).press().release()),
  };
  const type = (text) => perform((actions) => actions.sendKeys(text));
  let onError;
  // WebDriver runs no script ahead of a page's own, so only errors after loading are heard.
  const listen = () =>
    page.evaluate(() => {
      window.uncaught = [];
      addEventListener('error', ({ message }) => window.uncaught.push(message));
    });
  return {
    ...page,
    mouse,
    keyboard: { type, press: (name) => type(keyOf(name)) },
    frames: () => [page, frameOf(driver, 0)],
    goto: (address) => driver.get(address).then(listen),
    reload: () => driver.navigate().refresh().then(listen),
    setViewport: ({ width, height }) => driver.manage().window().setRect({ width, height }),
    on(_pageerror, listener) {
      onError = listener;
    },
    async click(selector) {
      const centre = await page.$eval(selector, (node) => {
        node.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = node.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      });
      await mouse.click(...centre);
    },
    async close() {
      for (const message of await page.evaluate(() => window.uncaught ?? [])) onError({ message });
      await driver.get('about:blank');
    },
  };
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function launchWebKit(driverPath) {
  const port = await findFreePort('127.0.0.1');
  const screen = ['--auto-servernum', '--server-args=-screen 0 1400x1000x24'];
  const server = spawn('xvfb-run', [...screen, driverPath, `--port=${port}`], {
    stdio: 'ignore',
    detached: true,
  });
  await once(server, 'spawn');
  const stop = () => process.kill(-server.pid);
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, WAIT_MS);
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(address)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    return { newPage: () => pageOf(driver), close: () => driver.quit().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}
