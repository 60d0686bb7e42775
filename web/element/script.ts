// The classic script: both elements, and the functions as `window.Slidewise`.
import * as api from '../api/index.ts';
import './index.ts';

declare global {
  var Slidewise: typeof api;
}

// The first copy stays, since the elements use its engine.
if (!globalThis.Slidewise?.solve) globalThis.Slidewise = { ...api };
