// Holds the product to what a release did. To pin more, run the new test in a checkout of that
// release with RECORD=1, which adds missing entries and never changes one.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

/** Stands for a value that is too long to read. */
export const digest = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 24);

/** The value without the keys that `model` lacks, at any depth. Lists keep their length. */
function cutTo(model, value) {
  if (!model || !value || typeof model !== 'object' || typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map((item, index) => cutTo(model[index], item));
  return Object.fromEntries(Object.keys(model).map((key) => [key, cutTo(model[key], value[key])]));
}

export function recording(name) {
  const file = new URL(`recorded/${name}.json`, import.meta.url);
  const entries = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const recorded = (key, value) => {
    if (process.env.RECORD && !(key in entries)) {
      entries[key] = value;
      writeFileSync(file, JSON.stringify(entries));
    }
    assert.ok(key in entries, `"${key}" was never recorded`);
    return entries[key];
  };
  return {
    /** What the release gave, to use as an input. */
    recorded,
    same: (key, value) => assert.deepEqual(value, recorded(key, value), key),
    /** As `same`, but later releases may add keys to any object. */
    fits(key, value) {
      const model = recorded(key, value);
      assert.deepEqual({ [key]: cutTo(model, value) }, { [key]: model });
    },
    /** Later releases may have more. */
    holds(key, names) {
      assert.ok(names.length > 0, key);
      const gone = recorded(key, [...new Set(names)].sort()).filter((one) => !names.includes(one));
      assert.deepEqual(gone, [], key);
    },
  };
}
