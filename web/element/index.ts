import { FigureElement } from './figure/element.ts';
import { PuzzleElement } from './puzzle/element.ts';
import { SearchElement } from './search/element.ts';

export type * from './figure/types.ts';
export type * from './frameworks.js';
export { addStrings } from './shared/languages.ts';
export type { Strings } from './shared/strings.ts';
export type { FigureAttributes, PuzzleAttributes, SearchAttributes } from './tags.ts';
export type * from './types.ts';

// A server has no registry, and a page may load this twice.
const registry = globalThis.customElements as CustomElementRegistry | undefined;
if (registry && !registry.get('sliding-puzzle')) {
  registry.define('sliding-puzzle', PuzzleElement);
  registry.define('sliding-puzzle-search', SearchElement);
  registry.define('sliding-puzzle-figure', FigureElement);
}
