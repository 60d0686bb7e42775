// From a screenshot of a scrambled puzzle to its moves: where the dialog meets the page.

import { byId, setText } from '../../shared/dom.ts';
import { foldAway, replacePuzzle } from '../bar.ts';
import { resultOf } from '../page.ts';
import { chooseView, page, puzzle, update, watch } from '../store.ts';
import type { Draft } from './draft.ts';
import type { Reading } from './messages.ts';
import { outcomeOf } from './result.ts';
import { Session } from './session.ts';

const session = new Session(solve);

function solve(draft: Draft, reading: Reading): void {
  const [change, card] = outcomeOf(draft, reading);
  const before = resultOf(page);
  // Where nothing was corrected, the game or the playback stays where it is.
  const isSame = JSON.stringify(change) === JSON.stringify(before?.change);
  if (!isSame || (change.image ?? null) !== page.image) {
    chooseView('solve');
    replacePuzzle(change);
  }
  const results = [...page.screenshot.results, { ...card, draft, change, puzzle: puzzle.state }];
  update({ screenshot: { ...page.screenshot, results }, isSearch: false });
  foldAway('rules');
  byId('shot-result').focus({ preventScroll: true });
  byId('shot-result').scrollIntoView();
}

function showResult(): void {
  const result = resultOf(page);
  byId('shot-result').hidden = !result || page.isSearch;
  if (!result) return;
  const image = byId<HTMLImageElement>('shot-cut-out');
  if (image.src !== result.picture) image.src = result.picture;
  setText(byId('shot-result-title'), result.title);
  setText(byId('shot-result-text'), result.text);
}

/** `useAsPicture` is offered, in case the file shows no scrambled board. */
export const openScreenshot = (file: File, useAsPicture: () => void): Promise<void> =>
  session.take(file, useAsPicture);

export function setUpScreenshot(): void {
  byId('open-screenshot').onclick = () => session.start();
  byId('shot-correct').onclick = () => session.resume(resultOf(page)?.draft as Draft);
  watch(() => session.follow());
  watch(showResult);
}
