import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from '../support/process.js';

const FLAGS = [
  '-std=c11',
  '-O2',
  '-g',
  '-Wall',
  '-Wextra',
  '-Wpedantic',
  '-Wshadow',
  '-Werror',
  '-Ic_src',
];

/** Builds tests/native/NAME.c with the core, under ASan and UBSan, and returns the program's path. */
export function compile(name, flags = [], compiler = process.env.CC ?? 'cc') {
  const program = join(ROOT, 'build/native', name);
  const core = readdirSync(join(ROOT, 'c_src'), { recursive: true }).filter((file) =>
    file.endsWith('.c'),
  );
  mkdirSync(join(ROOT, 'build/native'), { recursive: true });
  const sanitizers = ['-fsanitize=address,undefined', '-fno-sanitize-recover=all'];
  run(compiler, [
    ...FLAGS,
    ...sanitizers,
    ...flags,
    ...core.map((file) => `c_src/${file}`),
    `tests/native/${name}.c`,
    '-o',
    program,
  ]);
  return program;
}
