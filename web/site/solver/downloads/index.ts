// The dialog that saves what is on the page as a picture.
import { byId, html } from '../../shared/dom.ts';
import { isAnswerHidden } from '../page.ts';
import { page, puzzle, search } from '../store.ts';
import { solutionGif } from './gif.ts';
import { type Subject, subjectsNow } from './subjects.ts';

const dialog = byId<HTMLDialogElement>('downloads');
const buttons = dialog.querySelectorAll<HTMLElement>('[data-download]');
const colours = byId<HTMLSelectElement>('download-colours');
const choices = byId('download-subjects');
const progress = byId<HTMLProgressElement>('download-progress');

/** Of the file that is being made. */
let making = new AbortController();
let lastAddress = '';
let subject: Subject | undefined;

const shownBoard = () => (search.hidden ? puzzle : search).position;
const options = () => ({
  goal: puzzle.goal,
  labels: (search.hidden && puzzle.labels) || undefined,
  alike: (search.hidden && puzzle.alike) || undefined,
  theme: colours.value as 'light' | 'dark',
});
const svgFile = (text: string) => new Blob([text], { type: 'image/svg+xml' });

function tell(message: string): void {
  byId('download-notice').textContent = message;
}

async function fileOf(kind: string, signal: AbortSignal): Promise<Blob> {
  const board = shownBoard();
  if (!board) throw new Error('there is no board yet');
  if (kind === 'board') return svgFile(Slidewise.boardSvg(board, options()));
  tell('Searching…');
  const solution = await (subject as Subject).moves(signal);
  if (!solution.solvable) throw new Error('this board has no solution');
  if (!solution.length) throw new Error('this board is already solved');
  const { notation } = puzzle;
  if (kind === 'strip' || kind === 'animation')
    return svgFile(Slidewise.solutionSvg(solution, { ...options(), layout: kind, notation }));
  tell('Making the GIF…');
  Object.assign(progress, { hidden: false, max: solution.length, value: 0 });
  return solutionGif(solution, options(), signal, (moves) => {
    progress.value = moves;
  });
}

function stop(): void {
  making.abort();
  making = new AbortController();
  progress.hidden = true;
  tell('');
}

async function download(kind: string): Promise<void> {
  stop();
  const { signal } = making;
  try {
    const file = await fileOf(kind, signal);
    signal.throwIfAborted();
    const name = kind === 'gif' ? 'slidewise-animation.gif' : `slidewise-${kind}.svg`;
    URL.revokeObjectURL(lastAddress);
    lastAddress = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href: lastAddress, download: name }).click();
    tell(`${name} is ready.`);
  } catch (error) {
    if (signal.aborted) return;
    tell(`Nothing was saved: ${(error as Error).message}.`);
  }
  progress.hidden = true;
}

function showPreview(): void {
  const preview = dialog.querySelector('sliding-puzzle-figure');
  if (preview) Object.assign(preview, { board: shownBoard(), ...options() });
}

function choose(chosen?: Subject): void {
  stop();
  subject = chosen;
  for (const button of buttons) button.hidden = !chosen && button.dataset.download !== 'board';
  for (const name of dialog.querySelectorAll('[data-download] span'))
    name.textContent = chosen?.name ?? '';
}

function offer(subjects: Subject[]): void {
  const tabs = subjects.map((each, index) => {
    const input = html('input', { type: 'radio', name: 'download-subject' });
    Object.assign(input, { checked: !index, onchange: () => choose(each) });
    return html('label', {}, input, each.name);
  });
  choices.replaceChildren(...tabs);
  choices.hidden = subjects.length < 2;
  choose(subjects[0]);
}

function open(): void {
  const isDark =
    puzzle.theme === 'auto'
      ? matchMedia('(prefers-color-scheme: dark)').matches
      : puzzle.theme === 'dark';
  colours.value = isDark ? 'dark' : 'light';
  byId('download-picture').hidden = !search.hidden || !puzzle.image;
  byId('download-hidden').hidden = !isAnswerHidden(page);
  offer(subjectsNow());
  showPreview();
  dialog.showModal();
}

export function setUpDownloads(): void {
  byId('open-downloads').onclick = open;
  colours.onchange = showPreview;
  dialog.onclose = stop;
  for (const button of buttons) button.onclick = () => download(button.dataset.download as string);
}
