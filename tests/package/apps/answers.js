import { slidingPuzzle, solve } from 'slidewise';

/** One answer on this thread, and one from the package's worker. */
export async function answers() {
  let messages = 0;
  if (globalThis.Worker) {
    globalThis.Worker = class extends Worker {
      listening = this.addEventListener('message', () => messages++);
    };
  }
  globalThis.process?.on?.('worker', (worker) => worker.on('message', () => messages++));
  const { length } = await solve('5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12');
  return [
    slidingPuzzle([
      [4, 1, 2],
      [5, 0, 3],
    ]),
    length,
    messages > 0,
  ];
}
