import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';

import { native, scratchFile, wasm } from './runner.js';

const DUEL = 'CREATE_MAP 4 4\nSPAWN_WARRIOR 1 0 0 4 5\nSPAWN_WARRIOR 2 1 1 4 5\n';
const duel = scratchFile('check/duel.txt', DUEL);
const runner = `'${native.command[0]}'`;

describe('a log', () => {
  test('agrees however it was saved, as text or as JSON Lines', () => {
    const log = native.output(['run', duel]);
    assert.equal(native.output(['check', duel, '-'], log), 'The logs agree: 7 events.\n');
    const saved = Buffer.from(`\ufeffEvents:\r\n${log.replaceAll('\n', '\r\n')}`, 'utf16le');
    assert.match(native.output(['check', duel, '-'], saved), /Allowed for: line ends and 1 other line\./);
    assert.match(native.output(['check', duel, '-'], native.output(['run', duel, '--format', 'jsonl'])), /agree: 7/);
  });

  test('that differs gives status 1, the board, a link and the switch, in both builds', () => {
    const log = scratchFile('check/dead-rest.log', native.output(['run', duel, '--rule', 'dead_act=off']));
    const { status, stdout } = native.call(['check', duel, log, '--base', 'http://localhost/']);
    assert.equal(status, 1);
    assert.match(
      stdout,
      /^After 5 events, the logs differ in tick 2, at the end of yours[^]*W1 +warrior[^]*--rule dead_act=off\.\n$/,
    );
    const [link] = stdout.match(/http:\/\/localhost\/#\S+/);
    assert.equal(native.output(['run', link]), native.output(['run', duel]));
    assert.match(native.output(['check', duel, log, '--rule', 'dead_act=off']), /The logs agree/);
    assert.equal(wasm.call(['check', duel, log, '--base', 'http://localhost/']).stdout, stdout);
  });

  test('bad input gives status 2 and its cause', () => {
    const log = scratchFile('check/duel.log', native.output(['run', duel]));
    assert.match(native.refusal(['check', log, duel]), /duel\.txt: error: it has no event.*scenario comes first/);
    assert.match(native.refusal(['check', duel]), /a SCENARIO and its LOG/);
    assert.match(native.refusal(['check', duel, 'missing.log']), /cannot read it/);
    assert.match(native.refusal(['check', '-', log], `${DUEL}SPAWN_WARRIOR 3 0 0 1 1\n`), /<stdin>:4:\d+: error/);
    assert.match(native.refusal(['check', '-', log], 'RULESET army\n'), /this is RULESET army/);
    assert.match(native.refusal(['check', duel, log, '--ignore', 'march_endd']), /MARCH_ENDED/);
  });
});

describe('a program', () => {
  const against = (command, ...flags) => native.call(['check', '--against', command, ...flags]);

  test('that makes its own random choices agrees, and gets the newest edition that it reads', () => {
    const { status, stdout } = against(`${runner} run {} --seed 99`, '--seeds', '30');
    assert.match(stdout, /agree on 30 files of the hunters edition/);
    assert.equal(status, 0);
    assert.match(
      against(`! grep -qE 'SWORD|WAIT' "{}" && ${runner} run {}`, '--seeds', '3').stdout,
      /the late edition/,
    );
  });

  test('with another rule is shown a few lines on which it goes wrong', () => {
    const { status, stdout } = against(`${runner} run --rule distance=euclidean`, '--edition', 'late');
    assert.equal(status, 1);
    const [scenario] = stdout.match(/^CREATE_MAP[^]*?\n\n/m);
    assert.ok(scenario.trim().split('\n').length <= 5, scenario);
    assert.notEqual(
      native.output(['run', '-'], scenario),
      native.output(['run', '-', '--rule', 'distance=euclidean'], scenario),
    );
    assert.match(stdout, /The logs agree with --rule distance=euclidean/);
  });

  test('that fails, floods or prints nothing is told so', () => {
    const failing = against(`${runner} run {} 2>/dev/null; echo 'out of cheese' >&2; exit 3`);
    assert.equal(failing.status, 1);
    assert.match(failing.stdout, /Its log agrees\.\nIt ended with status 3\. It said: out of cheese/);
    assert.match(
      against(`${runner} run {} && yes "$(printf '%4000s')"`).stdout,
      /does not end\.\nIt was stopped after 4 MB/,
    );
    assert.match(
      native.refusal(['check', '--against', './no-such-program {}']),
      /no line such as.*status 127.*not found/,
    );
  });

  test("gets its file's name as an argument, whatever is in it", () => {
    const folder = dirname(scratchFile('check/a b $(touch made) \'"/kept', ''));
    const line = `cd "${dirname(duel)}" && TMPDIR=$(echo "$PWD"/a*) sandtable check --seeds 2 --against "${runner} run {}"`;
    const { status, stderr } = native.shell(line);
    assert.equal(status, 0, stderr);
    assert.ok(!existsSync(join(dirname(duel), 'made')));
    assert.deepEqual(readdirSync(folder), ['kept']);
  });

  for (const stop of ['its time limit', 'Ctrl+C']) {
    test(`is ended with all that it started, by ${stop}`, async () => {
      const note = scratchFile(`check/${stop}/sleeper`, '');
      const flags = ['--edition', 'late', '--timeout', stop === 'Ctrl+C' ? '100' : '1'];
      const child = spawn(
        native.command[0],
        ['check', '--against', `sleep 100 & echo $! > '${note}'; wait; : {}`, ...flags],
        {
          env: { ...process.env, TMPDIR: dirname(note) },
        },
      );
      const closed = once(child, 'close');
      while (readFileSync(note, 'utf8') === '') await setTimeout(10);
      if (stop === 'Ctrl+C') child.kill('SIGINT');
      assert.deepEqual(await closed, stop === 'Ctrl+C' ? [null, 'SIGINT'] : [2, null]);
      const sleeps = () => /\) [^Z]/.test(native.shell(`cat /proc/${readFileSync(note, 'utf8').trim()}/stat`).stdout);
      for (let tries = 0; tries < 100 && sleeps(); ++tries) await setTimeout(20);
      assert.ok(!sleeps());
      assert.deepEqual(readdirSync(dirname(note)), ['sleeper']);
    });
  }
});
