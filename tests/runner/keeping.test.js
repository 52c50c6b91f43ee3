// What the terminal saves or links is the battle on its screen, and costs nobody a file.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { native, scratchFile } from './runner.js';

const CLUBS = 'tests/cases/faults/save-drops-overrides.txt';
const SOLDIERS = 'tests/cases/faults/saves-what-will-not-open.txt';
const read = (path) => readFileSync(path, 'utf8');
const play = (args, ...lines) => native.call(['play', ...args], lines.join('\n'));
const stateOf = (...args) => JSON.parse(native.output([...args, '--format', 'json']));
const linkIn = (stdout) => stdout.match(/^#v\d\.\S+$/m)[0];

test('save and link write --set, --seed and --rule in', () => {
  const flags = ['--set', 'n=77', '--seed', '9', '--rule', 'damage_spread=50'];
  const expected = stateOf(CLUBS, ...flags);
  assert.notEqual(expected.hash, stateOf(CLUBS).hash);
  const saved = scratchFile('overridden.txt', '');
  const { stdout } = play([CLUBS, ...flags], 'FINISH', 'SEED 4', `save ${saved}`, 'link');
  for (const source of [saved, linkIn(stdout), linkIn(native.output(['link', CLUBS, ...flags]))]) {
    assert.deepEqual(stateOf(source), expected);
  }
});

test('--rule beats a guess about a classic file in what is saved too', () => {
  const classic = scratchFile('duel.txt', 'CREATE_MAP 4 4\nSPAWN_SWORDSMAN 1 0 0 7 4\nSPAWN_SWORDSMAN 2 1 1 7 4\n');
  assert.equal(stateOf(linkIn(play([classic, '--rule', 'dead_act=on'], 'link').stdout)).outcome, 'draw');
  assert.equal(stateOf(linkIn(play([classic], 'link').stdout)).outcome, 'victory');
});

test('moves that a later definition forbids are kept as comments', () => {
  const saved = scratchFile('halted.txt', '');
  const lines = ['MOVE 1 3 0', 'step', 'DEFINE unit soldier from soldier speed=1', `save ${saved}`, 'link'];
  const { stdout, stderr } = play([SOLDIERS], ...lines);
  assert.match(stderr, /MOVE 1 3 0, is refused, so it and the commands after it are written as comments/);
  assert.match(read(saved), /^\/\/ MOVE 1 3 0\n\/\/ WAIT 1\nDEFINE unit soldier/m);
  for (const source of [saved, linkIn(stdout)]) {
    assert.deepEqual(
      stateOf(source, '--ticks', '0').units.map(({ x, speed }) => [x, speed]),
      [
        [0, 1],
        [4, 1],
      ],
    );
  }
});

test('what could not be opened is not written', () => {
  const saved = scratchFile('nothing.txt', '');
  assert.match(play([], 'TITLE Soon', `save ${saved}`).stderr, /error: there is no battle yet/);
  const titled = scratchFile('titled.txt', `LET who me\nTITLE $who\n${read(SOLDIERS)}`);
  assert.match(play([titled, '--set', 'who=you#2'], `save ${saved}`).stderr, /error: --set who cannot be written in/);
  assert.equal(read(saved), '');
});

test('save asks before it overwrites another file', () => {
  const other = scratchFile('other.txt', 'precious');
  for (const after of [[], ['no'], [''], ['script', 'yes']]) {
    const { stdout, stderr } = play([SOLDIERS], `save ${other}`, ...after);
    assert.match(stderr, /Overwrite it\?.*\nNot saved/);
    assert.equal(stdout.includes('RULESET army'), after.includes('script'));
    assert.equal(read(other), 'precious');
  }
  const { stderr } = play([SOLDIERS], `save ${other}`, 'Yes', 'MOVE 1 1 0', `save ${other}`);
  assert.equal(stderr.match(/Overwrite/g).length, 1);
  assert.equal(play([other], 'step', `save ${other}`).stderr, '');
  assert.match(read(other), /MOVE 1 1 0\nWAIT 1\n$/);
});

test('a file that somebody has changed meanwhile is another file', () => {
  const shared = scratchFile('shared.txt', read(SOLDIERS));
  const shown = scratchFile('shown.log', '');
  const edit = `until [ -s ${shown} ]; do sleep 0.05; done; echo '// theirs' >>${shared}; touch -d tomorrow ${shared}`;
  const { stderr } = native.shell(`{ ${edit}; echo save ${shared}; } | sandtable play ${shared} >${shown}`);
  assert.match(stderr, /Overwrite it\?/);
  assert.match(read(shared), /theirs/);
});

test("a saved game holds the computer's moves, even if its file did not", () => {
  const file = scratchFile('by-hand.txt', `VERSION 2\n${read(SOLDIERS)}CONTROL blue human\nMOVE 1 1 0\nWAIT 2\n`);
  const before = stateOf(file, '--ticks', '0');
  play([file], `save ${file}`);
  assert.match(read(file), /^MOVE 1 1 0\nWAIT 1\nTURN greedy: 2 move \d \d use melee 1\n$/m);
  assert.deepEqual(stateOf(file, '--ticks', '0'), before);
});
