// What a reader has typed or played in a page's elements lasts through a reload, with its Undo.
import type { SharedElement, SlidingPuzzleElement } from '../../element/index.ts';
import { type Area, keep, recall } from './storage.ts';

type Keepable = SharedElement & Partial<Pick<SlidingPuzzleElement, 'history'>>;

const KEPT_STEPS = 50;

const kept = new Map<Area, Record<string, Keepable>>();

function savedOf({ state, history }: Keepable): Partial<Keepable> {
  if (!history) return { state };
  const [past, future] = [history.past, history.future].map((steps) => steps.slice(-KEPT_STEPS));
  return { state, history: { past, future } };
}

function store(): void {
  for (const [area, elements] of kept) {
    const saved = Object.entries(elements).map(([name, element]) => [name, savedOf(element)]);
    keep(Object.fromEntries(saved), area);
  }
}

/**
 * Brings back what the element held, and tells whether there was anything. With `onceTouched`, one
 * that the reader leaves alone is not kept, and so opens again as its author wrote it. So does one
 * that its author got wrong, or a reload would hide the error.
 */
export function resume(element: Keepable, name: string, area: Area, onceTouched = false): boolean {
  const saved = recall<Partial<Keepable>>(name, area);
  Object.assign(element, saved);
  const keepIt = () => kept.set(area, { ...kept.get(area), [name]: element });
  if (saved || !onceTouched) keepIt();
  else {
    const faulty = new AbortController();
    for (const type of ['pointerdown', 'focusin'])
      element.addEventListener(type, keepIt, { signal: faulty.signal });
    element.addEventListener('puzzleerror', () => faulty.abort());
  }
  return saved !== null;
}

addEventListener('pagehide', store);
document.addEventListener('visibilitychange', store);
