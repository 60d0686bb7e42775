// The classic script's stand-in for the worker's source. The bundler wraps that script in a
// function, whose own text then serves: no other tool rewrites it, as one would an entry.
import { serve } from '../api/work/serve.ts';

declare function wholeScript(): void;
declare const packedCore: string | undefined;

// A worker is sent its core.
if (!packedCore) serve();

export default `(${wholeScript})()`;
