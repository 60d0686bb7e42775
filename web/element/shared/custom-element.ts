// What every element needs, whether or not it is a widget.

/** A server has no HTMLElement. */
export const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

// A sheet belongs to one document.
const sheets = new WeakMap<Document, Record<string, CSSStyleSheet>>();

function sheetOf(css: string, owner: Document): CSSStyleSheet {
  const own = sheets.get(owner) ?? {};
  sheets.set(owner, own);
  if (!own[css]) {
    own[css] = new (owner.defaultView ?? window).CSSStyleSheet();
    own[css].replaceSync(css);
  }
  return own[css];
}

export function adoptStyles(root: ShadowRoot, ...styles: string[]): void {
  const { ownerDocument } = root;
  // A simulated DOM may have no such sheets.
  if (root.adoptedStyleSheets?.length !== 0 || !ownerDocument.defaultView) return;
  root.adoptedStyleSheets = styles.map((css) => sheetOf(css, ownerDocument));
}

/** A property set before the upgrade hides the class's own. */
export function upgradeProperties(element: HTMLElement, names: string[]): void {
  const own = element as unknown as Record<string, unknown>;
  for (const name of names) {
    if (!Object.hasOwn(element, name)) continue;
    const value = own[name];
    delete own[name];
    own[name] = value;
  }
}
