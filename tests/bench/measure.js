// How the benchmark runs its programs, and how it prints a figure.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BUILD = fileURLToPath(new URL('../../build', import.meta.url));
export const RUNNER = join(BUILD, 'native/sandtable');
const ROUNDS = 11;

const folder = mkdtempSync(join(tmpdir(), 'sandtable-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export const json = (program, args, input) => JSON.parse(execFileSync(program, args, { input }));

/** Runs the measurements in turn, round after round, so that a busy spell of the machine falls on them all. */
export const inTurn = (measurements, rounds = ROUNDS) =>
  Array.from({ length: rounds }, () => measurements.map((measure) => measure()));

export const wholeProcess =
  (...command) =>
  () =>
    json(join(BUILD, 'native/bench_process'), command);

export const engine =
  (mode, count, text, build = BUILD) =>
  () =>
    json(join(build, 'native/bench_engine'), [mode, String(count)], text);

export const number = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const row = (what, figure) => console.log(`| ${what} | ${figure} |`);

/** The median of a figure over the rounds, then its least and its greatest. */
export function spread(rounds, figure, unit) {
  const values = rounds.map(figure).toSorted((a, b) => a - b);
  return `${number(values[values.length >> 1])}${unit} (${number(values[0])} to ${number(values.at(-1))})`;
}
