// Shows how the download of Python is getting on, beside an editor.
import { setText } from '../../shared/dom.ts';
import { pythonDownload } from '../python/download.ts';

export const NOT_FETCHED = 'Python could not be fetched';

/** Starts it, unless it is under way or done. A failure shows in its state. */
export const fetchPython = (): void => void pythonDownload.files().catch(() => {});

export function showDownload(box: HTMLElement, isWanted: boolean): void {
  const { state } = pythonDownload;
  const [words, progress, retry] = box.children as unknown as HTMLElement[];
  box.hidden = !isWanted || (state.kind !== 'fetching' && state.kind !== 'failed');
  progress.hidden = state.kind !== 'fetching';
  retry.hidden = state.kind !== 'failed';
  words.classList.toggle('wrong', state.kind === 'failed');
  if (state.kind === 'failed') setText(words, `${NOT_FETCHED}. ${state.reason}`);
  if (state.kind === 'fetching') {
    setText(words, 'Fetching Python…');
    progress.setAttribute('value', `${state.share}`);
  }
}
