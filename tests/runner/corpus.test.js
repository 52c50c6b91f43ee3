// Scenarios and links of format 1 play as they did when it was frozen.
import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { test } from 'node:test';

import { hashesOf, pinned, read, SCENARIOS } from './corpus.js';
import { native, wasm } from './runner.js';

const RECORDS = JSON.parse(read('tests/corpus/records.json'));

test('every scenario has its record, and none is gone', () => {
  assert.deepEqual(
    SCENARIOS.map((path) => basename(path)),
    Object.keys(RECORDS).sort(),
  );
});

for (const [name, { link, ...hashes }] of Object.entries(RECORDS)) {
  test(name, () => {
    const path = `tests/corpus/${name}`;
    assert.ok(native.output(['show', link]).endsWith(read(path)), 'the file is still the one in its link');
    assert.deepEqual(hashesOf(native, pinned(path)), hashes);
    assert.deepEqual(hashesOf(native, link), hashes);
    assert.deepEqual(hashesOf(wasm, link), hashes);
  });
}
