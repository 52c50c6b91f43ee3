// No link can hang the page or take its unsaved work.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { ARMY, SQUADS } from './battles.js';
import { open } from './harness.js';
import { linkTo } from './links.js';
import { stored, textsIn } from './saved.js';

// After the error, the search for others deals each scatter from a list of all the free cells.
const ENDLESS_SETUP = `RULESET skirmish
CREATE_MAP 2000 1000
REMOVE 1
SCATTER warrior 1550000 0 0 1999 999 team=blue
${'SCATTER warrior 1 0 0 1999 999 team=red\n'.repeat(60_000)}`;

// A thousand million ticks.
const ENDLESS_FIGHT = `RULESET skirmish
RULE tick_limit 1000000000
CREATE_MAP 9 9
SPAWN warrior 1 0 0 hp=1000000000 strength=1
SPAWN warrior 2 1 0 hp=1000000000 strength=1
FINISH
`;

const blockStorage = () => Object.defineProperty(window, 'localStorage', { get: () => null });

const follow = (app, scenario) => app.page.evaluate((hash) => void (location.hash = hash), linkTo(scenario));

/** Starts a call of `window.sandtable`, and returns a function that waits for 'resolved' or the error's message. */
async function begin(app, name, ...args) {
  const start = (call) => ({
    outcome: window.sandtable[call.name](...call.args).then(
      () => 'resolved',
      (error) => error.message,
    ),
  });
  const pending = await app.page.evaluateHandle(start, { name, args });
  return () => pending.evaluate(({ outcome }) => outcome);
}

test('a link that is slow to open can be cancelled, and leaves the unsaved battle as it was', async (t) => {
  const app = await open(t, { before: blockStorage, scenario: ARMY });
  await app.api('exec', 'ATTACK 1 3');
  const state = await app.api('state');
  await follow(app, ENDLESS_SETUP);
  await app.click('opening.cancel');
  assert.deepEqual(await app.api('state'), state);
  assert.equal(new URL(app.page.url()).hash, '', 'a reload does not start it again');

  const outcome = await begin(app, 'load', ENDLESS_SETUP);
  await app.sees('Opening the battle');
  await app.press('Escape');
  assert.equal(await outcome(), 'cancelled');
  await app.click('top.undo');
  assert.equal((await app.unit(3)).hp, 100);
});

test('a first visit that cancels its link gets an example', async (t) => {
  const app = await open(t, { link: linkTo(ENDLESS_SETUP), starts: false });
  await app.page.locator('#curtain').waitFor({ state: 'hidden' });
  await app.click('opening.cancel');
  const { units } = await app.api('state');
  assert.ok(units.length > 1 && units.length < 1000);
});

test('out of memory, a link leaves the open battle open, and a command offers its text', async (t) => {
  const app = await open(t, { scenario: ARMY });
  const state = await app.api('state');
  await app.page.evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError('no more');
    };
  });
  await follow(app, ENDLESS_SETUP);
  await app.sees('could not open that battle');
  assert.deepEqual(await app.api('state'), state);
  await app.click('toast.0.close');

  const empty = 'RULESET skirmish\nCREATE_MAP 1000 1000\n';
  await app.api('load', empty);
  await assert.rejects(app.api('exec', 'SCATTER warrior 700000 0 0 999 999'), /out of memory/);
  assert.ok(String((await app.download('toast.0.action')).bytes).startsWith(`VERSION 2\n${empty}`));
});

test('a replay without end can be cancelled, and typing that a link replaces is kept', async (t) => {
  const app = await open(t, { scenario: SQUADS });
  await app.click('tab.edit');
  await app.click('pane.text');
  await app.click('edit.text');
  await app.press('Control+End');
  await app.type('SPAWN club');
  await app.rect('edit.text.revert');
  await app.click('tab.play');
  await follow(app, ENDLESS_FIGHT);
  assert.ok(textsIn(await stored(app)).includes(`VERSION 2\n${SQUADS}SPAWN club`));
  await app.click('time.cancel');
  const { outcome, tick } = await app.api('state');
  assert.ok(outcome === 'unfinished' && tick > 1);
});

test('sandtable.log() can be cancelled', async (t) => {
  const app = await open(t, { scenario: ARMY });
  await app.idle();
  // With the clock running fast, no slice of work has time to begin.
  await app.page.evaluate(() => {
    let skipped = 0;
    performance.now = () => Performance.prototype.now.call(performance) + (skipped += 20);
  });
  const outcome = await begin(app, 'log');
  await app.click('time.cancel');
  assert.equal(await outcome(), 'cancelled');
});
