// The acceptance cases, in both builds.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, test } from 'node:test';

import { filesIn, ROOT, RUNNERS } from './runner.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

// What the first comment of each bad file asks of its message.
const COMPLAINTS = {
  'extra-number': /too many/,
  fraction: /whole number.*"2\.5"/,
  'map-too-big': /limit.*4096/,
  'march-of-nobody': /no unit 2/,
  'missing-number': /strength is missing/,
  'negative-hp': /hp must be at least 1.*"-5"/,
  'no-map': /CREATE_MAP.*first/,
  'number-too-big': /limit.*1000000000/,
  'repeated-id': /line 3/,
  'scatter-overflow': /10 .* 9 /,
  'second-map': /line 2/,
  'spawn-off-map': /5 ?(×|by) ?5/,
  'taken-cell': /unit 1/,
  'unknown-command': /did you mean SPAWN_WARRIOR/,
  'unknown-parameter': /\$n/,
  'unknown-rule': /did you mean counterattack/,
  'unknown-stat': /did you mean strength/,
  'unknown-type': /did you mean vampire/,
  'zero-defence': /at least 1/,
};

for (const runner of RUNNERS) {
  describe(runner.name, () => {
    for (const file of filesIn('tests/cases/classic', '.txt')) {
      test(`${file} gives its log, directly and through its link`, () => {
        const log = read(file.replace(/txt$/, 'log'));
        assert.equal(runner.output(['run', file]), log);
        const { status, stdout, stderr } = runner.call(['run', runner.output(['link', file]).trim()]);
        assert.deepEqual({ status, stdout }, { status: 0, stdout: log });
        assert.doesNotMatch(stderr, /warning/, 'the link states what was guessed');
      });
    }

    for (const file of filesIn('tests/cases/bad', '.txt')) {
      test(`${file} is refused`, () => {
        const [, line] = read(file).match(/^\/\/ line (\d+):/);
        const errors = runner.refusal(['run', file]).match(/^.*error.*$/gm);
        assert.equal(errors.length, 1, errors.join('\n'));
        const [, place, message] = errors[0].match(/^(.*):\d+: error: (.*)$/);
        assert.equal(place, `${file}:${line}`);
        assert.match(message, COMPLAINTS[basename(file, '.txt')]);
      });
    }

    for (const folder of ['skirmish', 'army', 'squads', 'mechanics', 'world'].map((name) => `tests/cases/${name}`)) {
      test(`${folder} meets its expectations`, () => {
        const count = filesIn(folder, '.txt').length;
        assert.match(runner.output(['test', folder]), new RegExp(`^${count} files: ${count} passed, 0 failed$`, 'm'));
      });
    }
  });
}
