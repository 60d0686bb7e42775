// The classic script: the elements, and the functions as `window.Slidewise`.
import * as api from '../api/index.ts';
import * as svg from '../svg/index.ts';
import { addStrings } from './index.ts';

declare global {
  var Slidewise: typeof api & typeof svg & { addStrings: typeof addStrings };
}

// The first copy stays, since the elements use its engine.
if (!globalThis.Slidewise?.solve) globalThis.Slidewise = { ...api, ...svg, addStrings };
