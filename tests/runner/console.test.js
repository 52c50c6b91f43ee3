// The board in text, and `sandtable play`.
import assert from 'node:assert/strict';
import { chmodSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';

import { native, RUNNERS, scratchFile } from './runner.js';

const DUEL = `RULESET army
CREATE_MAP 4 2
SPAWN soldier 1 0 0 team=red
SPAWN wizard 2 3 0 team=blue mount=horse
`;
const duel = scratchFile('duel.txt', DUEL);

const boardOf = (scenario, runner = native) => runner.output(['-', '--format', 'board', '--ticks', '0'], scenario);
const play = (...lines) => native.call(['play', duel], lines.join('\n'));

/** What a terminal shows, by way of util-linux's `script`. */
function inTerminal(environment, args, keys = '') {
  const command = `env TERM=xterm ${environment} ${native.command[0]} ${args}`;
  const { status, stdout } = native.shell(`script --quiet --return --command '${command}' /dev/null`, keys);
  assert.equal(status, 0, stdout);
  return stdout;
}

test('the board', () => {
  for (const runner of RUNNERS) {
    assert.equal(
      boardOf(DUEL, runner),
      `army, tick 1, red to play
   0  1  2  3
0 S1  ·  · w2
1  ·  ·  ·  ·
S1  soldier  team red   at (0, 0)  hp 100/100
w2  wizard   team blue  at (3, 0)  hp 55/55, mana 100/100, horse
`,
    );
  }
});

test('squads show their facing and count, one under another in a shared cell', () => {
  const squads =
    'SPAWN clubman 1 0 0 team=red\nSPAWN knight 2 0 0 team=blue count=3 facing=sw\nSCATTER tank 1 1 0 1 0 team=red count=1';
  assert.match(boardOf(`RULESET squads\nCREATE_MAP 2 1\n${squads}`), /^0 C1→10 {2}T3→1\n {3}k2↙3\n/m);
  const crowd = Array.from({ length: 9 }, (_, id) => `SPAWN clubman ${id} 0 0 team=red\n`).join('');
  assert.match(boardOf(`RULESET squads\nCREATE_MAP 1 1\n${crowd}`), /C2→10\n +\+6\n/);
});

test('a huge map is cut to where the units are, or drawn from afar', () => {
  const vast = 'RULESET army\nCREATE_MAP 4096 4096\nSPAWN soldier 1 100 200 team=red\n';
  assert.match(boardOf(vast), /^\(99, 199\) to \(101, 201\) of a 4096×4096 map\n.*\n.*\n200 +· +S1 +·\n/m);
  const afar = boardOf(`${vast}SCATTER soldier 5000 3000 3000 4095 4095 team=blue`);
  assert.match(
    afar,
    /^a mark is \d+×\d+ cells.*\n 199 r ·[^]* b b b\n5001 units in 2 teams; red has 1; blue has 5000\n/m,
  );
  assert.ok(afar.split('\n').length < 150);
});

test('colour on a terminal, unless NO_COLOR is set', () => {
  const args = `${duel} --format board --ticks 0`;
  assert.ok(inTerminal('NO_COLOR=', args).includes('\x1b[1;91mS1\x1b[0m'));
  assert.ok(!inTerminal('NO_COLOR=1', args).includes('\x1b'));
});

test('the board shows the ground with a legend, and the goals', () => {
  const scenario = `RULESET army
DEFINE terrain thicket from forest letter=t
CREATE_MAP 4 2
ROW 0 fw.t
ROW 1 fw!
SPAWN soldier 1 0 0 team=red
SPAWN rogue 2 1 1 team=blue travel=fly
GOAL red: any red on flag
GOAL blue: round > 4
`;
  const board = boardOf(scenario);
  assert.match(board, /^0 S1 {2}≈ {2}· {2}%\n1 {2}♣ r2 {2}! {2}·\n♣ forest {3}Costs 2 on foot\. Blocks sight\./m);
  assert.match(board, /^% thicket .*\nred wins if red has a unit on the flag\nblue wins if round 4 is over\n/m);
  assert.match(board, /^round 1; 4 rounds left\nS1 .*, on forest\nr2 .*, flying over water\n$/m);
  const sea = 'PAINT water 0 0 999 499\nSPAWN soldier 1 0 500\nSPAWN rogue 2 999 0 travel=fly';
  assert.match(boardOf(`RULESET army\nCREATE_MAP 1000 1000\n${sea}`), /^ +0 ≈ ≈ ≈ .* ≈ o$/m);
});

test('play tells each event and draws the board after each command', () => {
  const { status, stdout, stderr } = play('move 1 2 0', '// a comment', 'attack 1 2');
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  assert.deepEqual(stdout.match(/^0 .*/gm), ['0 S1  ·  · w2', '0  ·  · S1 w2', '0  ·  · S1 w2']);
  assert.match(stdout, /^Soldier 1 hits Wizard 2 for 20, leaving 35 HP\.$/m);
});

test('a bad line is explained and changes nothing', () => {
  const { status, stdout, stderr } = play('attack 1 2', 'move 1 x', 'undo', 'save', 'load absent.txt', 'script');
  assert.equal(status, 0);
  assert.match(
    stderr,
    /^<console>:1:\d+: error: .*3 away\n<console>:2:8: error: x must .*\n.*nothing to undo\n.*save file\nabsent\.txt: error: /,
  );
  assert.ok(stdout.endsWith(DUEL));
});

test('a file opens up to a move that the rules refuse, which is told once', () => {
  const { status, stdout, stderr } = native.call([
    'play',
    scratchFile('halted.txt', `${DUEL}MOVE 1 1 0\nATTACK 1 2\n`),
  ]);
  assert.equal(status, 0);
  assert.match(stdout, /^0 {2}· S1/m);
  assert.match(stderr, /^play stops before line 6, ATTACK 1 2: .*2 away\n$/);
});

test('undo, redo and goto', () => {
  const rows = play('move 1 1 0', 'undo', 'redo', 'goto 1', 'goto end').stdout.match(/^0 .{5}/gm);
  assert.deepEqual(rows, ['0 S1  ·', '0  · S1', '0 S1  ·', '0  · S1', '0 S1  ·', '0  · S1']);
});

test('the board after each command is the one that the whole text gives', () => {
  const edits = [
    'SPAWN knight 7 280 140 team=blue',
    'SPAWN clubman 1000 280 140 team=red count=12345',
    'PAINT water 100 20 200 90',
    'SET 7 team=green x=150 y=10',
    'WAIT 2',
    'REMOVE 7',
    'SET 1000 x=3 y=3 count=5',
    'REMOVE 1',
  ];
  const start = 'RULESET squads\nCREATE_MAP 300 150\nSPAWN clubman 1 0 0 team=red\nSPAWN clubman 2 9 9 team=blue\n';
  const boards = [0, ...edits].map((_, count) => boardOf(start + edits.slice(0, count).join('\n')));
  const input = [...edits, ...edits.map(() => 'undo')].join('\n');
  const drawn = native.output(['play', scratchFile('edited.txt', start)], input).split(/^(?=squads, tick)/m);
  const expected = [...boards, ...boards.toReversed().slice(1)];
  assert.deepEqual(
    drawn.map((text, i) => text.slice(0, expected[i].length)),
    expected,
  );
});

test('definitions that wait in a pipe are obeyed as if they were typed one by one', () => {
  const lines = [
    ...[3, 4, 5].flatMap((id) => [`DEFINE unit t${id} hp=${id}`, `SPAWN t${id} ${id} ${id - 3} 1 team=red`]),
    'DEFINE unit early can=late',
    'DEFINE ability late: heal self by 1',
    'DEFINE unit a from t3',
    'SPAWN b 9 3 1',
    'DEFINE unit b',
    'DEFINE unit t3 hp=77',
    'DEFINE unit c',
    'SET 3 hp=1',
    'DEFINE unit d',
    'SPAWN d 1 3 1',
    'DEFINE unit e',
    'script',
    ...Array(13).fill('undo'),
    ...Array(4).fill('redo'),
    'script',
  ];
  const [together, apart] = [play(...lines), play(...lines.flatMap((line) => ['', line]))];
  assert.equal(together.stdout, apart.stdout);
  assert.match(together.stderr, /^<console>:7:.*late.*\n<console>:10:.*\n<console>:16:.*already in use\n$/);
  assert.ok(together.stdout.endsWith(`${DUEL}${lines.slice(0, 5).join('\n')}\n`));
});

test('what is saved or linked is the same battle', () => {
  const saved = scratchFile('saved game.txt', '');
  const { stdout } = play('move 1 2 0', 'attack 1 2', 'step', 'step', `save ${saved}`, 'link', 'quit', 'finish');
  const state = native.state(readFileSync(saved), '--ticks', '0');
  assert.equal(state.tick, 3);
  const [link] = stdout.match(/#v2\.\S+(?=\n$)/);
  assert.deepEqual(native.state(link, '--ticks', '0'), state);
  assert.match(native.output(['play'], link), /^army, tick 3, /m);
  assert.match(native.output(['play', `${link}&tick=2`]), /^army, tick 2, /);
});

test('save follows a symbolic link, and keeps a file private', () => {
  const file = scratchFile('private.txt', 'old');
  chmodSync(file, 0o600);
  symlinkSync(file, `${file}.link`);
  play(`save ${file}.link`, 'yes');
  assert.equal(readFileSync(file, 'utf8'), `VERSION 2\n${DUEL}`);
  assert.equal(statSync(file).mode & 0o777, 0o600);
});

test('a save that cannot be written is an error, and leaves the old file whole', () => {
  const file = scratchFile('kept.txt', 'old');
  const { stderr } = native.shell(`trap '' XFSZ; ulimit -f 0; sandtable play ${duel}`, `save ${file}\nyes`);
  assert.match(stderr, /error: cannot write .*kept\.txt: File too large/);
  assert.equal(readFileSync(file, 'utf8'), 'old');
});

test('a scenario can be typed from nothing', () => {
  assert.match(
    native.output(['play'], `${DUEL}help attack\ncatalog soldier\nfinish`),
    /ATTACK unit target[^]*DEFINE unit soldier[^]*^victory for /m,
  );
});

test('Tab completes and the up arrow recalls, in a terminal', () => {
  const screen = inTerminal('NO_COLOR=1', `play ${duel}`, 'use 1 tr\t\nundo\n\x1b[A\x1b[A\nscript\nquit\n');
  assert.match(screen, /mount=horse\r?\n(CONTROL.*\r?\n)?use 1 train\s*\n/);
  assert.match(screen, /To come back: sandtable play '#v2\./);
});
