// Keeps a draft through a reload. Its pictures are large, so each is written only when it changes.
import { keep, recall } from '../storage.ts';
import type { Draft } from './draft.ts';
import type { Photo } from './messages.ts';

const PICTURES = ['scrambled', 'finished'] as const;
const written = new Map<string, Photo | undefined>();

/** Tells whether it could. */
export function keepDraft(draft: Draft, isOpen: boolean): boolean {
  const light: Record<string, unknown> = { ...draft, isOpen };
  for (const name of PICTURES) {
    const marked = draft[name];
    light[name] = marked && { corners: marked.corners };
    if (written.has(name) && written.get(name) === marked?.picture) continue;
    // The old corners must never come back on the new picture.
    keep('screenshot', null);
    if (!keep(`screenshot-${name}`, marked?.picture ?? null)) return false;
    written.set(name, marked?.picture);
  }
  return keep('screenshot', light);
}

export function recallDraft(): (Draft & { isOpen: boolean }) | null {
  const draft = recall<Draft & { isOpen: boolean }>('screenshot');
  for (const name of PICTURES) {
    const marked = draft?.[name];
    if (marked) marked.picture = recall(`screenshot-${name}`) as Photo;
  }
  return draft;
}
