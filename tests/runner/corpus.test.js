// Scenarios and links play as they did when their format was frozen.
import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { test } from 'node:test';

import { hashesOf, pinned, read, SCENARIOS } from './corpus.js';
import { filesIn, native, scratchFile, wasm } from './runner.js';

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

const SECOND = filesIn('tests/corpus-2', '.txt');
const SECOND_RECORDS = JSON.parse(read('tests/corpus-2/records.json'));

test('format 2: every scenario has its record, and every kind of order is recorded', () => {
  assert.deepEqual(
    SECOND.map((path) => basename(path)),
    Object.keys(SECOND_RECORDS).sort(),
  );
  const turns = SECOND.flatMap((path) => read(path).match(/^TURN .*/gm) ?? []).join('\n');
  for (const order of ['move', 'detour', 'face', 'attack', 'use']) assert.ok(turns.includes(` ${order} `), order);
});

for (const [name, { link, ...hashes }] of Object.entries(SECOND_RECORDS)) {
  test(`format 2: ${name}`, () => {
    const text = read(`tests/corpus-2/${name}`);
    assert.ok(link.startsWith('#v2.'));
    assert.equal(native.output(['show', link]), text, 'the file is still the one in its link');
    assert.deepEqual(hashesOf(native, link), hashes);
    assert.deepEqual(hashesOf(wasm, link), hashes);
    const idle = 'CONTROL blue passive\nCONTROL red passive\n';
    const unplayed = idle + text.replace(/^(CONTROL \S+) (?!human).*/gm, '$1 passive');
    assert.deepEqual(hashesOf(native, scratchFile(name, unplayed)), hashes, 'no controller has a say');
  });
}
