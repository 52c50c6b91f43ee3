// The runner's subcommands, flags, formats and exit statuses.
import assert from 'node:assert/strict';
import { dirname } from 'node:path';
import { describe, test } from 'node:test';
import { deflateSync, inflateSync } from 'node:zlib';

import { native, RUNNERS, scratchFile } from './runner.js';

// The first warrior needs three blows, and takes three in return.
const DUEL = `RULESET skirmish
LET force 4
CREATE_MAP 3 1
SPAWN warrior 1 0 0 team=red hp=20 strength=$force
SPAWN warrior 2 1 0 team=blue hp=10 strength=3
`;
const SCATTERED = 'RULESET army\nSEED 5\nCREATE_MAP 30 30\nSCATTER soldier 4 0 0 29 29\n';
const OFF_THE_MAP = 'CREATE_MAP 3 1\nSPAWN_WARRIOR 1 0 0 5 1\nSPAWN_WARRIOR 2 2 0 5 1\nMARCH 1 9 0\n';

const cells = (state) => state.units.map(({ x, y }) => [x, y]);

for (const runner of RUNNERS) {
  describe(runner.name, () => {
    test('the log goes to stdout and the outcome to stderr, from a file, stdin or a link', () => {
      const file = scratchFile('duel.txt', DUEL);
      const result = runner.call(['run', file]);
      assert.equal(result.status, 0);
      assert.match(result.stdout, /^\[1\] MAP_CREATED width=3 height=1 \n[^]*\n\[4\] UNIT_DIED unitId=2 \n/);
      assert.match(result.stderr, /^.*red.*\n$/i);
      const link = `https://example.org/any/#v1.${deflateSync(DUEL).toString('base64url')}`;
      assert.deepEqual(runner.call([file]), result);
      assert.deepEqual(runner.call(['-'], DUEL), result);
      assert.deepEqual(runner.call([`${link}&tick=2&unit=1.`]), result);
      assert.deepEqual(runner.call(['run', '-'], `${link.replace(/.{30}/g, '$&\r\n')}\r\n`), result);
    });

    test('--format json', () => {
      const { outcome, winner, tick, hash, units } = runner.state(DUEL);
      assert.deepEqual([outcome, winner, tick], ['victory', 'red', 4]);
      assert.match(hash, /^[0-9a-f]{16}$/);
      assert.equal(units.length, 1);
      assert.partialDeepStrictEqual(units[0], { id: 1, type: 'warrior', team: 'red', x: 0, y: 0, hp: 11, max_hp: 20 });
    });

    test('--format jsonl holds what the log does', () => {
      const lines = runner.output(['-', '--format', 'jsonl'], DUEL).trimEnd().split('\n');
      const asText = lines.map(JSON.parse).map(({ tick, event, ...fields }) => {
        const pairs = Object.entries(fields).map(([key, value]) => `${key}=${value} `);
        return `[${tick}] ${event} ${pairs.join('')}\n`;
      });
      assert.equal(asText.join(''), runner.output(['-'], DUEL));
    });

    test('--ticks counts from the last line', () => {
      assert.partialDeepStrictEqual(runner.state(DUEL, '--ticks', '0'), {
        outcome: 'unfinished',
        winner: null,
        tick: 1,
      });
      assert.equal(runner.state(`${DUEL}WAIT 1\n`, '--ticks=1').tick, 3);
      assert.equal(runner.state(DUEL, '--ticks', '010').tick, 4);
    });

    test('--rule, --set and --seed beat the file', () => {
      assert.equal(runner.state(`${DUEL}RULE dead_act on\n`, '--rule', 'dead_act=off').units[0].hp, 14);
      assert.equal(runner.state(DUEL, '--set', 'FORCE=10').tick, 2);
      const scattered = (scenario, ...flags) => cells(runner.state(scenario, '--ticks', '0', ...flags));
      assert.deepEqual(scattered(SCATTERED, '--seed', '6'), scattered(SCATTERED.replace('SEED 5', 'SEED 6')));
      assert.notDeepEqual(scattered(SCATTERED, '--seed', '6'), scattered(SCATTERED));
    });

    test('a guess is a warning, which --strict makes an error and --rule overrides', () => {
      const { status, stderr } = runner.call(['-'], OFF_THE_MAP);
      assert.equal(status, 0);
      assert.match(stderr, /^<stdin>:4:\d+: warning: .*march_outside/);
      assert.match(runner.refusal(['-', '--strict'], OFF_THE_MAP), /^<stdin>:4:\d+: error: .*march_outside/);
      assert.match(runner.refusal(['-', '--rule', 'march_outside=error'], OFF_THE_MAP), /^<stdin>:4:\d+: error: /);
    });

    test('a failed EXPECT is status 1, and the run goes on', () => {
      const { status, stdout, stderr } = runner.call(['-'], `${DUEL}EXPECT 1 hp=7\nWAIT 1\nEXPECT 2 dead\n`);
      assert.equal(status, 1);
      assert.match(stdout, /UNIT_DIED/);
      assert.deepEqual(stderr.match(/^<stdin>:\d+(?=:\d+: error: )/gm), ['<stdin>:6', '<stdin>:8']);
    });

    test('all of the syntax is checked before anything runs', () => {
      const { status, stdout, stderr } = runner.call(['-'], `${DUEL}WAIT 1\n  WAIT soon\nFINISH\nFINSH\n`);
      assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
      assert.deepEqual(stderr.match(/^<stdin>:\d+:\d+: error/gm), ['<stdin>:7:8: error', '<stdin>:9:1: error']);
    });

    test('test walks folders, and the worst file decides its status', () => {
      const folder = dirname(scratchFile(`${runner.name}/good.txt`, `${DUEL}FINISH\nEXPECT 2 dead\n`));
      scratchFile(`${runner.name}/notes.md`, 'not a scenario');
      assert.equal(
        runner.output(['test', folder]),
        `ok    ${folder}/good.txt (1 expectation)\n1 file: 1 passed, 0 failed\n`,
      );
      const wrong = scratchFile(`${runner.name}/deeper/wrong.txt`, `${DUEL}EXPECT 2 dead\n`);
      const { status, stdout, stderr } = runner.call(['test', folder]);
      assert.equal(status, 1);
      assert.ok(stdout.includes(`FAIL  ${wrong}\n`) && stdout.endsWith('2 files: 1 passed, 1 failed\n'), stdout);
      assert.ok(stderr.startsWith(`${wrong}:6:`), stderr);
      assert.match(runner.refusal(['test', 'absent.txt', folder]), /^absent\.txt: error: cannot read[^]*wrong\.txt:6/);
    });

    test('link and show', () => {
      const link = runner.output(['link', '-'], DUEL);
      const [, data] = link.match(/^#v2\.([\w-]+)\n$/);
      assert.equal(inflateSync(Buffer.from(data, 'base64url')).toString(), `VERSION 2\n${DUEL}`);
      assert.equal(runner.output(['show', link]), `VERSION 2\n${DUEL}`);
      assert.equal(
        runner.output(['link', '-', '--base', 'https://example.org/x/', '--tick', '5', '--unit', '2'], DUEL),
        `https://example.org/x/#v2.${data}&tick=5&unit=2\n`,
      );
      assert.match(runner.refusal(['show', link.slice(0, 30)]), /^<link>: error: this link is cut short/);
    });
  });
}

test('a link is found in a sentence, even one that is percent-encoded or from a newer version', () => {
  const link = native.output(['link', '-', '--base', 'https://example.org/'], DUEL).trim();
  assert.equal(native.output(['show', `Try ${encodeURIComponent(link)}!`]), `VERSION 2\n${DUEL}`);
  assert.match(native.refusal(['show', `Try ${link.replace('#v2', '#v3')}!`]), /newer version/);
});

test('a classic file is linked with its guesses written out', () => {
  const stored = native.output(['show', native.output(['link', '-'], OFF_THE_MAP)]);
  assert.match(stored, /^RULESET skirmish\n(RULE .*\n)*RULE march_outside clamp\n/);
  assert.ok(stored.endsWith(OFF_THE_MAP));
});

test('a scenario that could not be opened gets no link', () => {
  assert.match(native.refusal(['link', '-'], `${DUEL}FINSH\n`), /^<stdin>:6:1: error/);
  assert.match(native.refusal(['link', '-'], `${DUEL}SPAWN warrior 3 0 0\n`), /^<stdin>:6:\d+: error/);
});

test('every example is listed, and runs by its name', () => {
  const names = native.output(['examples']).match(/^example:\S+/gm);
  assert.ok(names.length >= 3);
  for (const name of names) assert.match(native.output([name, '--ticks', '0', '--strict']), /MAP_CREATED/);
  assert.match(native.refusal([`${names[0]}x`]), /unknown example .*did you mean/);
});

test('catalog prints a definition that can be pasted back', () => {
  assert.match(native.output(['catalog']), /vampire[^]*clubman/);
  const definition = native.output(['catalog', 'Vampire']).replace(/(DEFINE unit) vampire/, '$1 dracula');
  const { units } = native.state(
    `RULESET army\n${definition}CREATE_MAP 2 1\nSPAWN dracula 1 0 0\nSPAWN vampire 2 1 0\n`,
    '--ticks=0',
  );
  assert.deepEqual([units[0].type, units[0].hp], ['dracula', units[1].hp]);
  assert.match(native.refusal(['catalog', 'vampyre']), /did you mean vampire/);
});

test('--help and --version', () => {
  assert.match(native.output(['--version']), /^sandtable \d+\.\d+\.\d+\n$/);
  const help = native.output(['--help']);
  assert.match(help, /^Examples:\n {2}sandtable /m);
  for (const name of ['run', 'play', 'test', 'link', 'show', 'catalog', 'examples']) {
    assert.match(help, new RegExp(`^ {2}${name} `, 'm'));
    assert.match(native.output([name, '--help']), new RegExp(`^ {2}sandtable ${name}`, 'm'));
  }
  assert.match(native.refusal([]), /Examples:/);
});

test('a bad command line is status 2 and names its fault', () => {
  for (const [args, complaint] of [
    [['run'], /SOURCE is required/],
    [['lnik', 'duel.txt'], /did you mean link/],
    [['absent.txt'], /^absent\.txt: error: cannot read it: No such file/],
    [['run', 'tests'], /^tests: error: cannot read it: Is a directory/],
    [['test', 'cmake'], /has no \*\.txt files/],
    [['-', '--colour'], /--colour/],
    [['-', '--format', 'xml'], /unknown format "xml"; the choices are log, jsonl, json, board/],
    [['-', '--ticks', '-1'], /--ticks takes a whole number/],
    [['-', '--seed', '1.5'], /--seed takes a whole number/],
    [['-', '--rule', 'counteratack=5'], /did you mean counterattack/],
    [['-', '--rule', 'steps=5'], /"5"/],
    [['-', '--set', 'force'], /--set takes NAME=VALUE/],
    [['-', '--set', 'forse=2'], /forse.*did you mean force/],
    [['-', '--set', 'force=much'], /^<stdin>:4:\d+: error: strength must be a whole number/],
  ]) {
    assert.match(native.refusal(args, DUEL), complaint);
  }
});

test('a closed pipe ends it quietly', () => {
  const endless = 'RULESET skirmish\nCREATE_MAP 999 999\nSCATTER warrior 20000 0 0 998 998 order=advance\n';
  for (const runner of RUNNERS) {
    for (const before of ['', "trap '' PIPE;"]) {
      const { stdout, stderr } = runner.shell(`${before} sandtable - | head -n 1; echo "\${PIPESTATUS[0]}"`, endless);
      assert.deepEqual({ stdout, stderr }, { stdout: '[1] MAP_CREATED width=999 height=999 \n141\n', stderr: '' });
    }
  }
});

test('a full disk is an error', () => {
  for (const args of ['-', '- --format json', '- --format board', 'link -', 'test -', 'catalog', 'play -', '--help']) {
    const { status, stderr } = native.shell(`sandtable ${args} >/dev/full`, DUEL);
    assert.equal(status, 2, args);
    assert.match(stderr, /^sandtable: error: cannot write the output: No space left on device\n$/);
  }
});

test('a long log is the same on one core as on all, and a full disk is an error in the middle of it too', () => {
  const army = 'SCATTER warrior 3000 0 0 99 99 order=advance';
  const battle = `RULESET skirmish\nCREATE_MAP 100 100\n${army} team=blue\n${army} team=red\nWAIT 20\n`;
  const core = '"$(taskset -cp $$ | sed "s/.*[^0-9]//")"';
  const [one, all] = [`taskset -cp ${core} $$ >/dev/null; `, ''].map(
    (limit) => native.shell(`${limit}sandtable - | cksum`, battle).stdout,
  );
  assert.equal(all, one);
  assert.ok(Number(all.split(' ')[1]) > 2e6, all);
  const { status, stderr } = native.shell('sandtable - >/dev/full', battle);
  assert.deepEqual([status, stderr], [2, 'sandtable: error: cannot write the output: No space left on device\n']);
});

test('no escape code reaches the terminal', () => {
  const escape = '\x1b]0;x\x07\u009b2J';
  const titled = scratchFile(`${escape}.txt`, `${DUEL}TITLE ${escape}\nNOTE ${escape}\nEXPECT 1 dead\n`);
  const named = scratchFile('named.txt', `${DUEL}SET 1 team=${escape}\n${escape}\n`);
  for (const args of [['play', titled], ['show', titled], ['test', titled], [named], ['-', `--${escape}`], [escape]]) {
    const { stdout, stderr } = native.call(args);
    assert.match(stdout + stderr, /\ufffd/);
    assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]/u);
  }
});
