// Which picture files are taken, and the copy of one that becomes the tiles.

// A phone's largest photograph has 200 megapixels.
const MAX_MEGABYTES = 100;
const MAX_MEGAPIXELS = 250;
// Sharp on a board of 360 px at a phone's density, and small enough for the tab's storage.
const COPY_PIXELS = 1000;

export const FILE_LIMIT = `${MAX_MEGABYTES} MB`;

function refuse(reason: string): never {
  throw new Error(reason);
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
  return image;
}

/** As a `data:` address. */
export async function smallCopyOf(file: File): Promise<string> {
  const image = await checkPictureFile(file);
  const shape = image.naturalWidth / image.naturalHeight || 1;
  // An <img> shows what there is of a file that is cut short. Only a drawing needs one.
  const whole =
    file.type === 'image/svg+xml'
      ? image
      : await createImageBitmap(file).catch(() => refuse('it is damaged or cut short'));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(COPY_PIXELS * Math.min(1, shape));
  canvas.height = Math.ceil(COPY_PIXELS * Math.min(1, 1 / shape));
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(whole, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL(file.type === 'image/jpeg' ? file.type : 'image/webp');
}
