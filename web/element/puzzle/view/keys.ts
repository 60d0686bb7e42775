// The keys that work wherever in the element the focus is.
import { isBlank, spellerOf } from '../../../api/text/labels.ts';
import { ARROWS, hasModifier, isInField, takeKey } from '../../shared/dom.ts';
import type { Puzzle } from '../../shared/puzzle.ts';
import type { Act } from '../model/actions.ts';
import { canPlace, type Entry } from '../model/entry.ts';
import { mayGo } from '../model/history.ts';
import { boardUse, entryOnShow, type Loaded, shownOf } from '../model/model.ts';
import { tileSliding } from '../model/places.ts';

type Use = (() => void) | undefined;

function historyKey(event: KeyboardEvent, model: Loaded, act: Act): Use {
  const key = event.key.toLowerCase();
  if (event.altKey || (key !== 'z' && key !== 'y')) return undefined;
  const way = key === 'y' || event.shiftKey ? 'redo' : 'undo';
  return mayGo(model, way) ? () => act(way) : undefined;
}

function entryKey(
  { key, target }: KeyboardEvent,
  entry: Entry,
  { board, labels }: Puzzle,
  act: Act,
): Use {
  const arrow = ARROWS[key];
  if (arrow) return () => act('chooseCell', entry.cell + arrow[0] * board[0].length + arrow[1]);
  const label = labels && spellerOf(labels)(key);
  if (label || (labels && key !== ' ' && isBlank(key))) {
    const tile = [undefined, ...labels].findIndex(
      (own, tile) => own === label && canPlace(entry, tile),
    );
    return () => tile < 0 || act('place', tile);
  }
  if (!labels && /^\d$/.test(key)) return () => act('typeDigit', key);
  if (key === 'Backspace' || key === 'Delete') return () => act('erase');
  if (key === 'Escape') return () => act('closeEntry');
  const presses = (target as Element).matches('button, summary');
  return /^([ ,/]|Enter)$/.test(key) && !presses ? () => act('endNumber') : undefined;
}

function meaningOf(event: KeyboardEvent, model: Loaded, act: Act): Use {
  if (hasModifier(event)) return historyKey(event, model, act);
  const { position, step } = shownOf(model);
  const entry = entryOnShow(model);
  if (entry) return entryKey(event, entry, model.state.puzzle, act);
  const arrow = ARROWS[event.key];
  if (arrow?.[1] && model.state.review !== null) return () => act('seek', step + arrow[1]);
  if (!arrow || boardUse(model) !== 'slide') return undefined;
  // A key goes the way that the moves on show are named for.
  const sign = model.settings.notation === 'blank-directions' ? -1 : 1;
  return () => act('slide', tileSliding(position, sign * arrow[0], sign * arrow[1]) ?? 0, true);
}

/** Tells whether the key was used. */
export function useKey(event: KeyboardEvent, model: Loaded, act: Act): boolean {
  const use = isInField(event) ? undefined : meaningOf(event, model, act);
  if (!use) return false;
  takeKey(event);
  use();
  return true;
}
