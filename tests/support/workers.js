import threads from 'node:worker_threads';
import { releaseMemory } from '../../dist/index.js';

/** Lets a test see the workers that the package starts and what it tells them, or stand in for them. */
export function watchWorkers(context, source) {
  const started = [];
  const { Worker } = threads;
  releaseMemory();
  threads.Worker = class extends Worker {
    requests = [];
    constructor(own, options) {
      super(source?.(own) ?? own, options);
      started.push(this);
    }
    postMessage(command) {
      if (command.assignment) this.requests.push(command.assignment.request);
      super.postMessage(command);
    }
  };
  context.after(() => {
    threads.Worker = Worker;
    releaseMemory();
  });
  return started;
}

/** The shares of proofs that a watched worker was given. */
export const sharesOf = (worker) => worker.requests.flatMap(({ share }) => share ?? []);
