// How the net was recorded, from commit 2891fe8's runner: SANDTABLE_RUNNER=… node tests/net/record.js COUNT
// It refuses to replace the records.
import { writeFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';

import { native } from '../runner/runner.js';
import { generate } from './generator/generate.js';
import { Referee } from './generator/referee.js';
import { play, RECORDS } from './net.js';

const referee = new Referee(native.command[0]);
const battles = [];
for (let seed = 1; battles.length < Number(process.argv[2]); seed++) {
  const text = generate(seed, referee);
  if (text) battles.push({ seed, text });
}
const results = play(
  native,
  battles.map(({ text }) => text),
);
const lines = battles.map((battle) => `${JSON.stringify({ ...battle, ...results.next().value.fingerprint })}\n`);
writeFileSync(RECORDS, brotliCompressSync(lines.join('')), { flag: 'wx' });
