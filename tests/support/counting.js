import { releaseMemory } from '../../dist/index.js';

/** Counts this thread's calls of each of the core's functions, for the rest of a test. */
export function countCoreCalls(context) {
  const counts = {};
  const { Instance } = WebAssembly;
  const counted = (name, own) => {
    counts[name] = 0;
    return (...values) => {
      counts[name]++;
      return own(...values);
    };
  };
  releaseMemory();
  WebAssembly.Instance = class {
    constructor(...parts) {
      this.exports = { ...new Instance(...parts).exports };
      for (const [name, own] of Object.entries(this.exports))
        if (typeof own === 'function') this.exports[name] = counted(name, own);
    }
  };
  context.after(() => {
    WebAssembly.Instance = Instance;
    releaseMemory();
  });
  return counts;
}
