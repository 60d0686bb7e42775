// Unpacks a picture at the size of its copy, and packs the copy.

interface Size {
  width: number;
  height: number;
}

export interface Job {
  picture: Blob | ImageBitmap;
  whole: Size;
  copy: Size;
  /** The colour that shows through whatever is transparent. */
  ground: string;
}

// Keeps small numerals legible.
const JPEG_QUALITY = 0.92;
// Not 255, of which WebKit's scaling rounds some down.
const OPAQUE = 250;

const [JPEG_START, JPEG_PIXELS, JPEG_END] = [0xd8, 0xda, [0xff, 0xd9]];
const [PNG_START, PNG_END] = [0x89, [...new TextEncoder().encode('IEND')]];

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

/** Unpacks no more pixels than the copy needs, where the format allows. */
async function reduced(data: ArrayBuffer, type: string, { whole, copy }: Job): Promise<VideoFrame> {
  // Chromium unpacks a JPEG in eighths of its size, and would round down.
  const scale = Math.ceil(8 * Math.max(copy.width / whole.width, copy.height / whole.height)) / 8;
  const decoder = new ImageDecoder({
    data,
    transfer: [data],
    type,
    desiredWidth: Math.ceil(whole.width * scale),
    desiredHeight: Math.ceil(whole.height * scale),
  });
  // All three fail together, and Firefox reports any that is not awaited.
  const steps = [decoder.decode(), decoder.tracks.ready, decoder.completed] as const;
  const [{ image }] = await Promise.all(steps).finally(() => decoder.close());
  return image;
}

async function bitmapOf(job: Job): Promise<ImageBitmap> {
  const { picture, copy } = job;
  if (picture instanceof ImageBitmap) return picture;
  const data = await picture.arrayBuffer();
  if (isCutShort(new Uint8Array(data))) throw new Error('it is cut short');
  // Safari has no ImageDecoder, and the others' fails on a file with the wrong extension.
  // Given the file itself, every browser unpacks all of its pixels before it scales them.
  const source = await reduced(data, picture.type, job).catch(() => picture);
  return createImageBitmap(source, {
    resizeWidth: copy.width,
    resizeHeight: copy.height,
    resizeQuality: 'high',
  }).catch(() => {
    throw new Error('it is damaged');
  });
}

function hasTransparency({ data }: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] < OPAQUE) return true;
  return false;
}

export async function addressOfCopy(job: Job): Promise<string> {
  const { width, height } = job.copy;
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = job.ground;
  pen.fillRect(0, 0, width, height);
  pen.drawImage(await bitmapOf(job), 0, 0);
  // Not WebP, which Safari cannot write.
  const type = hasTransparency(pen.getImageData(0, 0, width, height)) ? 'image/png' : 'image/jpeg';
  const file = await canvas.convertToBlob({ type, quality: JPEG_QUALITY });
  const reader = new FileReader();
  await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsDataURL(file));
  if (reader.error) throw reader.error;
  return `${reader.result}`;
}
