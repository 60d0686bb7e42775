// The page's side of the worker.
import { type Remote, wrap } from 'comlink';
import type { Photo } from '../picture-file.ts';
import type { Draft } from './draft.ts';
import type { Reading } from './messages.ts';
import type { Shape } from './read/grid.ts';
import type { Located } from './read/locate.ts';
import type { Marked } from './read/read.ts';
import type { Reader } from './worker.ts';
import source from './worker.ts?inline';

let started: { worker: Worker; reader: Remote<Reader> } | undefined;

function ask<Answer>(question: (reader: Remote<Reader>) => Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    if (!started) {
      const worker = new Worker(
        URL.createObjectURL(new Blob([source], { type: 'text/javascript' })),
      );
      started = { worker, reader: wrap(worker) };
    }
    const { worker, reader } = started;
    const fail = () => {
      started = undefined;
      reject(new Error('this browser would not run the worker that reads pictures'));
    };
    worker.addEventListener('error', fail);
    question(reader)
      .then(resolve, reject)
      .finally(() => worker.removeEventListener('error', fail));
  });
}

/** Here and not in the worker, which WebKit lets read no file under file://. */
const bitmapOf = async ({ address }: Photo) =>
  createImageBitmap(await (await fetch(address)).blob());

const withBitmap = async ({ picture, corners }: Marked<Photo>): Promise<Marked<ImageBitmap>> => ({
  picture: await bitmapOf(picture),
  corners,
});

export const locateBoard = (photo: Photo): Promise<Located> =>
  ask(async (reader) => reader.locate(await bitmapOf(photo)));

export const guessShape = (marked: Marked<Photo>): Promise<Shape> =>
  ask(async (reader) => reader.shapeWithin(await withBitmap(marked)));

export const readTiles = ({ scrambled, finished, ...draft }: Draft): Promise<Reading> =>
  ask<Reading>(async (reader) =>
    reader.read({
      ...draft,
      scrambled: await withBitmap(scrambled),
      finished: finished && (await withBitmap(finished)),
    }),
  );
