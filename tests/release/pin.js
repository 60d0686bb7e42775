// Holds the product to what a release did. To pin more, run the new test in a checkout of that
// release with RECORD=1, which adds missing entries and never changes one.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

/** Stands for a value that is too long to read. */
export const digest = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 24);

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
    /** Later releases may have more. */
    holds(key, names) {
      assert.ok(names.length > 0, key);
      const gone = recorded(key, [...new Set(names)].sort()).filter((one) => !names.includes(one));
      assert.deepEqual(gone, [], key);
    },
  };
}
