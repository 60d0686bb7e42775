// `npm run bench`. docs/performance.md explains the options and holds the figures.
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { figure, flags } from './harness.js';
import { PUBLISHED_SECTIONS, readCases, reportSet } from './published.js';
import { SEEDED_SECTIONS } from './seeded.js';
import { yardstick } from './yardstick.js';

const SECTIONS = { ...SEEDED_SECTIONS, ...(process.env.REFERENCE && PUBLISHED_SECTIONS) };
const names = flags.only?.split(',') ?? Object.keys(SECTIONS);
if (!names.every((name) => Object.hasOwn(SECTIONS, name))) {
  const [seeded, published] = [SEEDED_SECTIONS, PUBLISHED_SECTIONS].map(Object.keys);
  throw new Error(`--only takes ${seeded}; and with REFERENCE set, ${published}`);
}

console.log(
  `${cpus()[0]?.model}, Node.js ${process.version}; yd is a yardstick, now ${figure(yardstick())} ms`,
);
if (flags.cases) {
  const limit = (name) => flags[name] && Number(flags[name]);
  const options = { timeLimit: limit('time-limit'), memoryLimit: limit('memory-limit') };
  reportSet(basename(flags.cases), readCases(flags.cases), options);
} else {
  for (const name of names) await SECTIONS[name]();
}
