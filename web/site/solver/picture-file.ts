// Which picture files are taken, and the copy of one that becomes the tiles.

// A phone's largest photograph has 200 megapixels.
const MAX_MEGABYTES = 100;
const MAX_MEGAPIXELS = 250;
// Sharp on a board of 360 px at a phone's density, and small enough for the tab's storage.
const COPY_PIXELS = 1000;

const [JPEG_START, JPEG_PIXELS, JPEG_END] = [0xd8, 0xda, [0xff, 0xd9]];
const [PNG_START, PNG_END] = [0x89, [...new TextEncoder().encode('IEND')]];

export const FILE_LIMIT = `${MAX_MEGABYTES} MB`;

function refuse(reason: string): never {
  throw new Error(reason);
}

/** Some browsers show what there is of a file that was cut short, and say nothing. */
function isCutShort(bytes: Uint8Array): boolean {
  const has = (mark: number[], from: number) => {
    for (let at = from; at >= 0; at = bytes.indexOf(mark[0], at + 1))
      if (mark.every((byte, index) => bytes[at + index] === byte)) return true;
    return false;
  };
  if (bytes[0] === PNG_START) return !has(PNG_END, 0);
  // The segments before a JPEG's pixels may hold a whole thumbnail, so they are stepped over.
  let at = 2;
  while (bytes[at] === 0xff && bytes[at + 1] !== JPEG_PIXELS)
    at += 2 + 256 * bytes[at + 2] + bytes[at + 3];
  return bytes[0] === 0xff && bytes[1] === JPEG_START && !has(JPEG_END, at);
}

/** Throws with the reason why not. It reads the picture's size without unpacking its pixels. */
export async function checkPictureFile(file: File): Promise<HTMLImageElement> {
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
  if (isCutShort(new Uint8Array(await file.arrayBuffer()))) refuse('it is cut short');
  return image;
}

/** As a `data:` address. */
export async function smallCopyOf(file: File): Promise<string> {
  const image = await checkPictureFile(file);
  const shape = image.naturalWidth / image.naturalHeight || 1;
  // A bitmap is decoded off the page's thread, but cannot be made of a drawing.
  const source =
    file.type === 'image/svg+xml'
      ? image
      : await createImageBitmap(file).catch(() => refuse('it is damaged'));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(COPY_PIXELS * Math.min(1, shape));
  canvas.height = Math.ceil(COPY_PIXELS * Math.min(1, 1 / shape));
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL(file.type === 'image/jpeg' ? file.type : 'image/webp');
}
