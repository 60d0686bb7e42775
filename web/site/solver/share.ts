// The link and the embed snippets for what is on the page now.

import { byId } from '../shared/dom.ts';
import { entriesOf, type Link, searchLink, tagOf, writeLink } from '../shared/link.ts';
import { notify } from './notice.ts';
import { resultOf } from './page.ts';
import { currentLink, page, puzzle, search } from './store.ts';

const COPIED_MS = 2000;
const CUT =
  'This solution is too long to carry, so whoever opens it starts with a search of their own.';

/** What the reader should know before passing this on. */
function leftOutOf({ isCut }: Link): string {
  const result = resultOf(page);
  const slot = result?.hasSlot && `This leaves out the slot, so pass that on too: ${result.text}`;
  return [isCut && CUT, slot].filter(Boolean).join(' ');
}

function address(file: string): string {
  const base = SLIDEWISE_BASE.replace(/[^/]$/, '$&/');
  return new URL(file, new URL(base || '.', location.href)).href;
}

const quoted = (value: string) => `"${value.replace(/&/g, '&amp;').replace(/"/g, '&quot;')}"`;

function tagSnippet({ isSearch, state }: Link): string {
  // A tag's review would open at the end of its game.
  const step = state.step ?? (state.review === 'game' ? '0' : undefined);
  // No attribute holds these two.
  const link = { isSearch, state: { ...state, step, temporary: undefined, pushEnds: undefined } };
  const attributes = entriesOf(link).map(([name, value]) => ` ${name}=${quoted(value)}`);
  return `<script src=${quoted(address('slidewise.js'))}></script>\n<${tagOf(link)}${attributes.join('')}></${tagOf(link)}>`;
}

function frameSnippet(link: Link): string {
  const source = quoted(address('embed.html') + writeLink(link));
  // A method's stages and a review's buttons need room of their own.
  const height = link.isSearch || link.state.method || link.state.review ? 680 : 600;
  return `<iframe src=${source} title="Sliding puzzle" width="100%" height="${height}" frameborder="0" sandbox="allow-scripts" allow="clipboard-write"></iframe>`;
}

/** Says so on the button itself, and tells whether it could. */
async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return false;
  }
  button.dataset.label ??= button.textContent;
  button.style.minWidth = `${button.offsetWidth}px`;
  button.textContent = 'Copied.';
  setTimeout(() => button.replaceChildren(button.dataset.label as string), COPIED_MS);
  return true;
}

async function copyLink(): Promise<void> {
  const link = currentLink();
  const { href } = new URL(puzzle.board ? writeLink(link) : location.hash, location.href);
  if (!(await copy(href, byId('copy-link'))))
    notify(`Copying is blocked here. The link is ${href}`);
  else notify(leftOutOf(link));
}

function openEmbed(): void {
  const { isSearch, isCut, state } = currentLink();
  // An embedded search has no other tabs to keep labels for.
  const shown = isSearch ? searchLink(search.state).state : state;
  // What is half entered is the reader's own, and no part of a figure.
  const link = { isSearch, isCut, state: { ...shown, entry: undefined, waitingGoal: undefined } };
  byId<HTMLTextAreaElement>('embed-tag').value = tagSnippet(link);
  byId<HTMLTextAreaElement>('embed-frame').value = frameSnippet(link);
  byId('embed-picture').hidden = isSearch || !puzzle.image;
  byId('embed-notice').textContent = leftOutOf(link);
  byId<HTMLDialogElement>('embed').showModal();
}

export function setUpSharing(): void {
  byId('copy-link').onclick = copyLink;
  byId('open-embed').onclick = openEmbed;
  for (const button of document.querySelectorAll<HTMLElement>('[data-copies]')) {
    const snippet = byId<HTMLTextAreaElement>(button.dataset.copies as string);
    button.onclick = async () => {
      if (await copy(snippet.value, button)) return;
      snippet.select();
      byId('embed-notice').textContent =
        'Copying is blocked here. The text is selected, ready for you to copy.';
    };
  }
}
