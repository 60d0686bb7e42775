// The page's side of the worker.
import type { Job, Opened, Photo, Reading, Reply } from './messages.ts';
import type { Question } from './read/read.ts';
import source from './worker.ts?inline';

let worker: Worker | undefined;

function ask<Result>(job: Job): Promise<Result> {
  return new Promise((resolve, reject) => {
    worker ??= new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
    const answered = new AbortController();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Reply<Result>>) => {
      port1.close();
      answered.abort();
      if ('error' in data) reject(new Error(data.error));
      else resolve(data.result);
    };
    const onError = () => {
      worker = undefined;
      reject(new Error('this browser would not run the worker that reads pictures'));
    };
    worker.addEventListener('error', onError, { signal: answered.signal });
    worker.postMessage(job, [port2]);
  });
}

export const openPhoto = (file: Blob): Promise<Opened> => ask({ file });

export const readPhoto = (question: Question<Photo>): Promise<Reading> => ask({ question });
