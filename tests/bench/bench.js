// Measures every figure of docs/performance.md in one run.
//
//   ./dev bench [--peer PROGRAM] [--odds-peer PROGRAM] [--earlier BUILD]
//               [--only crowd,growth,terrain,small,cores,wasm,tactician,strategist,odds,designers,page,earlier]
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

import { measureDesigners } from './designers.js';
import { compareWith } from './earlier.js';
import { BUILD, engine, file, inTurn, json, number, row, RUNNER, spread, wholeProcess } from './measure.js';
import { measureOdds } from './odds.js';
import { measurePage } from './page.js';
import * as scenarios from './scenarios.js';
import { measureTerrain } from './terrain.js';

const { values: options } = parseArgs({
  options: {
    peer: { type: 'string' },
    'odds-peer': { type: 'string' },
    earlier: { type: 'string' },
    only: { type: 'string' },
  },
});
const SLOW_ROUNDS = 5;

const countEvents = (...command) =>
  Number(execFileSync('sh', ['-c', `"$@" 2>/dev/null | grep -c '^\\['`, 'sh', ...command]));

function describeProcess(rounds, index, events) {
  const time = spread(rounds, (round) => round[index].seconds * 1e3, ' ms');
  const cpu = spread(rounds, (round) => round[index].cpuSeconds * 1e3, ' ms');
  return `${time}, CPU time ${cpu}, ${number(events)} events, ${number(rounds[0][index].peakBytes / 1e6)} MB`;
}

function againstPeer(path) {
  const programs = options.peer ? [RUNNER, options.peer] : [RUNNER];
  const rounds = inTurn(programs.map((program) => wholeProcess(program, path)));
  const events = programs.map((program) => countEvents(program, path));
  row('crowd of 100,000', describeProcess(rounds, 0, events[0]));
  if (!options.peer) return;
  const speed = ([ours, peer]) => peer.seconds / events[1] / (ours.seconds / events[0]);
  row('the peer, same file', describeProcess(rounds, 1, events[1]));
  row('speed for each event, against the peer', spread(rounds, speed, '×'));
  const cpuSpeed = ([ours, peer]) => peer.cpuSeconds / events[1] / (ours.cpuSeconds / events[0]);
  row('the same by CPU time', spread(rounds, cpuSpeed, '×'));
  row('memory, against the peer', `${number(rounds[0][0].peakBytes / rounds[0][1].peakBytes)}×`);
}

function crowd() {
  const texts = [scenarios.crowd(1e5), scenarios.crowd(1e6)];
  const paths = texts.map((text, i) => file(`crowd-${i}.txt`, text));
  againstPeer(paths[0]);
  const rounds = inTurn(
    paths.map((path) => wholeProcess(RUNNER, path)),
    SLOW_ROUNDS,
  );
  const [few, many] = texts.map((text) => engine('ticks', 1e9, text)().actions);
  const cost = ([small, large]) => large.seconds / many / (small.seconds / few);
  row('crowd of 1,000,000', `${spread(rounds, ([, large]) => large.seconds, ' s')}, ${number(many)} actions`);
  row('its time for each action, against 100,000', spread(rounds, cost, '×'));
  row('its peak memory for each unit', `${number(rounds[0][1].peakBytes / 1e6)} bytes`);
}

function growth() {
  for (const [what, scenario, units] of scenarios.growing) {
    const rounds = inTurn([units, 10 * units].map((count) => engine('ticks', 20, scenario(count))));
    const tick = (run) => (run.seconds * 1e3) / run.ticks;
    const time = spread(rounds, ([, many]) => tick(many), ' ms');
    const ratio = spread(rounds, ([few, many]) => tick(many) / tick(few), '×');
    row(`a tick: ${what}, ${number(10 * units)} units`, `${time}; ${ratio} that of a tenth as many`);
  }
  for (const [what, job, size] of scenarios.prone) {
    const runs = [size, 10 * size].map((count) => {
      const { text, input } = job(count);
      const path = file(`prone-${count}.txt`, text);
      const args = input ? ['play', path] : ['run', path, '--ticks', '0'];
      const bytes = execFileSync(RUNNER, args, {
        input,
        maxBuffer: Infinity,
        stdio: ['pipe', 'pipe', 'ignore'],
      }).length;
      return () => ({ ...json(join(BUILD, 'native/bench_process'), [RUNNER, ...args], input), bytes });
    });
    const rounds = inTurn(runs, SLOW_ROUNDS);
    const time = spread(rounds, ([, many]) => many.cpuSeconds * 1e3, ' ms');
    const ratio = spread(rounds, ([few, many]) => many.cpuSeconds / few.cpuSeconds, '×');
    const output = number(rounds[0][1].bytes / rounds[0][0].bytes);
    row(`${number(10 * size)} ${what}`, `${time}; ${ratio} that of a tenth as many, for ${output}× the output`);
  }
}

function smallBattles() {
  for (const [what, text, battles] of scenarios.small) {
    const rate = spread(inTurn([engine('battles', battles, text)]), ([run]) => battles / run.seconds, '');
    row(`battles a second: ${what}`, rate);
  }
}

// One battle a seed, under greedy.
const armySweep = (seeds) => [
  'sweep',
  file('army.txt', `${scenarios.tenMixedASide}CONTROL blue greedy\nCONTROL red greedy\n`),
  '--rule=damage_spread=20',
  '--rule=turn_order=normal',
  `--seeds=${seeds}`,
];

function cores() {
  const sweep = armySweep('10000');
  const rounds = inTurn(['1', '2'].map((jobs) => wholeProcess(RUNNER, ...sweep, '--jobs', jobs)));
  const gain = ([one, two]) => one.seconds / two.seconds;
  row('a sweep on two cores, against one', spread(rounds, gain, '×'));
}

// Node.js takes a while to start, so each build's time on an empty battle is taken off.
function wasm() {
  const runners = [[RUNNER], [process.execPath, join(BUILD, 'web/sandtable.js')]];
  const empty = file('empty.txt', scenarios.clubmen);
  const cost = ([native, nativeStart, web, webStart]) =>
    (web.seconds - webStart.seconds) / (native.seconds - nativeStart.seconds);
  for (const [what, args] of [
    ['crowd of 100,000', ['test', file('crowd.txt', `${scenarios.crowd(1e5)}FINISH\nEXPECT outcome=idle\n`)]],
    ['army battles', [...armySweep('20000'), '--jobs', '1']],
  ]) {
    const runs = runners.flatMap((runner) => [wholeProcess(...runner, ...args), wholeProcess(...runner, empty)]);
    row(`WASM against native: ${what}`, spread(inTurn(runs), cost, '×'));
  }
}

function tactician() {
  const times = json(join(BUILD, 'native/bench_tactician'), []);
  row(
    "the tactician's slowest turn of 20 units",
    `army ${number(times.army_turn_ms)} ms, squads ${number(times.squads_turn_ms)} ms`,
  );
}

function strategist() {
  const times = json(join(BUILD, 'native/bench_strategist'), []);
  for (const [ruleset, { strategist: ours, tactician: theirs }] of Object.entries(times)) {
    const both = (key) => `${number(ours[key])} ms, ${number(ours[key] / theirs[key])}× the tactician's`;
    row(
      `the strategist's turn of ten units: ${ruleset}`,
      `mean ${both('mean_ms')}; slowest ${both('slowest_ms')}; longest step ${number(ours.slowest_step_ms)} ms`,
    );
  }
}

const earlier = () => options.earlier && compareWith(resolve(options.earlier));
const odds = () => measureOdds(options['odds-peer']);
const groups = {
  crowd,
  growth,
  terrain: measureTerrain,
  small: smallBattles,
  cores,
  wasm,
  tactician,
  strategist,
  odds,
  designers: measureDesigners,
  page: measurePage,
  earlier,
};

console.log(`${cpus().length} × ${cpus()[0].model}\n\n| what | measured |\n|---|---|`);
for (const [name, measure] of Object.entries(groups)) {
  if (options.only?.split(',').includes(name) ?? true) await measure();
}
