// One listener on a signal, however many calls share it. A signal searches its listeners for each
// that is added, and Node.js warns of a leak from the eleventh.

const waiting = new WeakMap<AbortSignal, { stops: Set<() => void>; listener(): void }>();

/** Has `stop` called when the signal aborts. Gives the function that takes this back. */
export function onAbort(signal: AbortSignal, stop: () => void): () => void {
  let entry = waiting.get(signal);
  if (!entry) {
    const stops = new Set<() => void>();
    const listener = () => {
      for (const each of stops) each();
    };
    entry = { stops, listener };
    waiting.set(signal, entry);
    signal.addEventListener('abort', listener);
  }
  const { stops, listener } = entry;
  stops.add(stop);
  return () => {
    if (!stops.delete(stop) || stops.size) return;
    waiting.delete(signal);
    signal.removeEventListener('abort', listener);
  };
}
