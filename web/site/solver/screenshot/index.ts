// From a screenshot of a scrambled puzzle to its moves: where the dialog meets the page.

import { byId, setText } from '../../shared/dom.ts';
import { foldAway, replacePuzzle } from '../bar.ts';
import { chooseView, page, puzzle, update, watch } from '../store.ts';
import type { Draft } from './draft.ts';
import type { Reading } from './messages.ts';
import { outcomeOf } from './result.ts';
import { Session } from './session.ts';

const session = new Session(solve);

function solve(draft: Draft, reading: Reading): void {
  const [change, card] = outcomeOf(draft, reading);
  chooseView('solve');
  replacePuzzle(change);
  const { board, goal } = puzzle.state;
  update({ screenshot: { ...page.screenshot, result: { ...card, draft, board, goal } } });
  foldAway('rules');
  byId('shot-result').focus({ preventScroll: true });
  scrollTo(0, 0);
}

function showResult(): void {
  const { result } = page.screenshot;
  const { board, goal } = page.puzzle;
  const isOnShow = !!result && !page.isSearch && result.board === board && result.goal === goal;
  byId('shot-result').hidden = !isOnShow;
  if (!isOnShow) return;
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
  byId('shot-correct').onclick = () => session.resume(page.screenshot.result?.draft as Draft);
  watch(() => session.follow());
  watch(showResult);
}
