// Every recorded battle of format 1 plays as it did in the release. NET_SAMPLE=200 plays only that many.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';

import { native, sha256, wasm } from '../runner/runner.js';
import { EVENTS, words } from './generator/vocabulary.js';
import { play, readBattles, RECORDS } from './net.js';

const BATTLES = readBattles();
const WASM_SAMPLE = 25;

/** The battles are in no order of kind, so the first few are a fair sample. */
const sample = (most) => BATTLES.slice(0, Math.min(most, Number(process.env.NET_SAMPLE ?? most)));

/** Fails with the shortest of the battles that differ. Gives the events and outcomes that were seen. */
function assertUnchanged(runner, battles) {
  const results = play(
    runner,
    battles.map(({ text }) => text),
  );
  const changed = [];
  const seen = new Set();
  for (const { seed, text, ...recorded } of battles) {
    const { fingerprint, log, outcome } = results.next().value;
    if (!isDeepStrictEqual(fingerprint, recorded)) changed.push({ seed, text, recorded, fingerprint });
    for (const word of log.match(/(?<=\] )\w+|(?<=limit=|weapon=|side=)\w+/g) ?? []) seen.add(word);
    seen.add(outcome);
  }
  if (changed.length === 0) return seen;
  const [shortest] = changed.sort((a, b) => a.text.length - b.text.length);
  const seeds = changed.slice(0, 20).map(({ seed }) => seed);
  assert.fail(`${changed.length} of ${battles.length} battles changed; \`node tests/net/show.js SEED\` prints one.
The shortest: ${seeds.join(' ')}
recorded ${JSON.stringify(shortest.recorded)}
now      ${JSON.stringify(shortest.fingerprint)}

${shortest.text}`);
}

test('the records are the ones that were made from the release', () => {
  assert.equal(sha256(readFileSync(RECORDS)), 'f9a54f14d28e378896b5c9ac6ed326b82d36ad39033013ccc89012756fae8e1e');
  assert.ok(BATTLES.length >= 2000);
});

test('native: every battle has its recorded log, hash and state', () => {
  const battles = sample(BATTLES.length);
  const seen = assertUnchanged(native, battles);
  if (battles.length < BATTLES.length) return;
  const wanted = words(`victory draw idle stalemate tick_limit trigger_depth trigger_count unit_limit melee throw shoot
    front flank rear`);
  assert.deepEqual(
    [...EVENTS, ...wanted].filter((word) => !seen.has(word)),
    [],
  );
});

test('WASM: a sample has too', () => assertUnchanged(wasm, sample(WASM_SAMPLE)));

test('native: the net notices another rule, another seed and a refusal, and prints the battle', () => {
  const battles = BATTLES.slice(0, 20);
  for (const line of ['RULE distance euclidean', 'RULE counterattack 51', 'SEED 12345', 'EXPECT 4000000 dead']) {
    const tampered = battles.map((battle) => ({ ...battle, text: `${battle.text}${line}\n` }));
    assert.throws(() => assertUnchanged(native, tampered), new RegExp(`battles changed[^]*CREATE_MAP[^]*${line}`, 'i'));
  }
});
