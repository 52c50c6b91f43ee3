// Measures every figure of docs/performance.md in one run.
//
//   ./dev bench [--peer PROGRAM] [--only crowd,growth,small,cores,wasm,tactician,page]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

import { measurePage } from './page.js';
import * as scenarios from './scenarios.js';

const { values: options } = parseArgs({ options: { peer: { type: 'string' }, only: { type: 'string' } } });
const built = (path) => fileURLToPath(new URL(`../../build/${path}`, import.meta.url));
const RUNNER = built('native/sandtable');
const folder = mkdtempSync(join(tmpdir(), 'sandtable-bench-'));
const REPEATS = 5;

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const json = (program, args, input) => JSON.parse(execFileSync(program, args, { input }));

/** Runs the measurements in turn, several times over, and keeps the quickest of each. */
function quickest(measurements, repeats = REPEATS) {
  const rounds = Array.from({ length: repeats }, () => measurements.map((measure) => measure()));
  return measurements.map((_, i) => rounds.map((round) => round[i]).reduce((a, b) => (b.seconds < a.seconds ? b : a)));
}

const wholeProcess =
  (...command) =>
  () =>
    json(built('native/bench_process'), command);
const engine = (mode, count, text) => () => json(built('native/bench_engine'), [mode, String(count)], text);
const countEvents = (...command) =>
  Number(execFileSync('sh', ['-c', `"$@" 2>/dev/null | grep -c '^\\['`, 'sh', ...command]));

const number = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const ms = (seconds) => `${number(seconds * 1e3)} ms`;
const mb = (bytes) => `${number(bytes / 1e6)} MB`;
const row = (what, figure, target = '') => console.log(`| ${what} | ${figure} | ${target} |`);

function againstPeer(path) {
  const [ours, peer] = quickest([wholeProcess(RUNNER, path), wholeProcess(options.peer, path)], 3);
  const events = [countEvents(RUNNER, path), countEvents(options.peer, path)];
  const ratio = peer.seconds / events[1] / (ours.seconds / events[0]);
  row('the peer, same file', `${ms(peer.seconds)}, ${number(events[1])} events, ${mb(peer.peakBytes)}`);
  row('speed for each event, against the peer', `${number(ratio)}×`, 'at least 20×');
  row('memory, against the peer', `${number(ours.peakBytes / peer.peakBytes)}×`, 'at most 1.5×');
}

function crowd() {
  const texts = [scenarios.crowd(1e5), scenarios.crowd(1e6)];
  const paths = texts.map((text, i) => file(`crowd-${i}.txt`, text));
  const [small, large] = quickest(
    paths.map((path) => wholeProcess(RUNNER, path)),
    3,
  );
  const [few, many] = texts.map((text) => engine('ticks', 1e9, text)().actions);
  row(
    'crowd of 100,000',
    `${ms(small.seconds)}, ${number(countEvents(RUNNER, paths[0]))} events, ${mb(small.peakBytes)}`,
  );
  if (options.peer) againstPeer(paths[0]);
  row('crowd of 1,000,000', `${ms(large.seconds)}, ${number(many)} actions`);
  row(
    'its time for each action, against 100,000',
    `${number(large.seconds / many / (small.seconds / few))}×`,
    'at most 2×',
  );
  row('its peak memory for each unit', `${number(large.peakBytes / 1e6)} bytes`, 'under 256');
}

function growth() {
  for (const [what, scenario, units] of [
    ['crowd with range 50', scenarios.crowdWithRange50, 1e4],
    ['packed crowd', scenarios.packedCrowd, 1e4],
    ['two teams advancing from afar', scenarios.advancingTeams, 1e4],
    ['army under greedy', scenarios.largeArmies, 1e3],
    ['squads under greedy', scenarios.largeSquads, 1e3],
  ]) {
    const runs = quickest([units, 10 * units].map((count) => engine('ticks', 20, scenario(count))));
    const [few, many] = runs.map((run) => run.seconds / run.ticks);
    const sizes = `${number(units)} to ${number(10 * units)}`;
    row(`a tick: ${what}, ${sizes}`, `${ms(few)} to ${ms(many)}: ${number(many / few)}×`, 'at most 20×');
  }
}

function smallBattles() {
  for (const [what, text, battles, target] of [
    ['ten clubmen against ten', scenarios.clubmen, 5e5, 1e6],
    ['ten mixed army units a side', scenarios.tenMixedASide, 5e3, 1e4],
  ]) {
    const [{ seconds }] = quickest([engine('battles', battles, text)]);
    row(what, `${number(battles / seconds)} battles a second`, `at least ${number(target)}`);
  }
}

function cores() {
  const sweep = ['sweep', file('army.txt', scenarios.tenMixedASide), '--rule', 'damage_spread=20', '--seeds', '20000'];
  const [one, two] = quickest(
    ['1', '2'].map((jobs) => wholeProcess(RUNNER, ...sweep, '--jobs', jobs)),
    3,
  );
  row('a sweep on two cores, against one', `${number(one.seconds / two.seconds)}×`, 'at least 1.8×');
}

// Node.js takes a while to start, so each build's time on an empty battle is taken off.
function wasm() {
  const runners = [[RUNNER], [process.execPath, built('web/sandtable.js')]];
  const empty = file('empty.txt', scenarios.clubmen);
  const army = file('army.txt', scenarios.tenMixedASide);
  for (const [what, args] of [
    ['crowd of 100,000', ['test', file('crowd.txt', `${scenarios.crowd(1e5)}FINISH\nEXPECT outcome=idle\n`)]],
    ['army battles', ['sweep', army, '--rule', 'damage_spread=20', '--seeds', '20000', '--jobs', '1']],
  ]) {
    const [native, nativeStart, web, webStart] = quickest(
      runners.flatMap((runner) => [wholeProcess(...runner, ...args), wholeProcess(...runner, empty)]),
      3,
    ).map((run) => run.seconds);
    row(`WASM against native: ${what}`, `${number((web - webStart) / (native - nativeStart))}×`, 'within 1.5×');
  }
}

function tactician() {
  const times = json(built('native/bench_tactician'), []);
  row(
    "the tactician's slowest turn of 20 units",
    `army ${number(times.army_turn_ms)} ms, squads ${number(times.squads_turn_ms)} ms`,
    'under 500 ms',
  );
}

const page = () => measurePage(row, number);

try {
  console.log(`${cpus().length} × ${cpus()[0].model}\n\n| what | measured | target |\n|---|---|---|`);
  for (const [name, measure] of Object.entries({ crowd, growth, small: smallBattles, cores, wasm, tactician, page })) {
    if (options.only?.split(',').includes(name) ?? true) await measure();
  }
} finally {
  rmSync(folder, { recursive: true });
}
