// Boards and pictures from the reader's disk. Neither leaves the browser.

import { byId, make } from '../shared/dom.ts';
import { puzzle } from './elements.ts';
import { notify } from './notice.ts';
import { openPicture, removePicture } from './picture.ts';
import { isReadingScreenshot, openScreenshot } from './screenshot/index.ts';
import { chooseView } from './views.ts';

// A megabyte of text, as UTF-16.
const MAX_BYTES = 2 ** 21 + 2;

/** Without a byte order mark, UTF-16 shows by the zero that pads each plain character. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isLittle = (first === 0xff && second === 0xfe) || (first > 0 && second === 0);
  const isBig = (first === 0xfe && second === 0xff) || (first === 0 && second > 0);
  return new TextDecoder(isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8').decode(bytes);
}

async function readBoardFile(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error('it is larger than 1 MB');
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (text.includes('\0')) throw new Error('it is not a text file; save it as text or CSV');
  return text;
}

/** The element keeps a text that it has a question about, and asks. */
function enter(text: string): void {
  try {
    puzzle.edit({ board: text });
  } catch (error) {
    if (puzzle.state.text !== text) throw error;
  }
}

async function open(
  file: File | undefined,
  isPicture = file?.type.startsWith('image/'),
): Promise<boolean> {
  if (!file) return false;
  notify('');
  try {
    if (isPicture) await openPicture(file);
    else enter(await readBoardFile(file));
    if (isPicture && puzzle.hidden) chooseView('solve');
    // On a phone, the buttons are a screen below the board.
    if (byId('stage').getBoundingClientRect().top < 0) byId('stage').scrollIntoView();
    return true;
  } catch (error) {
    notify(`${file.name} could not be opened: ${(error as Error).message}.`);
    return false;
  }
}

const readScreenshot = (file: File) => openScreenshot(file, () => open(file, true));

/** A dropped picture is taken for a finished one, with the other reading on offer. */
async function drop(file: File | undefined): Promise<void> {
  if (file && isReadingScreenshot()) return readScreenshot(file);
  if (!(await open(file)) || !file?.type.startsWith('image/')) return;
  const offer = make('button', { type: 'button' }, 'Solve it as a screenshot');
  offer.onclick = () => {
    removePicture();
    readScreenshot(file);
  };
  byId('notice').append(' Is this picture already scrambled? ', offer);
}

/** A spreadsheet copies its cells as a picture too, so text that is a board comes first. */
function paste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text');
  const picture = [...(event.clipboardData?.files ?? [])].find(({ type }) =>
    type.startsWith('image/'),
  );
  if (text && !isReadingScreenshot()) {
    if (event.composedPath()[0] instanceof HTMLTextAreaElement) return;
    try {
      enter(text);
      notify('');
      return;
    } catch (error) {
      if (!picture) notify(`The pasted text is not a board: ${(error as Error).message}.`);
    }
  }
  if (!picture) return;
  event.preventDefault();
  readScreenshot(picture);
}

export function setUpFiles(): void {
  for (const kind of ['board', 'picture']) {
    const input = byId<HTMLInputElement>(`${kind}-file`);
    byId(`open-${kind}`).onclick = () => input.click();
    input.onchange = () => {
      open(input.files?.[0], kind === 'picture' || undefined);
      input.value = ''; // so that the same file can be picked again
    };
  }

  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    drop(event.dataTransfer?.files[0]);
  });
  addEventListener('paste', paste);
}
