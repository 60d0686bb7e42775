// Finds and builds nodes. Strings always become text, never markup.

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export type Content = Node | string | null | false;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...content: Content[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...content.filter((part) => part !== null && part !== false));
  return node;
}

/** Fills a text box, which grows to five lines. */
export function showText(box: HTMLTextAreaElement, text: string): void {
  if (box.value !== text) box.value = text;
  box.rows = text.split('\n', 5).length;
}
