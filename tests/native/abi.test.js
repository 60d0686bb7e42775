import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { abi } from '../support/core.js';
import { run } from '../support/process.js';
import { scratchFolder } from '../support/scratch.js';

const folder = scratchFolder();

function compileClaims(claims) {
  const source = claims.map((claim) => `_Static_assert(${claim}, "${claim}");`).join('\n');
  writeFileSync(join(folder, 'claims.c'), `#include "slidewise.h"\n${source}`);
  run(process.env.EMCC ?? 'emcc', ['-fsyntax-only', '-Ic_src', join(folder, 'claims.c')]);
}

const struct = (type, fields, doubles = []) => [
  `sizeof(${type}) == ${8 * doubles.length + 4 * fields.length + (doubles.length && 4 * (fields.length % 2))}`,
  ...doubles.map((field, index) => `offsetof(${type}, ${field}) == ${8 * index}`),
  ...fields.map((field, word) => `offsetof(${type}, ${field}) == ${8 * doubles.length + 4 * word}`),
];

const RENAMED = { 'pattern-tables': 'pattern-databases' };
const list = (names, prefix = '') =>
  names.map((name, value) => {
    const constant = (RENAMED[name] ?? name).toUpperCase().replace('-', '_');
    return `SW_${prefix}${constant} == ${value}`;
  });

test("the engine's offsets and numbers are the header's", () => {
  const { DIRECTIONS, GOALS, METRICS, TASKS, SEARCHES, HEURISTICS, PHASES, FINDERS } = abi;
  const numbers = Object.keys(abi).filter(
    (name) => typeof abi[name] === 'number' && name !== 'MAX_TABLE_CELLS',
  );
  compileClaims([
    ...struct('SwRequest', abi.REQUEST_FIELDS, abi.REQUEST_DOUBLES),
    ...struct('SwReport', abi.REPORT_FIELDS),
    ...struct('SwStage', abi.STAGE_FIELDS),
    ...struct('SwExpansion', abi.EXPANSION_FIELDS, abi.EXPANSION_DOUBLES),
    ...struct('SwEntry', abi.ENTRY_FIELDS, abi.ENTRY_DOUBLES),
    ...[DIRECTIONS, GOALS, METRICS, TASKS, SEARCHES, HEURISTICS, PHASES].flatMap((names) =>
      list(names),
    ),
    ...list(abi.METHODS),
    ...list(abi.TIES),
    ...list(abi.STAGE_KINDS),
    ...list(FINDERS, 'BY_'),
    ...numbers.map((name) => `SW_${name} == ${abi[name]}`),
  ]);
  assert.throws(
    () => compileClaims(struct('SwReport', abi.REPORT_FIELDS.toReversed())),
    /offsetof/,
  );
});

test('the lint refuses an include that runs upward or closes a cycle', () => {
  const lint = (name, files) => {
    for (const [file, used] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name, file)), { recursive: true });
      writeFileSync(join(folder, name, file), used ? `#include "${used}"` : '');
    }
    return run(process.execPath, ['tests/layers.js', join(folder, name)]);
  };
  assert.equal(lint('down', { 'exact/a.c': 'rules/b.h', 'rules/b.h': '' }), '');
  assert.throws(() => lint('up', { 'rules/a.c': 'exact/b.h', 'exact/b.h': '' }), /above it/);
  const cycle = { 'exact/a.c': 'exact/b.h', 'exact/a.h': '', 'exact/b.h': 'exact/a.h' };
  assert.throws(() => lint('round', cycle), /cycle/);
});
