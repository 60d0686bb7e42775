// Builds nodes without markup, so that text stays text and strict content policies are met.
import type { Attributes } from '../../svg/drawing.ts';
import { fontSizeFor } from '../../svg/measures.ts';
import { showChoice } from './menus.ts';
import { same } from './values.ts';

export function setAttributes(node: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
}

export type Content = Node | string | null | false;

function filled<Made extends Element>(
  node: Made,
  attributes: Attributes,
  children: Content[],
): Made {
  setAttributes(node, attributes);
  node.append(...children.filter((child) => child !== null && child !== false));
  return node;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Content[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(
  tag: string,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): SVGElement {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Sets custom properties: `{ row: 1 }` is `--row: 1`. */
export function setVariables(node: HTMLElement | SVGElement, variables: Attributes): void {
  for (const [name, value] of Object.entries(variables))
    node.style.setProperty(`--${name}`, String(value));
}

/** Sets `--fit`: the largest type, as a share of a cell, at which the node's text fits in one. */
export function fitText(node: HTMLElement): void {
  setVariables(node, { fit: fontSizeFor(node.textContent, 90, 100) / 100 });
}

/** Leaves equal text alone, so that a live region does not repeat itself. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Fills a text box, which grows to five lines. */
export function showText(box: HTMLTextAreaElement, text: string): void {
  if (box.value !== text) box.value = text;
  box.rows = text.split('\n', 5).length;
}

/** Where slashes part a board's rows, Enter is not needed for that, and ends the text. */
export function onLastEnter(box: HTMLTextAreaElement, take: () => void): void {
  box.onkeydown = (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    if (!box.value.includes('/') || box.value.includes('\n')) return;
    event.preventDefault();
    take();
  };
}

/** Leaves children with the same texts alone: new ones would lose the focus, or close an open list. */
export function setChildren(parent: Element, children: Element[]): void {
  const textsOf = (nodes: Iterable<Element>) => Array.from(nodes, (node) => node.textContent);
  if (!same(textsOf(parent.children), textsOf(children))) parent.replaceChildren(...children);
}

export function setOptions(select: HTMLSelectElement, options: string[][], chosen: string): void {
  setChildren(
    select,
    options.map(([value, text]) => html('option', { value }, text)),
  );
  showChoice(select, chosen);
}

/** Not `disabled`, which would throw a keyboard user's focus away. */
export function setEnabled(node: Element, enabled: boolean): void {
  node.setAttribute('aria-disabled', String(!enabled));
}

export function button(
  name: string,
  act: () => void,
  ...children: (Node | string)[]
): HTMLButtonElement {
  const node = html('button', { type: 'button', 'data-action': name }, ...children);
  node.onclick = ({ isTrusted }) => {
    // Safari gives a clicked button no focus, and the next key would miss the element.
    if (isTrusted) node.focus({ preventScroll: true });
    if (node.getAttribute('aria-disabled') !== 'true') act();
  };
  return node;
}

/** The element and all around it, innermost first, across shadow roots. */
export function withAncestors(element: Element | null | undefined): Element[] {
  if (!element) return [];
  return [
    element,
    ...withAncestors(element.parentElement ?? (element.parentNode as ShadowRoot)?.host),
  ];
}

/** Where a node is, in the pixels of a pointer's `clientX` and `clientY`. */
export function rectOf(node: Element): DOMRect {
  const { x, y, width, height } = node.getBoundingClientRect();
  // Browsers without this property leave CSS zoom out of the rectangle, but not out of the pointer.
  const zoom =
    'currentCSSZoom' in node
      ? 1
      : withAncestors(node).reduce(
          (all, outer) => all * (Number(getComputedStyle(outer).zoom) || 1),
          1,
        );
  return new DOMRect(x * zoom, y * zoom, width * zoom, height * zoom);
}

/** Keeps a key that was used from the host's hotkeys and from scrolling. */
export function takeKey(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Whether the event is for a control that has its own use for keys. */
export function isInField({ target }: Event): boolean {
  return (target as Element).matches('textarea, select, input');
}

export function hasModifier(event: KeyboardEvent): boolean {
  return event.altKey || event.ctrlKey || event.metaKey;
}

export const ARROWS: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
