// `node tests/bench/screenshots.js FOLDER [SIDES]`: how often and how fast the site reads
// screenshots made from the photographs in a folder. docs/screenshots.md holds the figures.
import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { seeded } from '../support/boards.js';
import { launch } from '../support/browser.js';
import { ROOT } from '../support/process.js';
import { installDrawing } from '../support/screenshots.js';
import { gamesFor } from './screenshot-games.js';

const folder = process.argv[2];
if (!folder) throw new Error('name a folder of photographs');
const files = readdirSync(folder).filter((file) => /\.(jpe?g|png|webp)$/i.test(file));
const ALL_SIDES = [3, 4, 5];
const SIDES = process.argv[3]?.split(',').map(Number) ?? ALL_SIDES;

/** Runs in the page, and asks the site's own worker. */
async function trial(game) {
  const ask = (job) =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.result));
      worker.postMessage(job, [port2]);
    });
  const [side, cells] = [game.board.length, game.board.flat()];
  const [empty, truth] = [
    cells.indexOf(0),
    `${game.goal.flat().map((tile) => cells.indexOf(tile))}`,
  ];
  const { file, corners } = await drawGame(photograph, game);
  const width = corners[1][0] - corners[0][0];
  const placed = corners.map((point, at) =>
    point.map((value, axis) => value + game.slips[at][axis] * width),
  );
  window.finished ??= await ask({ file: photographFile });
  const { width: right, height: bottom } = finished.picture;
  const whole = {
    picture: finished.picture,
    corners: [
      [0, 0],
      [right, 0],
      [right, bottom],
      [0, bottom],
    ],
  };

  const start = performance.now();
  const opened = await ask({ file });
  const opening = performance.now() - start;
  const times = [];
  const read = async (more) => {
    const scrambled = { picture: opened.picture, corners: placed };
    const question = {
      scrambled,
      rows: side,
      cols: side,
      empty: null,
      blankHome: null,
      finished: null,
    };
    const start = performance.now();
    const reading = await ask({ question: { ...question, ...more } });
    times.push(opening + performance.now() - start);
    return reading;
  };
  const isRight = ({ order }) => `${order}` === truth;
  const first = await read({});
  const isUntouched = !game.camera && opened.rows === side && opened.cols === side;
  return {
    times,
    'empty cell': first.empty === empty,
    unaided: isRight(first.empty === empty ? first : await read({ empty })),
    'with the picture': isRight(await read({ empty, finished: whole })),
    'nothing touched': isUntouched && isRight(await read({ scrambled: opened })),
  };
}

/** The longest that the real page goes without running a timer, from a paste to the proposal. */
async function longestStall(page, game) {
  await page.evaluate(async (game) => {
    const clipboardData = new DataTransfer();
    const { file } = await drawGame(photograph, { ...game, scale: 2.6 });
    clipboardData.items.add(new File([file], 'game.jpg', { type: file.type }));
    await new Promise((resolve) => setTimeout(resolve, 500));
    let last = performance.now();
    window.stall = 0;
    setInterval(() => {
      window.stall = Math.max(window.stall, performance.now() - last);
      last = performance.now();
    }, 4);
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, game);
  for (let step = 0; step < 3; step++) {
    const next = await page.waitForSelector('#screenshot [data-action=next][aria-disabled=false]');
    if (step < 2) await next.click();
  }
  return page.evaluate(() => window.stall);
}

const entryPoints = [join(ROOT, 'web/site/solver/screenshot/worker.ts')];
const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
const browser = await launch();
const results = [];
try {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(ROOT, 'dist/site/index.html')).href);
  await page.evaluate(installDrawing);
  await page.evaluate((source) => {
    window.worker = new Worker(URL.createObjectURL(new Blob([source])));
  }, outputFiles[0].text);
  const random = seeded(1);
  for (const file of files.sort()) {
    await page.evaluate(
      async (bytes) => {
        window.photographFile = await (await fetch(`data:;base64,${bytes}`)).blob();
        window.photograph = await createImageBitmap(photographFile);
        window.finished = null;
      },
      readFileSync(join(folder, file), 'base64'),
    );
    // Every game is dealt, so that a side's games are the same when it is run alone.
    for (const side of ALL_SIDES)
      for (const game of gamesFor(side, random))
        if (SIDES.includes(side))
          results.push({ side, isCamera: !!game.camera, ...(await page.evaluate(trial, game)) });
    const last = results.slice(-results.length / (files.indexOf(file) + 1));
    console.log(
      `${file}: ${last.filter(({ unaided }) => unaided).length} of ${last.length} unaided`,
    );
  }
  const stall = await longestStall(page, gamesFor(5, random)[0]);
  console.log(`\n${cpus()[0]?.model}, ${await browser.version()}`);
  console.log(`The page's longest stall, on 12 megapixels: ${Math.round(stall)} ms`);
} finally {
  await browser.close();
}

const table = {};
for (const isCamera of [false, true]) {
  for (const side of SIDES) {
    const some = results.filter((result) => result.side === side && result.isCamera === isCamera);
    const times = some.flatMap(({ times }) => times).sort((one, other) => one - other);
    const counts = [
      'unaided',
      'with the picture',
      'empty cell',
      ...(isCamera ? [] : ['nothing touched']),
    ];
    table[`${side}x${side} ${isCamera ? 'camera' : 'screen'}`] = {
      games: some.length,
      ...Object.fromEntries(
        counts.map((name) => [name, some.filter((result) => result[name]).length]),
      ),
      'median ms': Math.round(times[times.length >> 1]),
      'most ms': Math.round(times.at(-1)),
    };
  }
}
console.table(table);
