// The reader's own picture. It is too large for a link, so a copy stays with the tab.
import { notify } from './notice.ts';
import { byId, puzzle } from './page.ts';
import { keep, recall } from './storage.ts';

// Sharp on a board of 360 px at a phone's density, and small enough for the tab's storage.
const COPY_PIXELS = 1000;

function show(address: string | null): void {
  if (puzzle.image) URL.revokeObjectURL(puzzle.image);
  puzzle.image = address;
  byId('remove-picture').hidden = !address;
}

function smallCopy(image: HTMLImageElement, isPhotograph: boolean): string {
  const shape = image.naturalWidth / image.naturalHeight || 1;
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(COPY_PIXELS * Math.min(1, shape));
  canvas.height = Math.ceil(COPY_PIXELS * Math.min(1, 1 / shape));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL(isPhotograph ? 'image/jpeg' : 'image/webp');
}

/** The picture on show stays unless this one can be read. */
export async function openPicture(file: File): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch {
    URL.revokeObjectURL(image.src);
    throw new Error('it is not a picture that this browser can read');
  }
  show(image.src);
  keep('picture', null);
  if (!keep('picture', smallCopy(image, file.type === 'image/jpeg')))
    notify(`${file.name} is shown, but this browser will not keep it through a reload.`);
}

export function setUpPicture(): void {
  show(recall<string>('picture'));
  byId('remove-picture').onclick = () => {
    show(null);
    keep('picture', null);
    byId('open-picture').focus();
  };
}
