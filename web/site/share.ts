// The link and the embed snippets for what is on the page now.
import { type Link, tagOf, writeLink } from './link.ts';
import { byId } from './page.ts';

function address(file: string): string {
  const base = SLIDEWISE_BASE.replace(/[^/]$/, '$&/');
  return new URL(file, new URL(base || '.', location.href)).href;
}

const quoted = (value: string) => `"${value.replace(/&/g, '&amp;').replace(/"/g, '&quot;')}"`;

function tagSnippet(link: Link): string {
  const attributes = Object.entries(link.attributes).map(
    ([name, value]) => ` ${name}=${quoted(value)}`,
  );
  return `<script src=${quoted(address('slidewise.js'))}></script>\n<${tagOf(link)}${attributes.join('')}></${tagOf(link)}>`;
}

function frameSnippet(link: Link): string {
  const source = quoted(address('embed.html') + writeLink(link));
  const height = link.isSearch ? 680 : 560;
  return `<iframe src=${source} title="Sliding puzzle" width="100%" height="${height}" frameborder="0" sandbox="allow-scripts" allow="clipboard-write"></iframe>`;
}

async function copy(text: string, notice: HTMLElement, otherwise: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notice.textContent = 'Copied.';
  } catch {
    notice.textContent = `Copying is blocked here. ${otherwise}`;
  }
}

export function setUpSharing(currentLink: () => Link): void {
  byId('copy-link').onclick = () => {
    const link = new URL(writeLink(currentLink()), location.href).href;
    copy(link, byId('notice'), `The link is ${link}`);
  };
  byId('open-embed').onclick = () => {
    byId<HTMLTextAreaElement>('embed-tag').value = tagSnippet(currentLink());
    byId<HTMLTextAreaElement>('embed-frame').value = frameSnippet(currentLink());
    byId('embed-notice').textContent = '';
    byId<HTMLDialogElement>('embed').showModal();
  };
  for (const button of document.querySelectorAll<HTMLElement>('[data-copies]')) {
    const snippet = byId<HTMLTextAreaElement>(button.dataset.copies as string);
    button.onclick = () => {
      snippet.select();
      copy(snippet.value, byId('embed-notice'), 'The text is selected, ready for you to copy.');
    };
  }
}
