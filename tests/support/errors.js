import assert from 'node:assert/strict';
import { PuzzleError } from '../../dist/index.js';

/** For `assert.throws` and `assert.rejects`: the code, and a short message that holds each mention. */
export function refusal(code, ...mentions) {
  return (error) => {
    assert.ok(error instanceof PuzzleError, `${error?.stack} is no PuzzleError`);
    assert.equal(error.code, code, error.message);
    assert.ok(error.message.length < 200, error.message);
    for (const word of mentions)
      assert.ok(error.message.includes(word), `no "${word}" in: ${error.message}`);
    return true;
  };
}
