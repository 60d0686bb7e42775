// This thread's engine, made on first use.
import { coreBinary } from '../engine/binary.ts';
import { Engine } from '../engine/engine.ts';
import { PuzzleError } from './errors.ts';

let current: Engine | undefined;

function start(): Engine {
  if (typeof WebAssembly === 'undefined') {
    throw new PuzzleError('UNSUPPORTED', 'Slidewise needs WebAssembly, which is missing here');
  }
  try {
    return new Engine(coreBinary());
  } catch (error) {
    const cause = String(error);
    if (error instanceof RangeError) {
      throw new PuzzleError('LIMIT_REACHED', 'there is no memory to start the solver');
    }
    const message = /CSP|unsafe-eval|disallowed/i.test(cause)
      ? "this page's content security policy forbids WebAssembly; add 'wasm-unsafe-eval' to script-src"
      : `WebAssembly could not start (${cause})`;
    throw new PuzzleError('UNSUPPORTED', message);
  }
}

export function engine(): Engine {
  current ??= start();
  return current;
}

/** WebAssembly memory cannot shrink, so only dropping the engine gives it back. Open jobs keep theirs. */
export function dropEngine(): void {
  current?.release();
  current = undefined;
}
