// Reads what authors give as attributes and properties. Null is always the default.
import { badOption } from '../../api/errors.ts';
import {
  type OwnStrings,
  PLAIN_STRINGS,
  type PluralForms,
  STRINGS,
  type Strings,
} from './strings.ts';

export type Reader<Value> = (given: unknown, name: string) => Value;

/** The first is the default. */
export function oneOf<const Name extends string>(...names: Name[]): Reader<Name> {
  return (given, name) => {
    if (given === null || names.includes(given as Name)) return (given as Name) ?? names[0];
    throw badOption(name, `one of ${names.join(', ')}`, given);
  };
}

export const flag: Reader<boolean> = (given) => given !== null && given !== 'false';
export const text: Reader<string | null> = (given) => (given ? String(given) : null);

const numberOf = (given: unknown) =>
  typeof given === 'string' || typeof given === 'number' ? Number(given) : Number.NaN;

const speed: Reader<number> = (given, name) => {
  const value = numberOf(given ?? 3);
  if (value > 0 && value < Infinity) return value;
  throw badOption(name, 'a number above 0', given);
};

export const wholeNumber: Reader<number> = (given, name) => {
  const value = numberOf(given ?? 0);
  if (Number.isInteger(value) && value >= 0) return value;
  throw badOption(name, 'a whole number, 0 or more', given);
};

/** Null is no limit, and so is the bare attribute. */
export const limit: Reader<number | null> = (given, name) =>
  given === null || given === '' ? null : wholeNumber(given, name);

const pluralForm = oneOf('zero', 'one', 'two', 'few', 'many', 'other');

const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function readText(text: unknown, name: string): string | PluralForms {
  if (typeof text === 'string') return text;
  if (!isRecord(text) || !('other' in text))
    throw badOption(name, 'text, or plural forms that include other', text);
  for (const [form, value] of Object.entries(text)) {
    pluralForm(form, `a form of ${name}`);
    if (typeof value !== 'string') throw badOption('strings', 'text', value, `${name}.${form}`);
  }
  return { ...(text as PluralForms) };
}

export const readStrings: Reader<OwnStrings> = (given, name) => {
  let own = given ?? {};
  try {
    if (typeof own === 'string') own = JSON.parse(own);
  } catch {
    // Refused below, as text.
  }
  if (!isRecord(own)) throw badOption(name, 'an object', given);
  const strings: OwnStrings = {};
  for (const [key, text] of Object.entries(own) as [keyof Strings, unknown][]) {
    if (!Object.hasOwn(STRINGS, key))
      throw badOption('strings', 'one that the docs list', key, 'a key of strings');
    // An English plural that was read from the property and handed back keeps its other forms.
    if (text !== PLAIN_STRINGS[key] || text === STRINGS[key])
      strings[key] = readText(text, `strings.${key}`);
  }
  return strings;
};

export const SHARED_SETTINGS = {
  size: text,
  seed: text,
  autoplay: flag,
  speed,
  theme: oneOf('auto', 'light', 'dark'),
  notation: oneOf('tile-directions', 'blank-directions'),
  fit: flag,
  strings: readStrings,
};

export type Settings<Readers> = {
  readonly [Name in keyof Readers]: Readers[Name] extends Reader<infer Value> ? Value : never;
};

export function defaultsOf<Readers extends Record<string, Reader<unknown>>>(
  table: Readers,
): Settings<Readers> {
  const entries = Object.entries(table).map(([name, reader]) => [name, reader(null, name)]);
  return Object.fromEntries(entries);
}
