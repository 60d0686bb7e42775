// Which picture files are taken, and the small copy that is kept of one.
import { addressOfCopy, type Job } from './picture-copy.ts';
import type { Reply } from './picture-worker.ts';
import source from './picture-worker.ts?inline';

/** A copy of a picture file, small enough for the tab's storage. */
export interface Photo {
  /** A `data:` address: a JPEG, or a PNG if any pixel is transparent. */
  address: string;
  width: number;
  height: number;
}

// A phone's largest photograph has 200 megapixels.
const MAX_MEGABYTES = 100;
const MAX_MEGAPIXELS = 250;

export const FILE_LIMIT = `${MAX_MEGABYTES} MB`;

function refuse(reason: string): never {
  throw new Error(reason);
}

/** It reads the picture's size, as turned by EXIF, without unpacking its pixels. */
async function checkPictureFile(file: File): Promise<HTMLImageElement> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) refuse(`it is larger than ${FILE_LIMIT}`);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  const { type } = await new Promise<Event>((resolve) => {
    for (const type of ['load', 'error']) image.addEventListener(type, resolve);
  });
  URL.revokeObjectURL(image.src);
  if (type === 'error') refuse('it is not a picture that this browser can read');
  if (image.naturalWidth * image.naturalHeight > MAX_MEGAPIXELS * 1e6)
    refuse(`it has more than ${MAX_MEGAPIXELS} megapixels`);
  return image;
}

/** A worker cannot read an SVG. */
function drawn(image: HTMLImageElement, width: number, height: number): ImageBitmap {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  return canvas.transferToImageBitmap();
}

/** Each job has a worker of its own, whose end gives the memory back. */
function inWorker(job: Job): Promise<string> {
  const script = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(script);
  return new Promise<string>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      'error' in data ? reject(Object.assign(new Error(), data.error)) : resolve(data.address);
    worker.onerror = () =>
      reject(new Error('this browser would not run the worker that reads pictures'));
    worker.postMessage(job);
  }).finally(() => {
    worker.terminate();
    URL.revokeObjectURL(script);
  });
}

/** Only a drawing is enlarged to `longestSide`. Throws with the reason why a file is refused. */
export async function smallCopyOf(
  file: File,
  longestSide: number,
  ground = 'transparent',
): Promise<Photo> {
  const image = await checkPictureFile(file);
  const isDrawing = file.type === 'image/svg+xml';
  const { naturalWidth, naturalHeight } = image;
  // A drawing need not have a size.
  const sides = naturalWidth && naturalHeight ? [naturalWidth, naturalHeight] : [1, 1];
  const scale = Math.min(longestSide / Math.max(...sides), isDrawing ? Infinity : 1);
  const [width, height] = sides.map((side) => Math.max(1, Math.round(side * scale)));
  const job = {
    picture: isDrawing ? drawn(image, width, height) : file,
    whole: { width: sides[0], height: sides[1] },
    copy: { width, height },
    ground,
  };
  const address = await inWorker(job).catch((error: Error) => {
    // Under file://, WebKit lets no worker read a file.
    if (error.name === 'NotReadableError') return addressOfCopy(job);
    throw error;
  });
  return { address, width, height };
}
