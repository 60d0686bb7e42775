// This thread's engine, made on first use.
import { coreBinary } from '../engine/binary.ts';
import { Engine } from '../engine/engine.ts';
import { PuzzleError } from './errors.ts';

let current: Engine | undefined;

function whyNoStart(error: unknown): PuzzleError {
  const cause = String(error);
  if (error instanceof RangeError && /memory/i.test(cause)) {
    return new PuzzleError('LIMIT_REACHED', 'there is no memory to start the solver');
  }
  // A refusal of the module's size is a RangeError too, and says "disallowed" as a policy does.
  const message =
    !(error instanceof RangeError) && /CSP|unsafe-eval|disallowed/i.test(cause)
      ? "this page's content security policy forbids WebAssembly; add 'wasm-unsafe-eval' to script-src"
      : `WebAssembly could not start, so this browser or runtime is probably too old (${cause})`;
  return new PuzzleError('UNSUPPORTED', message);
}

function start(): Engine {
  if (typeof WebAssembly === 'undefined') {
    throw new PuzzleError('UNSUPPORTED', 'Slidewise needs WebAssembly, which is missing here');
  }
  try {
    return new Engine(coreBinary());
  } catch (error) {
    throw whyNoStart(error);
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
