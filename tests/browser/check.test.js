import assert from 'node:assert/strict';
import { test } from 'node:test';

import { native } from '../runner/runner.js';
import { open } from './harness.js';

const ARCHERY = `CREATE_MAP 9 9
SPAWN_ARCHER 2 0 0 9 3 1 3
SPAWN_WARRIOR 5 2 2 3 2
SPAWN_WARRIOR 3 0 3 2 2
SPAWN_WARRIOR 4 3 2 9 1
MARCH 4 0 0
`;

test('a pasted log is checked against the open battle, which it leaves alone', async (t) => {
  const app = await open(t, { scenario: ARCHERY });
  const own = await app.api('link');
  await app.paste(native.output(['run', '-', '--rule', 'dead_act=off'], ARCHERY));
  await app.sees(/The dead still act[^]*By the rules[^]*In your log[^]*agree with --rule dead_act=off/);
  await app.click('check.switch');
  await app.sees(/The logs agree: \d+ events/);
  await app.click('check.close');
  assert.equal(await app.api('link'), own);
});

test('a log in a file opens at its first difference, and one of another battle is told so', async (t) => {
  const app = await open(t, { scenario: ARCHERY });
  const drop = async (text) => {
    const dataTransfer = await app.page.evaluateHandle((content) => {
      const data = new DataTransfer();
      data.items.add(new File([content], 'out.log'));
      return data;
    }, text);
    await app.page.dispatchEvent('canvas', 'drop', { dataTransfer });
  };
  await drop('[1] MAP_CREATED width=5 height=5\n');
  await app.sees("Open the log's scenario first");
  await drop(native.output(['run', '-'], ARCHERY).replace('[3]', '[4]'));
  await app.sees('yours logs that in tick 4');
  await app.click('check.open');
  assert.equal((await app.api('state')).tick, 2);
});
