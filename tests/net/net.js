// The recorded battles of format 1, and how to play them again. docs/compatibility.md says why they never change.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';

import { scratchFile, sha256 } from '../runner/runner.js';
import { SQUAD_STATS, STATS, words } from './generator/vocabulary.js';

export const RECORDS = join(import.meta.dirname, 'battles.jsonl.br');

/** Gives [{seed, text, log, hash, state}], the last three as `play` gives them. */
export const readBattles = () =>
  brotliDecompressSync(readFileSync(RECORDS))
    .toString()
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

// Later releases may add fields to the JSON, so only those of format 1 count.
const STATE_FIELDS = words('outcome winner tick ruleset width height turn units id type team x y order march');
const INDIVIDUAL_FIELDS = [...STATE_FIELDS, ...STATS, ...words('form mount statuses name turns_left')];
const SQUAD_FIELDS = [...STATE_FIELDS, ...SQUAD_STATS, 'facing'];

const digest = (text) => sha256(text).slice(0, 16);

function resultOf(log, json, diagnostics) {
  if (!json.startsWith('{')) return { fingerprint: { error: diagnostics }, log };
  const state = JSON.parse(json);
  const fields = state.ruleset === 'squads' ? SQUAD_FIELDS : INDIVIDUAL_FIELDS;
  const fingerprint = { log: digest(log), hash: state.hash, state: digest(JSON.stringify(state, fields)) };
  return { fingerprint, log, outcome: state.outcome };
}

// One shell starts all the runners of a batch, which costs a fraction of starting each from Node.js.
const BATCH = 100;
const PLAY_EACH = `for file in "\${files[@]}"; do
  sandtable "$file" 2>/dev/null; printf '\\0'
  sandtable "$file" --format json 2>"$file.err" || { printf '\\0'; cat "$file.err"; printf '\\0'; continue; }
  printf '\\0\\0'
done`;

/** Plays each text to its end, and yields {fingerprint, log, outcome}. */
export function* play(runner, texts) {
  for (let first = 0; first < texts.length; first += BATCH) {
    const files = texts.slice(first, first + BATCH).map((text, index) => scratchFile(`net/${index}.txt`, text));
    const { stdout } = runner.shell(`mapfile -t files; ${PLAY_EACH}`, files.join('\n'));
    const parts = stdout.split('\0');
    for (let index = 0; index < files.length; index++) {
      const [log, json, diagnostics] = parts.slice(3 * index, 3 * index + 3);
      yield resultOf(log, diagnostics ? '' : json, diagnostics);
    }
  }
}
