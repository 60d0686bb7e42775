// Keeps the reader's place. The address holds what is on show, and the tab's storage holds all the
// rest, under the id of its entry in the browser's history.
import { readLink, writeLink } from '../shared/link.ts';
import { puzzle } from './elements.ts';
import { goalDraft, showGoal } from './rules/goal.ts';
import { keep, recall } from './storage.ts';
import { currentLink, currentViews, openViews, type Views, viewsOf } from './views.ts';

// Safari allows 100 changes of address in 30 seconds.
const ADDRESS_MS = 350;

interface Visit extends Views {
  goalDraft: string | null;
  /** The address is still the link that was opened, with whatever is wrong in it. */
  isAsOpened: boolean;
  hash: string;
}

let id = '';
/** The link that the address stands for, though it may be spelt otherwise. */
let inAddress = '';
let isAsOpened = true;
let cooling: number | undefined;

function setAddress(address?: string): void {
  try {
    history.replaceState({ id }, '', address);
  } catch {
    // A sandbox may refuse; "Copy link" still works.
  }
}

function updateAddress(): void {
  const link = writeLink(currentLink());
  const hasLeft = history.state?.id !== id;
  if (cooling || hasLeft || link === inAddress || !puzzle.board) return;
  inAddress = link;
  setAddress(link);
  cooling = setTimeout(() => {
    cooling = undefined;
    updateAddress();
  }, ADDRESS_MS);
}

export function saveVisit(): void {
  isAsOpened &&= writeLink(currentLink()) === inAddress;
  const visit: Visit = {
    ...currentViews(),
    goalDraft: goalDraft(),
    isAsOpened,
    hash: location.hash,
  };
  keep(id, visit);
  keep('last', id);
  updateAddress();
}

function visitToResume(): Visit | null {
  if (history.state?.id) return recall(history.state.id);
  // Within one page, an entry without an id is a new link.
  const last = id ? null : recall<Visit>(recall<string>('last') ?? '');
  const isBackFromLesson = !location.hash && /\/(learn|practice)(\.html)?$/.test(document.referrer);
  // Chromium drops the entry's id where a reload crosses a change of address.
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isReload = load?.type === 'reload' && last?.hash === location.hash;
  return isBackFromLesson || isReload ? last : null;
}

export function openVisit(): void {
  const visit = visitToResume();
  const linked = viewsOf(readLink(location.hash));
  id = history.state?.id ?? `${Date.now()}${Math.random()}`;
  isAsOpened = visit?.isAsOpened ?? true;
  // Laid over the link, a visit leaves a damaged key to be refused aloud again.
  const under = isAsOpened ? linked : null;
  openViews(
    visit
      ? {
          ...visit,
          puzzle: { ...under?.puzzle, ...visit.puzzle },
          search: { ...under?.search, ...visit.search },
        }
      : linked,
  );
  showGoal(visit?.goalDraft ?? null);
  inAddress = isAsOpened && (!visit || history.state) ? writeLink(currentLink()) : location.hash;
  setAddress();
  saveVisit();
}
