// Boards and pictures from the reader's disk. Neither leaves the browser.

import { byId, html } from '../shared/dom.ts';
import { foldAway } from './bar.ts';
import { notify } from './notice.ts';
import { smallCopyOf } from './picture-file.ts';
import { openScreenshot } from './screenshot/index.ts';
import { chooseView, page, puzzle } from './store.ts';

// A megabyte of text, as UTF-16.
const MAX_BYTES = 2 ** 21 + 2;
// Sharp on a board of 360 px at a phone's density, and small enough for the tab's storage.
const PICTURE_PIXELS = 1000;

async function readBoardFile(file: File): Promise<string> {
  if (file.size > MAX_BYTES) throw new Error('it is larger than 1 MB');
  const reader = new FileReader();
  await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsText(file));
  if (reader.error) throw reader.error;
  const text = `${reader.result}`;
  if (text.includes('\0'))
    throw new Error('it is not a text file; save it as text or CSV, in UTF-8');
  return text;
}

/** The element keeps a text whose moves are wrong or in question, and says so under its box. */
function enter(text: string): void {
  try {
    puzzle.edit({ board: text });
  } catch (error) {
    if (puzzle.state.text !== text) throw error;
    chooseView('solve');
    requestAnimationFrame(() => puzzle.scrollIntoView({ block: 'end' }));
  }
}

async function open(
  file: File | undefined,
  isPicture = file?.type.startsWith('image/'),
): Promise<boolean> {
  if (!file) return false;
  notify('');
  try {
    if (isPicture) puzzle.edit({ image: (await smallCopyOf(file, PICTURE_PIXELS)).address });
    else enter(await readBoardFile(file));
    if (isPicture && page.isSearch) chooseView('solve');
    foldAway(page.panel);
    if (byId('stage').getBoundingClientRect().top < 0) byId('stage').scrollIntoView();
    return true;
  } catch (error) {
    notify(`${file.name} could not be opened: ${(error as Error).message}.`);
    return false;
  }
}

const readScreenshot = (file: File) => openScreenshot(file, () => open(file, true));

/** A picture is taken for a finished one, with the other reading on offer. */
async function take(file: File | undefined): Promise<void> {
  if (file && page.screenshot.isOpen) return readScreenshot(file);
  if (!(await open(file)) || !file?.type.startsWith('image/')) return;
  const { image } = puzzle;
  const offer = html('button', { type: 'button' }, 'Solve it as a screenshot');
  offer.onclick = () => {
    if (puzzle.image === image) puzzle.undo();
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
  if (text && !page.screenshot.isOpen) {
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
      const file = input.files?.[0];
      if (kind === 'picture') open(file, true);
      else take(file);
      input.value = ''; // so that the same file can be picked again
    };
  }

  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  });
  addEventListener('paste', paste);
}
