// `npm run fuzz -- -max_total_time=600`. Arguments go to libFuzzer; with none, a short seeded run.
import { execFileSync } from 'node:child_process';
import { compileCore } from './compile.js';

const program = compileCore('fuzz', 'clang', ['-fsanitize=fuzzer'])('fuzz');
const given = process.argv.slice(2);
const options = [
  '-max_len=300',
  '-len_control=0',
  '-timeout=60',
  '-verbosity=0',
  '-print_funcs=0',
  '-print_final_stats=1',
  `-artifact_prefix=${program}-`,
];
execFileSync(program, [...options, ...(given.length ? given : ['-seed=1', '-runs=8000'])], {
  stdio: 'inherit',
});
