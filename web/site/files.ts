// Boards and pictures from the reader's disk. Neither leaves the browser.
import { byId, notify, puzzle } from './page.ts';
import { setBoard } from './pickers.ts';

// A megabyte of text, as UTF-16.
const MAX_BYTES = 2 ** 21 + 2;

/** Without a byte order mark, UTF-16 shows by the zero that pads each plain character. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isLittle = (first === 0xff && second === 0xfe) || (first > 0 && second === 0);
  const isBig = (first === 0xfe && second === 0xff) || (first === 0 && second > 0);
  return new TextDecoder(isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8').decode(bytes);
}

function setPicture(file: File | null): void {
  if (puzzle.image) URL.revokeObjectURL(puzzle.image);
  puzzle.image = file && URL.createObjectURL(file);
  byId('remove-picture').hidden = !file;
}

async function readBoardFile(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error('it is larger than 1 MB');
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (text.includes('\0')) throw new Error('it is not a text file; save it as text or CSV');
  return text;
}

/** `showPuzzle` brings the puzzle into view, since that is where a picture or a refusal shows. */
export function setUpFiles(showPuzzle: () => void): void {
  const open = async (file: File | undefined, isPicture = file?.type.startsWith('image/')) => {
    if (!file) return;
    notify('');
    showPuzzle();
    try {
      if (isPicture) setPicture(file);
      else setBoard(await readBoardFile(file));
    } catch (error) {
      notify(`${file.name} could not be opened: ${(error as Error).message}.`);
      byId('notice').scrollIntoView({ block: 'nearest' });
    }
  };
  for (const kind of ['board', 'picture']) {
    const input = byId<HTMLInputElement>(`${kind}-file`);
    byId(`open-${kind}`).onclick = () => input.click();
    input.onchange = () => {
      open(input.files?.[0], kind === 'picture' || undefined);
      input.value = ''; // so that the same file can be picked again
    };
  }
  byId('remove-picture').onclick = () => {
    setPicture(null);
    byId('open-picture').focus();
  };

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
    showPuzzle();
    setBoard(text);
  });
}
