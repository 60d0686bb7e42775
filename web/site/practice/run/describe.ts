// Writes any value as a short line of text, much as a console does.
import { MAX_TEXT_LENGTH } from './messages.ts';

const MAX_DEPTH = 4;
const MAX_ITEMS = 20;

function list<Item>(items: Iterable<Item>, write: (item: Item) => string): string {
  const parts: string[] = [];
  for (const item of items) {
    if (parts.length === MAX_ITEMS || parts.join().length > MAX_TEXT_LENGTH) {
      parts.push('…');
      break;
    }
    parts.push(write(item));
  }
  return parts.join(', ');
}

export function describe(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, MAX_TEXT_LENGTH));
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (value instanceof Promise) return 'a promise';
  if (depth === MAX_DEPTH) return '…';
  const inner = (item: unknown): string => describe(item, depth + 1);
  if (value instanceof Map) {
    return `Map(${value.size}) {${list(value, (entry) => entry.map(inner).join(' => '))}}`;
  }
  if (value instanceof Set) return `Set(${value.size}) {${list(value, inner)}}`;
  if (Array.isArray(value)) return `[${list(value, inner)}]`;
  return `{${list(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`)}}`;
}
