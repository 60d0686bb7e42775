// Decodes and reads pictures away from the page, which a large photograph would freeze.
import type { Job, Opened, Photo, Reading } from './messages.ts';
import { findGrid } from './read/find-board.ts';
import { cut } from './read/grid.ts';
import type { Pixels } from './read/pixels.ts';
import { type Marked, propose, type Question } from './read/read.ts';

declare const FileReaderSync: new () => { readAsDataURL(file: Blob): string };

/** The longer side of the working copy, and of the board that is shown. */
const COPY_PIXELS = 1800;
const BOARD_PIXELS = 900;

async function decoded(file: Blob): Promise<OffscreenCanvasRenderingContext2D> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error('it is not a screenshot or photograph that this browser can read');
  });
  const scale = Math.min(1, COPY_PIXELS / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
  if (Math.min(width, height) < 16) throw new Error('it is too small to show a board');
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  // JPEG would turn what is transparent black.
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, width, height);
  image.close();
  return pen;
}

const pixelsOf = (pen: OffscreenCanvasRenderingContext2D): Pixels =>
  pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);

async function open(file: Blob): Promise<Opened> {
  const pen = await decoded(file);
  const pixels = pixelsOf(pen);
  const copy = await pen.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.92 });
  const address = new FileReaderSync().readAsDataURL(copy);
  const picture = { address, width: pixels.width, height: pixels.height };
  return { picture, ...findGrid(pixels) };
}

async function loaded({ picture, corners }: Marked<Photo>): Promise<Marked<Pixels>> {
  const file = await (await fetch(picture.address)).blob();
  return { picture: pixelsOf(await decoded(file)), corners };
}

async function read(question: Question<Photo>): Promise<Reading> {
  const scrambled = await loaded(question.scrambled);
  const finished = question.finished && (await loaded(question.finished));
  const proposal = propose({ ...question, scrambled, finished });
  const side = Math.ceil(BOARD_PIXELS / Math.max(question.rows, question.cols));
  return { ...proposal, faces: cut(scrambled.picture, proposal.grid, side) };
}

self.onmessage = ({ data, ports: [port] }: MessageEvent<Job>) =>
  ('file' in data ? open(data.file) : read(data.question)).then(
    (result) => port.postMessage({ result }),
    ({ message }) => port.postMessage({ error: message }),
  );
