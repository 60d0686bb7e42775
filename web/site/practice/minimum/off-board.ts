// Runs in the worker: sees a program in JavaScript slide the blank off the board. That is no error
// there, and what follows differs with every way of storing a board. But a read past either end of
// an array or a string falls through to the prototype, where it can be watched. A read alone proves
// nothing, since a program may test for `undefined`: what was read must then be used.
import { isThrown, type Outcome } from '../run/messages.ts';

/** Those of the rows, of a row, and of all the tiles. */
const LENGTHS = [2, 3, 6];
const INDICES_BEYOND = [-3, -2, -1, 2, 3, 6, 7, 8];

/** Slows every array for good. Returns a test of whether a call died of a row that is not there. */
export function watchEdges(onStray: () => void): (outcome: Outcome) => boolean {
  let lastRead: { index: number; isOfRows: boolean } | null = null;

  for (const index of INDICES_BEYOND) {
    const watcher = {
      get(this: ArrayLike<unknown>): undefined {
        if (!LENGTHS.includes(this.length)) return undefined;
        lastRead = { index, isOfRows: this.length === 2 && Array.isArray(this[0]) };
        return undefined;
      },
      set(this: unknown[], value: unknown): void {
        if (lastRead?.index === index && (value === 0 || value === '0')) onStray();
        const plain = { value, writable: true, enumerable: true, configurable: true };
        Object.defineProperty(this, index, plain);
      },
    };
    for (const { prototype } of [Array, String]) Object.defineProperty(prototype, index, watcher);
  }

  // A string is never written to, but the word shows in the next board's key.
  for (const { prototype } of [Set, Map]) {
    const { has } = prototype;
    prototype.has = function (key) {
      if (lastRead && typeof key === 'string' && key.includes('undefined')) onStray();
      return has.call(this, key);
    };
  }

  return (outcome) => isThrown(outcome, /^TypeError/) && !!lastRead?.isOfRows;
}
