import packed from './core.wasm';
import { unpack } from './packing.ts';

let binary: Uint8Array<ArrayBuffer> | undefined;

/** The compiled core, which the bundler inlines so that there is no file to find. */
export function coreBinary(): Uint8Array<ArrayBuffer> {
  binary ??= unpack(packed);
  return binary;
}
