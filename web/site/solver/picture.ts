// The reader's own picture. It is too large for a link, so a copy stays with the tab.
import type { PuzzleEdit } from '../../element/index.ts';
import { byId } from '../shared/dom.ts';
import { puzzle } from './elements.ts';
import { notify } from './notice.ts';
import { checkPictureFile } from './picture-file.ts';
import { keep, recall } from './storage.ts';

// Sharp on a board of 360 px at a phone's density, and small enough for the tab's storage.
const COPY_PIXELS = 1000;

/** A picture that was put together from a screenshot. It suits one size and goal alone. */
interface Tiles {
  address: string;
  goal: string;
}

let own: string | null = null;
let tiles: Tiles | null = null;
/** The tiles that each puzzle was last shown with, so that Undo brings the right ones back. */
const tilesOf = new Map<string, Tiles | null>();

const problem = () => `${puzzle.state.board} ${puzzle.state.goal}`;
const goal = ({ board, state } = puzzle) => `${board?.length}x${board?.[0].length} ${state.goal}`;

function showTiles(next: Tiles | null): void {
  if (next !== tiles && !keep('tiles', next) && next)
    notify('This browser will not keep your tiles through a reload.');
  tiles = next;
  tilesOf.set(problem(), tiles);
  puzzle.image = tiles?.address ?? own;
  byId('remove-picture').hidden = !puzzle.image;
}

function show(address: string | null): void {
  if (own) URL.revokeObjectURL(own);
  own = address;
  tilesOf.clear();
  showTiles(null);
}

function followPuzzle(): void {
  const known = tilesOf.get(problem());
  showTiles(known === undefined ? (tiles?.goal === goal() ? tiles : null) : known);
}

/** Sets a puzzle together with its finished picture. The reader's own picture waits underneath. */
export function editWithTiles(change: PuzzleEdit, address: string): void {
  tilesOf.set(problem(), tiles);
  puzzle.edit(change);
  showTiles({ address, goal: goal() });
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
  await checkPictureFile(file);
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

export function removePicture(): void {
  show(null);
  keep('picture', null);
}

export function setUpPicture(): void {
  own = recall<string>('picture');
  tiles = recall<Tiles>('tiles');
  // Once the page has opened its link, which may be of another puzzle.
  queueMicrotask(followPuzzle);
  puzzle.addEventListener('boardchange', followPuzzle);
  byId('remove-picture').onclick = () => {
    if (tiles) showTiles(null);
    else removePicture();
    byId('open-picture').focus();
  };
}
