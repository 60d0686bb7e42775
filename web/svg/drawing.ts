// A drawing is a plain tree. A file writes it as text, and the element builds it as nodes.

export type Attributes = Record<string, string | number>;
export type Drawing = [tag: string, attributes: Attributes, ...children: (Drawing | string)[]];

/** Makes each node from its finished children. */
export function render<Result>(
  [tag, attributes, ...children]: Drawing,
  node: (tag: string, attributes: Attributes, ...children: Result[]) => Result,
  text: (text: string) => Result,
): Result {
  const made = children.map((child) =>
    typeof child === 'string' ? text(child) : render(child, node, text),
  );
  return node(tag, attributes, ...made);
}

export const placed = (x: number, y: number, ...children: Drawing[]): Drawing => [
  'g',
  { transform: `translate(${x} ${y})` },
  ...children,
];
