// Past a limit comes a refusal, and up to it an answer: both within a cap on memory.
import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';

import { native, scratchFile, wasm } from './runner.js';

const MIB = 2 ** 20;
const BILLION = 1_000_000_000;

const capped = (mebibytes, args, input) => native.shell(`ulimit -v ${mebibytes * 1024}; sandtable ${args}`, input);
const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join('');
const linkOf = (text) => `#v1.${deflateSync(text).toString('base64url')}`;

function assertRefused({ status, stderr }, complaint) {
  assert.equal(status, 2, stderr);
  assert.match(stderr, complaint);
}

/** The final state, without its units. */
function outcomeOf(scenario, mebibytes = 256, flags = '') {
  const { status, stdout, stderr } = capped(mebibytes, `- --format json ${flags}`, scenario);
  assert.equal(status, 0, stderr);
  const { units, ...state } = JSON.parse(stdout);
  return { ...state, living: units.length };
}

const ARMY = 'RULESET army\nCREATE_MAP 8 8\n';
const VAST = 'CREATE_MAP 4096 4096\n';
const LONG_VALUE = `${ARMY}LET a ${'x'.repeat(256)}\n`;
const FILLED = /error: with its parameters filled in.* limit of 256 MiB\n$/;

for (const [what, scenario, complaint] of [
  ['a side of 4,097 cells', 'CREATE_MAP 1 4097', /:1:14: error: .*limit.* 4096/],
  ['2,000,001 units at once', `${VAST}SCATTER warrior 2000001 0 0 4095 4095`, /:2:\d+: error: .*limit.* 2000000/],
  ['an id of 2³²', `${ARMY}SPAWN soldier 4294967296 0 0`, /:3:15: error: .*limit.* 4294967295/],
  [
    'an id after the last',
    `${ARMY}SPAWN soldier 4294967295 0 0\nSCATTER soldier 1 1 1 2 2`,
    /:4:1: error: .*4294967295/,
  ],
  ['a stat over 10⁹', `${ARMY}SPAWN soldier 1 0 0 hp=1000000001`, /:3:\d+: error: .*limit.* 1000000000/],
  ['a count over 10⁹', 'RULESET squads\nCREATE_MAP 8 8\nSPAWN clubman 1 0 0 count=1000000001', /limit.* 1000000000/],
  ['WAIT 1000000000', `${ARMY}WAIT 1000000000`, /:3:6: error: .*limit.* 1000000$/m],
  ['a number of a million digits', `${ARMY}WAIT ${'9'.repeat(1e6)}`, /^.{1,200}limit/],
  ['a name of a million letters', `${ARMY}SPAWN ${'x'.repeat(1e6)} 1 0 0`, /^.{1,200}$/m],
  ['too many definitions', ARMY + lines(10_001, (i) => `DEFINE trait t${i}`), /at most 10000 definitions/],
  [
    'a long definition that thousands derive from',
    `${ARMY}DEFINE unit base hp=1 // ${'x'.repeat(MIB)}\n${lines(9000, (i) => `DEFINE unit u${i} from base`)}`,
    /definitions.* over the limit of 16 MiB/,
  ],
  ['a note of millions of parameters', `${LONG_VALUE}NOTE ${'$a'.repeat(2e6)}`, FILLED],
  ['a word of millions of parameters', `${LONG_VALUE}SPAWN ${'$a'.repeat(2e6)} 1 0 0`, FILLED],
  ['thousands of notes full of parameters', LONG_VALUE + `NOTE ${'$a'.repeat(1000)}\n`.repeat(2000), FILLED],
  ['thousands of unknown bases', ARMY + lines(9000, (i) => `DEFINE unit u${i} from v${i}`), /too many errors/],
  ['a newer format', 'VERSION 3\nWARP 9', /^<stdin>:1:\d+: error: .*format 3, from a newer Sandtable[^\n]*\n$/],
  ['a link from a newer version', '#v3.eNoDAAAAAAE', /newer version/],
  ['a link that inflates past 16 MiB', linkOf(Buffer.alloc(16 * MIB + 1, '\n')), /unpacks to more than .*16 MiB/],
  ['a link that inflates enormously', linkOf(Buffer.alloc(300 * MIB)), /unpacks to more than .*16 MiB/],
]) {
  test(`${what} is refused`, () => assertRefused(capped(256, '-', scenario), complaint));
}

test('the 2,000,001st living unit is refused', () => {
  const scenario = `${VAST}SCATTER warrior 2000000 1 0 4095 4095 team=red\nSPAWN warrior 0 0 0`;
  assertRefused(capped(512, '- --format json', scenario), /:3:1: error: .*at most 2000000 living units/);
});

test('a file over 256 MiB is refused unread, and so is a pipe without end', () => {
  const file = scratchFile('huge.txt', '');
  truncateSync(file, 256 * MIB + 1);
  assertRefused(capped(64, file), /huge\.txt: error: .*limit of 256 MiB/);
  assertRefused(wasm.call([file]), /limit of 256 MiB/);
  assertRefused(capped(384, "- < <(yes 'WAIT 1' 2>&-)"), /^<stdin>: error: .*limit of 256 MiB/);
});

test('a sweep of 10¹² runs is refused', () => {
  const scenario = `LET n 1\n${ARMY}SPAWN soldier 1 0 0 hp=$n\nSPAWN soldier 2 1 0`;
  assertRefused(capped(256, 'sweep - --vary n=1..1000000 --seeds 1000000', scenario), /at most|limit/);
});

test('a matrix of too many types is refused, and so are more threads than can start', () => {
  assertRefused(capped(256, 'matrix -', ARMY + lines(500, (i) => `DEFINE unit u${i}`)), /duels.* use fewer types/);
  const endless = 'matrix --rule damage_spread=20 --seeds 10000000';
  assertRefused(capped(256, `${endless} --jobs 1024`), /cannot start 1024 threads.* use fewer --jobs/);
});

test('running out of memory is a message', () => {
  const scenario = `${VAST}SCATTER warrior 2000000 0 0 4095 4095`;
  assertRefused(capped(96, '-', scenario), /^sandtable: error: out of memory\n$/);
});

test('the largest of everything is legal', () => {
  const scenario = `RULESET army\n${VAST}SPAWN soldier 4294967295 4095 4095 hp=${BILLION}\n`;
  const link = linkOf(scenario.padEnd(16 * MIB, ' '));
  assert.partialDeepStrictEqual(outcomeOf(link), { outcome: 'victory', winner: '4294967295' });
  const still = 'RULESET skirmish\nCREATE_MAP 8 8\nSPAWN warrior 1 0 0\nSPAWN warrior 2 7 7\nWAIT 1000000';
  assert.partialDeepStrictEqual(outcomeOf(still), { outcome: 'idle', tick: 1_000_001 });
});

test('thousands of definitions, each after a LET of its own', () => {
  const parameters = lines(990, (i) => `LET p${i} ${'x'.repeat(250)}`);
  const definitions = lines(9000, (i) => `LET n ${i + 1}\nDEFINE unit u${i} hp=$N`);
  const scenario = `${ARMY}${parameters}${definitions}SPAWN u41 1 0 0\nEXPECT 1 hp=42`;
  assert.equal(outcomeOf(scenario).living, 1);
});

test('thousands of thin scatters over the largest map', () => {
  const scenario = `RULESET army\n${VAST}${'SCATTER soldier 1 0 0 4095 4095 team=red\n'.repeat(20_000)}`;
  assert.equal(outcomeOf(scenario).living, 20_000);
});

test('failed expectations are told up to a cap', () => {
  const { status, stderr } = capped(256, '-', `${ARMY}SPAWN soldier 1 0 0\n${'EXPECT 1 hp=1\n'.repeat(300_000)}`);
  assert.equal(status, 1);
  assert.equal(stderr.match(/was expected/g).length, 1000);
  assert.match(stderr, /too many errors/);
});

test('summons without end stop at the limit of units', () => {
  const scenario = `RULESET skirmish
DEFINE unit weed can=none: on turn, summon 24 weed
${VAST}SPAWN weed 0 0 0 team=blue
SCATTER weed 90000 0 0 4095 4095 team=red`;
  const { status, stdout, stderr } = capped(768, '- --format board --ticks 2', scenario);
  assert.equal(status, 0, stderr);
  assert.match(stderr, /warning: .*limit of units/);
  assert.match(stdout, /^2000000 units in 2 teams/m);
});

test('splits without end fizzle within an action, and meet the tick limit beyond one', () => {
  const slimes = (effects) => `RULESET skirmish
RULE tick_limit 300
DEFINE unit slime hp=1: on death, ${effects}
CREATE_MAP 12 12
SPAWN slime 1 5 5 team=red order=advance
SPAWN slime 2 6 6 team=blue order=advance`;
  const { status, stdout, stderr } = capped(256, '-', slimes('summon 24 slime, damage everyone within 3 by 1'));
  assert.equal(status, 0, stderr);
  assert.match(stdout, /EFFECTS_FIZZLED .*limit=trigger_/);
  assert.match(stderr, /warning: .*fizzled/);
  assert.equal(outcomeOf(slimes('summon 2 slime')).outcome, 'tick_limit');
});

for (const ruleset of ['skirmish', 'army']) {
  const vast = `RULESET ${ruleset}\nDEFINE unit wall can=none speed=0\n${VAST}`;
  const runner = `SPAWN soldier 1 0 0 team=red speed=${BILLION} order=advance\nSPAWN wall 2 4095 4095 team=blue\n`;

  test(`${ruleset}: a speed of 10⁹ crosses the largest map`, () => {
    assert.equal(outcomeOf(vast + runner).winner, 'red');
  });

  test(`${ruleset}: a range of 10⁹ reaches across it`, () => {
    const scenario = `${vast}SPAWN archer 1 0 0 team=red agility=50 range=${BILLION} speed=0\nSPAWN wall 2 4095 4095`;
    assert.equal(outcomeOf(scenario).winner, 'red');
  });

  test(`${ruleset}: an unreachable enemy ends the battle undecided`, () => {
    const { outcome, living } = outcomeOf(`${vast}${runner}SCATTER wall 4096 2000 0 2000 4095 team=red`);
    assert.match(outcome, /^(idle|stalemate)$/);
    assert.equal(living, 4098);
  });

  test(`${ruleset}: 100,000 teams`, () => {
    const scenario = `RULESET ${ruleset}\nCREATE_MAP 400 400\nSCATTER warrior 100000 0 0 399 399 hp=1 order=advance`;
    const { outcome, living } = outcomeOf(scenario);
    // In an army each team's turn is a tick, so the first round alone would meet the tick limit.
    assert.match(outcome, ruleset === 'army' ? /^tick_limit$/ : /^(victory|draw)$/);
    assert.ok(living < 60_000, `${living} are alive`);
  });
}

test('squads: a speed and a range of 10⁹ on the largest map', () => {
  const scenario = `RULESET squads\n${VAST}SPAWN knight 1 0 0 team=red speed=${BILLION}
SPAWN bowman 2 4095 4095 count=1 shoot_range=${BILLION} speed=0`;
  assert.equal(outcomeOf(scenario).winner, 'red');
});

test('squads: 100,000 in one cell', () => {
  const crowd = lines(100_000, (id) => `SPAWN clubman ${id} 3 3 ${id % 2 ? 'team=blue count=1' : 'team=red'}`);
  const scenario = `RULESET squads\nCREATE_MAP 8 8\n${crowd}`;
  assert.partialDeepStrictEqual(outcomeOf(scenario), { winner: 'red', living: 50_000, tick: 2 });
});
