// Time, out of reach of the fake timers that a user's tests install after importing the package.
export const { setInterval, clearInterval, setTimeout, clearTimeout } = globalThis;

const read = performance.now.bind(performance);
let skew = 0;

export const now = (): number => read() + skew;

/**
 * Makes a worker keep its client's time, given when a message was sent. Messages only ever arrive
 * late, so the clock goes back only when it is set `afresh`.
 */
export function catchUp(sent: number, afresh: boolean): void {
  skew = Math.max(sent - read(), afresh ? -Infinity : skew);
}

/**
 * Gives a function that has `work` called once, after the event loop has had a turn. Timers can be
 * faked, and a browser delays them by 4 ms, or in a hidden tab by a second.
 */
export function waker(work: () => void): () => void {
  let isDue = false;
  let timer: number | undefined;
  return () => {
    if (typeof MessageChannel !== 'function') {
      // Set anew each time, since a fake timer may never fire.
      globalThis.clearTimeout(timer);
      timer = globalThis.setTimeout(work);
    } else if (!isDue) {
      isDue = true;
      // On one lasting port, Node.js would take a thousand messages in a row.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        isDue = false;
        work();
      };
      port2.postMessage(null);
    }
  };
}
