import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a program and returns what it printed. A failure carries all of its output. */
export function run(command, args, options = {}) {
  // A child that inherits this reports to the test runner and not to its own output.
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined, ...options.env };
  try {
    return execFileSync(command, args, {
      cwd: ROOT,
      encoding: 'utf8',
      stdio: 'pipe',
      timeout: 900_000,
      maxBuffer: 2 ** 26,
      ...options,
      env,
    });
  } catch (error) {
    throw new Error(
      `${command} ${args.join(' ')}\n${error.stdout ?? ''}${error.stderr ?? error.message}`,
    );
  }
}

/** Runs a module in a fresh Node.js, and returns the JSON that it printed. */
export function inFreshProcess(source, flags = []) {
  return JSON.parse(
    run(process.execPath, [...flags, '--input-type=module', '-e', source], { timeout: 120_000 }),
  );
}
