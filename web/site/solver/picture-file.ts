// Which picture files are taken. A phone's largest photograph has 200 megapixels.
const MAX_MEGABYTES = 100;
const MAX_MEGAPIXELS = 250;

export const FILE_LIMIT = `${MAX_MEGABYTES} MB`;

/** Throws with the reason why not. It reads the picture's size without unpacking its pixels. */
export async function checkPictureFile(file: File): Promise<void> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${FILE_LIMIT}`);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  const { type } = await new Promise<Event>((resolve) => {
    for (const type of ['load', 'error']) image.addEventListener(type, resolve);
  });
  URL.revokeObjectURL(image.src);
  if (type === 'error') throw new Error('it is not a picture that this browser can read');
  if (image.naturalWidth * image.naturalHeight > MAX_MEGAPIXELS * 1e6)
    throw new Error(`it has more than ${MAX_MEGAPIXELS} megapixels`);
}
