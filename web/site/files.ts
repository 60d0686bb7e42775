// Boards and pictures from the reader's disk. Neither leaves the browser.
import { notify } from './notice.ts';
import { byId, puzzle } from './page.ts';
import { openPicture } from './picture.ts';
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

async function open(
  file: File | undefined,
  isPicture = file?.type.startsWith('image/'),
): Promise<void> {
  if (!file) return;
  notify('');
  try {
    if (isPicture) await openPicture(file);
    else puzzle.edit({ board: await readBoardFile(file) });
    if (isPicture && puzzle.hidden) chooseView('solve');
    // On a phone, the buttons are a screen below the board.
    if (byId('stage').getBoundingClientRect().top < 0) byId('stage').scrollIntoView();
  } catch (error) {
    notify(`${file.name} could not be opened: ${(error as Error).message}.`);
  }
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
    open(event.dataTransfer?.files[0]);
  });
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text');
    if (!text || event.composedPath()[0] instanceof HTMLTextAreaElement) return;
    try {
      puzzle.edit({ board: text });
      notify('');
    } catch (error) {
      notify(`The pasted text is not a board: ${(error as Error).message}.`);
    }
  });
}
