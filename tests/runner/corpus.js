// The format-1 corpus. docs/compatibility.md says why its records never change.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { filesIn, ROOT, scratchFile, sha256 } from './runner.js';

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');
export const SCENARIOS = filesIn('tests/corpus', '.txt');

/** A file of the corpus after the upgrade step, which pins the play of a bare set-up. */
export const pinned = (path) => scratchFile(path, `VERSION 1\n${read(path)}`);

/** The state's hash at the last line and at the end, and the SHA-256 of the log. */
export function hashesOf(runner, source) {
  const hash = (...flags) => JSON.parse(runner.output([source, '--format', 'json', ...flags])).hash;
  return { opened: hash('--ticks', '0'), ended: hash(), log: sha256(runner.output([source])) };
}
