// No slip of the hand gives an order to the enemy, or plays or passes a human's turn.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { ARMY } from './battles.js';
import { open } from './harness.js';
import { scenarioIn } from './links.js';

const HOT_SEAT = ARMY.replace('red passive', 'red human');
const lastLine = async (app) =>
  scenarioIn(await app.api('link'))
    .trim()
    .split('\n')
    .at(-1);

test('a right click orders no unit of the team that is waiting', async (t) => {
  const app = await open(t, { scenario: HOT_SEAT });
  await app.click('roster.unit.3');
  await app.click([8, 0], { button: 'right' });
  await app.sees(/It is the turn of blue/i);
  assert.match(await lastLine(app), /^SPAWN/);
  await app.click('roster.unit.2');
  await app.click([8, 0], { button: 'right' });
  assert.equal(await lastLine(app), 'MARCH 2 8 0');
});

test('a double click on End turn ends one turn', async (t) => {
  const app = await open(t, { scenario: HOT_SEAT });
  const { x, y } = await app.point('time.end_turn');
  await app.page.mouse.dblclick(x, y, { delay: 40 });
  await app.settle();
  await app.rect('time.end_turn');
  assert.equal((await app.api('state')).tick, 2);
  await app.sees('Red’s turn');
  await app.click('time.end_turn');
  await app.sees('Blue’s turn');
});

test('neither End nor a tick on takes a human’s turn, and End stops at the next one', async (t) => {
  const app = await open(t, { scenario: ARMY.replace('red passive', 'red greedy') });
  const { hash } = await app.api('state');
  await app.press('End', '.', 'Space');
  await app.click('time.step');
  await app.click('time.end');
  await app.sees('This turn is yours');
  assert.equal((await app.api('state')).hash, hash);

  await app.api('exec', 'WAIT 1');
  await app.press('End');
  await app.rect('time.end_turn');
  const { tick, outcome } = await app.api('state');
  assert.deepEqual([tick, outcome], [3, 'unfinished']);
});
