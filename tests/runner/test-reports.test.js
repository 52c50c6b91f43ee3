// `sandtable test` in a project's CI.
import assert from 'node:assert/strict';
import { dirname } from 'node:path';
import { test } from 'node:test';

import { native, RUNNERS, scratchFile } from './runner.js';

const DUEL = 'RULESET army\nCREATE_MAP 2 1\nSPAWN soldier 1 0 0 team=red\nSPAWN soldier 2 1 0 team=blue\n';
const folder = dirname(scratchFile('suite/a-good.txt', `${DUEL}EXPECT 1 hp=100\nEXPECT 2 x=1\n`));
scratchFile('suite/b <&"> # TODO.txt', `${DUEL}EXPECT 1 dead\n`);
scratchFile('suite/c-Broken.txt', `${DUEL}WAIT <soon>\n`);

for (const runner of RUNNERS) {
  test(`${runner.name}: TAP`, () => {
    const { status, stdout } = runner.call(['test', folder, '--format', 'tap']);
    assert.equal(status, 2);
    const lines = stdout.replaceAll(`${folder}/`, '').split('\n');
    assert.deepEqual(
      lines.filter((line) => !line.startsWith('# ')),
      ['TAP version 13', '1..3', 'ok 1 - a-good.txt', 'not ok 2 - b <&"> \\# TODO.txt', 'not ok 3 - c-Broken.txt', ''],
    );
    assert.match(lines.at(-2), /^# c-Broken\.txt:5:6: error: /);
  });
}

test('JUnit XML, as a parser reads it', () => {
  const reader = `import sys, json, xml.etree.ElementTree as xml
suite = xml.parse(sys.stdin).find("testsuite")
print(json.dumps([suite.attrib, [[case.get("name"), [[why.tag, why.text] for why in case]] for case in suite]]))`;
  const { stdout } = native.shell(`sandtable test ${folder} --format junit | python3 -c '${reader}'`);
  const [{ tests, failures, errors }, [good, wrong, broken]] = JSON.parse(stdout.replaceAll(`${folder}/`, ''));
  assert.deepEqual([tests, failures, errors], ['3', '1', '1']);
  assert.deepEqual(good, ['a-good.txt', []]);
  assert.deepEqual([wrong[0], wrong[1][0][0], broken[1][0][0]], ['b <&"> # TODO.txt', 'failure', 'error']);
  assert.match(broken[1][0][1], /^c-Broken\.txt:5:6: error: .*"<soon>"$/);
});

test('--filter picks files by name, and must leave some', () => {
  assert.match(native.output(['test', folder, '--filter', 'A-GOOD']), /^1 file: 1 passed/m);
  assert.match(native.call(['test', '--filter', 'a-good', '--filter', 'c-broken', folder]).stdout, /^2 files: 1 pass/m);
  assert.match(native.refusal(['test', folder, '--filter', 'no such name']), /--filter leaves no file/);
});

test('any number of jobs gives the same report', () => {
  const report = (jobs) => native.call(['test', 'tests/cases/bad', 'tests/cases/squads', folder, '--jobs', jobs]);
  const alone = report('1');
  assert.match(alone.stdout, /^\d\d files: /m);
  for (const jobs of ['3', '64']) assert.deepEqual(report(jobs), alone);
});
