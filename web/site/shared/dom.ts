// The pages build their nodes as the elements do.
export * from '../../element/shared/dom.ts';

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Fills a text box, which grows to five lines. */
export function showText(box: HTMLTextAreaElement, text: string): void {
  if (box.value !== text) box.value = text;
  box.rows = text.split('\n', 5).length;
}
