// `node tests/bench/screenshots.js FOLDER...`: how often and how fast the site reads real
// screenshots. docs/screenshots.md has the form of a folder, and the figures.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { launch } from '../support/browser.js';
import { tryCase } from './screenshot-trial.js';

const folders = process.argv.slice(2);
if (!folders.length) throw new Error('name a folder of screenshots, with its cases.json');

const browser = await launch();
const results = [];
try {
  console.log(`${cpus()[0]?.model}, ${await browser.version()}`);
  for (const folder of folders) {
    for (const game of JSON.parse(readFileSync(join(folder, 'cases.json'))).cases) {
      const result = await tryCase(browser, folder, game);
      results.push({ ...result, isPicture: game.kind === 'picture' });
      const facts = Object.keys(result).filter((key) => result[key] === true);
      console.log(`${game.file}, ${Math.round(result.ms)} ms: ${facts.join(', ')}`);
    }
  }
} finally {
  await browser.close();
}

function summary(some) {
  const count = (holds) => some.filter(holds).length;
  const times = some.map(({ ms }) => Math.round(ms)).sort((one, other) => one - other);
  return {
    games: some.length,
    'right, nothing touched': count(({ untouched }) => untouched),
    'right, without a question': count(({ untouched, hasAsked }) => untouched && !hasAsked),
    'wrong, without a question': count(({ untouched, hasAsked }) => !untouched && !hasAsked),
    'right, with a warning': count(({ untouched, hasWarned }) => untouched && hasWarned),
    'wrong, without a warning': count(({ untouched, hasWarned }) => !untouched && !hasWarned),
    'right, given the corners': count(({ withCorners }) => withCorners),
    'have a finished picture': count(({ withFinished }) => withFinished !== null),
    'right, given that too': count(({ withFinished }) => withFinished),
    'median ms': times[times.length >> 1],
    'most ms': times.at(-1),
    'longest stall, ms': Math.round(Math.max(0, ...some.map(({ stall }) => stall))),
  };
}

const [numbered, pictures] = [false, true].map((isPicture) =>
  summary(results.filter((result) => result.isPicture === isPicture)),
);
const rows = Object.keys(numbered).map((name) => [
  name,
  { numbered: numbered[name], pictures: pictures[name] },
]);
console.table(Object.fromEntries(rows));

// The targets of docs/screenshots.md, but for time, which a busy machine would fail.
const [untouched, cornered] = ['right, nothing touched', 'right, given the corners'];
const misses = Object.entries({
  'numbered, nothing touched': numbered[untouched] < 0.8 * numbered.games,
  'numbered, wrong without a question':
    numbered['wrong, without a question'] > 0.03 * numbered.games,
  'pictures, nothing touched': pictures[untouched] < 0.6 * pictures.games,
  'given the corners': numbered[cornered] + pictures[cornered] < 0.85 * results.length,
}).filter(([, isMissed]) => isMissed);
for (const [name] of misses) console.error(`Missed: ${name}`);
process.exitCode = misses.length ? 1 : 0;
