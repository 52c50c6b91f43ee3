// A game that is played by hand holds the computer's moves.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { native } from '../runner/runner.js';
import { ARMY } from './battles.js';
import { open } from './harness.js';
import { scenarioIn } from './links.js';

const AGAINST_GREEDY = ARMY.replace('red passive', 'red greedy');

/** Attacks, ends the turn, waits for the answer, and gives the moves in the link. */
async function playARound(app) {
  await app.command('ATTACK 1 3');
  await app.click('time.end_turn');
  await app.sees('2 of 2 can act');
  return scenarioIn(await app.api('link')).split(AGAINST_GREEDY)[1];
}

test("the computer's answer is in the link, and undo takes it out again", async (t) => {
  const app = await open(t, { scenario: AGAINST_GREEDY });
  assert.match(await playARound(app), /^ATTACK 1 3\nWAIT 1\nTURN greedy: 3 .*; 4 .*\n$/);
  assert.doesNotMatch(await app.text(), /TURN greedy/);
  const withNoController = scenarioIn(await app.api('link')).replace('red greedy', 'red passive');
  assert.equal(native.state(withNoController, '--ticks', '0').hash, (await app.api('state')).hash);
  await app.press('Control+z');
  assert.match(scenarioIn(await app.api('link')), /ATTACK 1 3\n$/);
});

test('format 1 goes on working them out', async (t) => {
  const app = await open(t, { scenario: `VERSION 1\n${AGAINST_GREEDY}` });
  assert.equal(await playARound(app), 'ATTACK 1 3\nWAIT 2\n');
});
