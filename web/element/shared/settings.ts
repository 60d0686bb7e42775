// Reads what authors give as attributes and properties. Null is always the default.
import { PuzzleError } from '../../api/index.ts';
import { STRINGS, type Strings } from './strings.ts';

export type Reader<Value> = (given: unknown, name: string) => Value;

export function refuse(name: string, wanted: string, given: unknown): PuzzleError {
  const shown = typeof given === 'object' ? 'an object' : `"${String(given).slice(0, 24)}"`;
  return new PuzzleError('INVALID_OPTION', `${name} must be ${wanted}, not ${shown}`);
}

/** The first is the default. */
export function oneOf<const Name extends string>(...names: Name[]): Reader<Name> {
  return (given, name) => {
    if (given === null || names.includes(given as Name)) return (given as Name) ?? names[0];
    throw refuse(name, `one of ${names.join(', ')}`, given);
  };
}

export const flag: Reader<boolean> = (given) => given !== null && given !== 'false';
export const text: Reader<string | null> = (given) => (given ? String(given) : null);

const numberOf = (given: unknown) =>
  typeof given === 'string' || typeof given === 'number' ? Number(given) : Number.NaN;

const speed: Reader<number> = (given, name) => {
  const value = numberOf(given ?? 3);
  if (value > 0 && value < Infinity) return value;
  throw refuse(name, 'a number above 0', given);
};

export const wholeNumber: Reader<number> = (given, name) => {
  const value = numberOf(given ?? 0);
  if (Number.isInteger(value) && value >= 0) return value;
  throw refuse(name, 'a whole number, 0 or more', given);
};

const strings: Reader<Strings> = (given, name) => {
  let own = given ?? {};
  try {
    if (typeof own === 'string') own = JSON.parse(own);
  } catch {
    // Refused below, as text.
  }
  if (typeof own !== 'object' || own === null) throw refuse(name, 'an object', given);
  for (const [key, value] of Object.entries(own)) {
    if (!Object.hasOwn(STRINGS, key))
      throw refuse('a key of strings', 'one that the docs list', key);
    if (typeof value !== 'string') throw refuse(`strings.${key}`, 'text', value);
  }
  return { ...STRINGS, ...own };
};

export const SHARED_SETTINGS = {
  size: text,
  seed: text,
  autoplay: flag,
  speed,
  theme: oneOf('auto', 'light', 'dark'),
  fit: flag,
  strings,
};

export type Settings<Table> = {
  readonly [Name in keyof Table]: Table[Name] extends Reader<infer Value> ? Value : never;
};

export function defaultsOf<Table extends Record<string, Reader<unknown>>>(
  table: Table,
): Settings<Table> {
  const entries = Object.entries(table).map(([name, reader]) => [name, reader(null, name)]);
  return Object.fromEntries(entries);
}
