import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { ROOT, run } from '../support/process.js';

const FLAGS = [
  ...['-std=c11', '-O2', '-g', '-ffp-contract=off', '-Ic_src'],
  ...['-Wall', '-Wextra', '-Wpedantic', '-Wshadow', '-Werror'],
  ...['-fsanitize=address,undefined', '-fno-sanitize-recover=all'],
];
const SOURCES = readdirSync(join(ROOT, 'c_src'), { recursive: true }).filter(
  (file) => file.endsWith('.c') && !file.startsWith('trainer'),
);

// GCC checks a vector's sums byte by byte, which slows the beam many times over. guide.c checks them.
const flagsFor = (source) =>
  source.endsWith('block_beam.c') ? '-fno-sanitize=signed-integer-overflow ' : '';

/**
 * Compiles the core into build/FOLDER, under ASan and UBSan. The function that it returns links
 * tests/native/NAME.c with it, and gives the program's path.
 */
export function compileCore(folder, compiler, flags = []) {
  const build = `build/${folder}`;
  rmSync(join(ROOT, build), { recursive: true, force: true });
  mkdirSync(join(ROOT, build), { recursive: true });
  const objects = SOURCES.map((source) => `${build}/${source.replaceAll('/', '-')}.o`);
  const command = [compiler, ...FLAGS, ...flags];
  run('xargs', ['-P', availableParallelism(), '-L', 1, ...command, '-Dmalloc=core_malloc', '-c'], {
    input: SOURCES.map(
      (source, at) => `${flagsFor(source)}c_src/${source} -o ${objects[at]}\n`,
    ).join(''),
  });
  return (name) => {
    const program = join(ROOT, build, name);
    const sources = [`tests/native/${name}.c`, 'tests/native/core_malloc.c'];
    run(compiler, [...FLAGS, ...flags, ...sources, ...objects, '-lm', '-o', program]);
    return program;
  };
}
