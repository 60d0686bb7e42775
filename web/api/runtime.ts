// This thread's engine, made on first use.
import coreBinary from '../engine/core.wasm';
import { Engine } from '../engine/engine.ts';
import { start } from './start.ts';

let current: Engine | undefined;

export function engine(): Engine {
  current ??= start(() => new Engine(coreBinary));
  return current;
}

/** WebAssembly memory cannot shrink, so only dropping the engine gives it back. Open jobs keep theirs. */
export function dropEngine(): void {
  current?.release();
  current = undefined;
}
