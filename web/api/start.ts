// Starts an engine, or says why this place cannot.
import { PuzzleError } from './errors.ts';

function whyRefused(error: unknown): string {
  const cause = String(error);
  // A refusal of the module's size says "disallowed" too.
  if (error instanceof RangeError || !/CSP|unsafe-eval|disallowed|dynamic/i.test(cause))
    return `WebAssembly could not start, so this browser or runtime is probably too old (${cause})`;
  // Only a page and its workers have an address, and a policy that their author can change.
  return globalThis.location
    ? "this page's content security policy forbids WebAssembly; add 'wasm-unsafe-eval' to script-src"
    : 'this runtime forbids compiling WebAssembly; on Cloudflare Workers, make one call as the module loads, and on Vercel, use the Node.js runtime';
}

export function start<Engine>(make: () => Engine): Engine {
  if (typeof WebAssembly === 'undefined') {
    throw new PuzzleError('UNSUPPORTED', 'Slidewise needs WebAssembly, which is missing here');
  }
  try {
    return make();
  } catch (error) {
    throw error instanceof RangeError && /memory/i.test(error.message)
      ? new PuzzleError('LIMIT_REACHED', 'there is no memory to start the solver')
      : new PuzzleError('UNSUPPORTED', whyRefused(error));
  }
}
