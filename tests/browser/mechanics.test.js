import assert from 'node:assert/strict';
import { test } from 'node:test';

import { open } from './harness.js';

const DUEL = `RULESET army
RULE counterattack full
DEFINE stat plating default=3
DEFINE ability melee from melee: damage target by 2d6 + strength - target plating
CREATE_MAP 8 8
CONTROL blue human
SPAWN soldier 1 1 1 team=blue
SPAWN soldier 2 2 1 team=red
`;

test("a stat of the scenario's own is shown and can be edited", async (t) => {
  const app = await open(t, { scenario: DUEL });
  await app.click([1, 1]);
  await app.sees('Plating');
  await app.click('tab.edit');
  await app.click([2, 1]);
  await app.fill('edit.unit.plating', '7');
  assert.deepEqual([(await app.unit(1)).plating, (await app.unit(2)).plating], [3, 7]);
});

test('the full counterattack is a switch among the rules', async (t) => {
  const app = await open(t, { scenario: DUEL });
  await app.click('tab.edit');
  await app.click('pane.rules');
  assert.equal(await app.has('edit.rule.counterattack'), false);
  await app.click('edit.rule.counterattack.full');
  assert.equal(await app.has('edit.rule.counterattack'), true);
  await app.click('edit.rule.counterattack.full');
  await app.click('pane.text');
  await app.sees('RULE counterattack full');
});
