// The classic script: both elements, and the functions as `window.Slidewise`.
import * as api from '../api/index.ts';
import { addStrings } from './index.ts';

declare global {
  var Slidewise: typeof api & { addStrings: typeof addStrings };
}

// The first copy stays, since the elements use its engine.
if (!globalThis.Slidewise?.solve) globalThis.Slidewise = { ...api, addStrings };
