// This file imports nothing, so that the elements can bundle it too.

export type Values = Record<string, string | number>;

/** Replaces each `{name}` with its value. */
export function fillIn(template: string, values: Values = {}): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );
}
