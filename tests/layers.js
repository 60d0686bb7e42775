// Fails on an include that runs upward through c_src/, or that closes a cycle. Part of the lint.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

// Lowest first. Only `base` stands below the public header.
const LAYERS = [
  'base',
  'slidewise.h',
  'rules',
  'textbook',
  'exact',
  'improve',
  'auto',
  'api',
  'small',
  'trainer',
];

const root = process.argv[2];
const layerOf = (file) => LAYERS.indexOf(file.split('/')[0]);
const moduleOf = (file) => file.slice(0, -2);
const files = readdirSync(root, { recursive: true }).filter((file) => /\.[ch]$/.test(file));
const uses = new Map(files.map((file) => [moduleOf(file), new Set()]));
const faults = [];

for (const file of files) {
  if (layerOf(file) < 0) faults.push(`${file} is in no layer`);
  for (const [, used] of readFileSync(join(root, file), 'utf8').matchAll(/#\s*include "(.*)"/g)) {
    if (!files.includes(used)) faults.push(`${file} must name ${used} from the top of ${root}`);
    else if (layerOf(used) > layerOf(file)) faults.push(`${file} includes ${used}, above it`);
    else if (moduleOf(used) !== moduleOf(file)) uses.get(moduleOf(file)).add(moduleOf(used));
  }
}

for (const [module, used] of uses) {
  const reached = new Set(used);
  for (const other of reached) for (const next of uses.get(other)) reached.add(next);
  if (reached.has(module)) faults.push(`${module} is in a cycle of includes`);
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
