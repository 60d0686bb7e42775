// The tables that `addStrings` has been given, and the choice of a text among them.

import { badOption } from '../../api/errors.ts';
import { fillIn } from '../../api/phrases.ts';
import { readStrings } from './settings.ts';
import { type OwnStrings, type Say, STRINGS } from './strings.ts';

interface Languages {
  tables: Map<string, OwnStrings>;
  /** Each is called when a table has changed. */
  listeners: Set<() => void>;
}

// A page may load the package twice, and only the first copy's elements are registered.
const SHARED = Symbol.for('slidewise.languages');
const scope = globalThis as { [SHARED]?: Languages };
scope[SHARED] ??= { tables: new Map(), listeners: new Set() };
export const { tables, listeners } = scope[SHARED];

/** Null for what is no language tag. */
function pluralsOf(language: string): Intl.PluralRules | null {
  try {
    return new Intl.PluralRules(language);
  } catch {
    return null;
  }
}

/**
 * Translates every element whose nearest `lang` matches, now or later: `ru` serves `ru-RU` too.
 * A second call for a language adds to the first.
 */
export function addStrings(language: string, strings: OwnStrings): void {
  if (typeof language !== 'string' || !pluralsOf(language))
    throw badOption('language', 'a tag such as de or pt-BR', language);
  const tag = language.toLowerCase();
  tables.set(tag, { ...tables.get(tag), ...readStrings(strings ?? String(strings), 'strings') });
  for (const listener of listeners) listener();
}

/** The tables that serve a language, the most exact first. */
export function tablesFor(language: string): OwnStrings[] {
  return language
    .toLowerCase()
    .split('-')
    .flatMap((_, index, parts) => tables.get(parts.slice(0, index + 1).join('-')) ?? [])
    .reverse();
}

function textIn(
  table: OwnStrings,
  key: keyof OwnStrings,
  count: number,
  form: Intl.LDMLPluralRule,
): string | undefined {
  const text = table[key];
  if (typeof text === 'object') return text[form] ?? text.other;
  // Without plural forms, the unit has a key of its own for the singular.
  const isOne = key === 'movesUnit' && (count === 1 || (form === 'one' && table.moveUnit));
  return isOne ? textIn(table, 'moveUnit', count, form) : text;
}

/** Takes each text from the first of `layers` that has it, or else from the English. */
export function sayIn(language: string, layers: OwnStrings[]): Say {
  const plurals = pluralsOf(language);
  const numbers = new Intl.NumberFormat(plurals ? [language, 'en'] : 'en', {
    numberingSystem: 'latn', // as on the tiles
  });
  const grouped = (value: string | number) =>
    `${value}`.replace(/(?<![\d.])\d{4,}/, (digits) => numbers.format(Number(digits)));
  return (key, values = {}) => {
    const count = Number(values.count);
    const english = count === 1 ? 'one' : 'other';
    const form = plurals?.select(count) ?? english;
    const [text] = layers.flatMap((table) => textIn(table, key, count, form) ?? []);
    // Any other text may be a tile's name, or the reader's own.
    const written = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' || name === 'count' ? grouped(value) : value,
    ]);
    const template = text ?? (textIn(STRINGS, key, count, english) as string);
    return fillIn(template, Object.fromEntries(written));
  };
}
