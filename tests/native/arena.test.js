// The WebAssembly's own malloc and free, which no native build has.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../support/boards.js';
import { bareCore } from '../support/core.js';

test('blocks are aligned and never overlap, and all their room comes back as one', () => {
  const { malloc, free, memory } = bareCore();
  const bytesOf = ({ address, size }) => new Uint8Array(memory.buffer, address, size);
  const random = seeded(1);
  const lowest = malloc(0);
  free(lowest);
  const blocks = [];
  const freeAny = () => {
    const [block] = blocks.splice(random(blocks.length), 1);
    assert.ok(Buffer.alloc(block.size, block.mark).equals(bytesOf(block)));
    free(block.address);
  };
  for (let round = 0; round < 20_000; round++) {
    const size = random(2 ** random(18));
    const block = { address: malloc(size), size, mark: 1 + random(255) };
    assert.ok(block.address > 0 && block.address % 8 === 0);
    bytesOf(block).fill(block.mark);
    blocks.push(block);
    while (blocks.length > 200 + random(800)) freeAny();
  }
  while (blocks.length) freeAny();
  const size = memory.buffer.byteLength;
  assert.ok(size > 2 ** 20 && size < 2 ** 23, `${size} bytes`);
  assert.equal(malloc(size - lowest - 16), lowest);
  assert.equal(memory.buffer.byteLength, size);
});

test('a block that cannot be had is null, and the next one is given', () => {
  const { malloc, free } = bareCore();
  for (const size of [2 ** 31 - 2 ** 17, 2 ** 31, 2 ** 32 - 1]) assert.equal(malloc(size), 0);
  free(0);
  assert.ok(malloc(2 ** 21) > 0);
});
