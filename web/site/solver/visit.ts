// Saves and restores the page. The address holds what is on show, and the tab's storage holds the
// whole value, under the id of its entry in the browser's history. The screenshot's dialog has a
// second entry with the same id, so that Back closes it.
import { noteOn, readLink, writeLink } from '../shared/link.ts';
import { keep, newName, recall } from '../shared/storage.ts';
import { focusGame } from './focus.ts';
import { notify } from './notice.ts';
import { EMPTY, type Page, withLastSteps, withLink } from './page.ts';
import { currentLink, open, page, puzzle, update, watch } from './store.ts';

// Safari allows 100 changes of address in 30 seconds.
const SAVE_MS = 350;
/** How many steps of Undo are kept: fewer only where their pictures do not fit. */
const KEPT_STEPS = [
  { puzzle: 50, drafts: 50 },
  { puzzle: 50, drafts: 5 },
  { puzzle: 50, drafts: 0 },
  { puzzle: 5, drafts: 0 },
  { puzzle: 0, drafts: 0 },
];

interface Visit {
  page: Page;
  /** The address is still the link that was opened, with whatever is wrong in it. */
  isAsOpened: boolean;
}

/** `link` is what the address stands for, though it may be spelt otherwise. */
const entry = { id: '', link: '', isAsOpened: true, losesPicture: false };
let saving: number | undefined;
let isGoingBack = false;

function setAddress(address?: string): void {
  try {
    history.replaceState({ ...history.state, id: entry.id }, '', address);
  } catch {
    // A sandbox may refuse; "Copy link" still works.
  }
}

function store(): void {
  const { id } = entry;
  entry.isAsOpened &&= writeLink(currentLink()) === entry.link;
  const fits = (page: Page) => keep({ [id]: { page, isAsOpened: entry.isAsOpened }, last: id });
  const isKept = KEPT_STEPS.some((most) => fits(withLastSteps(page, most.puzzle, most.drafts)));
  if (!isKept) fits({ ...withLastSteps(page, 0), image: null, screenshot: EMPTY.screenshot });
  const losesPicture = !isKept && !!(page.image ?? page.screenshot.draft);
  if (losesPicture && !entry.losesPicture)
    notify('This browser will not keep your picture through a reload.');
  entry.losesPicture = losesPicture;
}

function save(): void {
  const link = writeLink(currentLink());
  const isOwnEntry = history.state?.id === entry.id && !history.state.isDialog;
  if (isOwnEntry && link !== entry.link && puzzle.board) {
    Object.assign(entry, { link, isAsOpened: false });
    setAddress(link);
  }
  store();
}

/** The first change is saved at once, and a run of them every so often. */
function saveSoon(): void {
  if (saving) return;
  const saved = page;
  saving = setTimeout(() => {
    saving = undefined;
    if (page !== saved) saveSoon();
  }, SAVE_MS);
  save();
}

function followDialog(): void {
  const { isOpen } = page.screenshot;
  if (isGoingBack || history.state?.id !== entry.id || isOpen === !!history.state.isDialog) return;
  isGoingBack = !isOpen;
  if (isOpen) {
    // Going back must not scroll away from the puzzle that the dialog has made.
    history.scrollRestoration = 'manual';
    history.pushState({ id: entry.id, isDialog: true }, '');
  } else history.back();
}

function followHistory(): void {
  const isOpen = isGoingBack ? page.screenshot.isOpen : !!history.state?.isDialog;
  isGoingBack = false;
  setTimeout(() => {
    if (!page.screenshot.isOpen) history.scrollRestoration = 'auto';
  });
  update({ screenshot: { ...page.screenshot, isOpen } });
}

function visitToResume(): Visit | null {
  if (history.state?.id) return recall(history.state.id);
  // Within one page, an entry without an id is a new link.
  const last = entry.id ? null : recall<Visit>(recall<string>('last') ?? '');
  const isBackFromLesson =
    !location.hash && /\/(by-hand|learn|practice)(\.html)?$/.test(document.referrer);
  // Chromium drops the entry's id where a reload crosses a change of address.
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return isBackFromLesson || load?.type === 'reload' ? last : null;
}

function openVisit(): void {
  if (entry.id) store();
  const visit = visitToResume();
  const linked = withLink(page, readLink(location.hash));
  const isAsOpened = visit?.isAsOpened ?? true;
  // Laid over the link, a visit leaves a damaged key to be refused aloud again.
  const under = isAsOpened ? linked : EMPTY;
  // An earlier version stored fewer parts.
  const next = visit ? { ...EMPTY, ...visit.page } : linked;
  open({
    ...next,
    screenshot: { ...EMPTY.screenshot, ...next.screenshot, isOpen: !!history.state?.isDialog },
    puzzle: { ...under.puzzle, ...next.puzzle },
    search: { ...under.search, ...next.search },
  });
  const link = isAsOpened && (!visit || history.state) ? writeLink(currentLink()) : location.hash;
  Object.assign(entry, { id: history.state?.id ?? newName(), link, isAsOpened });
  setAddress();
  focusGame();
  if (!puzzle.board)
    notify('This link gives no board. It may have been cut short when it was copied.');
  else if (isAsOpened) notify(noteOn(location));
}

export function setUpVisit(): void {
  openVisit();
  save();
  // Once the change at hand has reached every part of the page.
  watch(() => queueMicrotask(saveSoon));
  watch(() => queueMicrotask(followDialog));
  addEventListener('popstate', followHistory);
  addEventListener('hashchange', () => history.state?.id === entry.id || openVisit());
  addEventListener('pagehide', store);
  document.addEventListener('visibilitychange', store);
}
