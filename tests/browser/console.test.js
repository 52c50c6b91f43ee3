import assert from 'node:assert/strict';
import { test } from 'node:test';

import { ARMY, SKIRMISH } from './battles.js';
import { open } from './harness.js';

test('the console completes, remembers, helps and points at errors', async (t) => {
  const app = await open(t, { scenario: ARMY });
  await app.press('t');
  await app.type('use 1 inf');
  await app.sees(/\nect/);
  await app.press('Tab');
  await app.type('3\n');
  assert.equal((await app.unit(3)).type, 'vampire');

  await app.type('SPAWN solder 9 0 0\n');
  await app.sees(/SPAWN solder 9 0 0\n.*soldier/);
  await app.press('ArrowUp', 'ArrowUp');
  await app.sees(/^use 1 infect 3$/m);
  await app.press('ArrowDown', 'ArrowDown');
  await app.type('undo\n');
  assert.equal((await app.unit(3)).type, 'soldier');

  await app.paste('SPAWN rogue 7 0 0 team=blue\r\nSPAWN rogue 8 0 1 team=blue\r\n');
  await app.paste('REMOVE 8');
  await app.press('Enter');
  assert.deepEqual([(await app.unit(7)).type, await app.unit(8)], ['rogue', undefined]);

  await app.type('catalog vampire\n');
  await app.click('help.copy');
  await app.sees('Copied');
  assert.match(await app.clipboard(), /DEFINE unit vampire/);
  await app.click('console.input');
  await app.type('help\n');
  await app.sees('CREATE_MAP');
});

test('the log reads as sentences, filters by unit, and leads to a blow', async (t) => {
  const app = await open(t, { scenario: `${ARMY}MOVE 2 2 6\nATTACK 1 3\nWAIT 2\n` });
  await app.drag('edge.console', { x: 700, y: 600 });
  assert.match(await app.text(), /MOVE 2 2 6\nWizard 2 .*\(2, 6\)[^]*ATTACK 1 3\nVampire 1 .*Soldier 3.* 20/);
  await app.click('roster.unit.3');
  await app.click('console.filter');
  assert.doesNotMatch(await app.text(), /^Wizard 2 /m);
  await app.click('log.0');
  await app.sees(/Tick 2\n[^]*Counterattack/);
  await app.sees('in the past');
});

test('text comes through an IME, and names stay text', async (t) => {
  const app = await open(t, { scenario: SKIRMISH });
  await app.click('console.input');
  await app.type('TITLE %s%n ###<b>');
  const ime = await app.page.context().newCDPSession(app.page);
  await ime.send('Input.imeSetComposition', { text: 'boj', selectionStart: 3, selectionEnd: 3 });
  await ime.send('Input.insertText', { text: 'бой' });
  await app.press('Enter');
  await app.sees(/^%s%n ###<b>бой$/m);
  assert.equal(await app.page.title(), '%s%n ###<b>бой · Sandtable');
});

test('window.sandtable runs calls in order, and rejects with the reason', async (t) => {
  const app = await open(t);
  const state = await app.page.evaluate((scenario) => {
    window.sandtable.load(scenario);
    window.sandtable.exec('FINISH');
    return window.sandtable.state();
  }, SKIRMISH);
  assert.deepEqual([state.outcome, state.winner], ['victory', 'blue']);
  assert.match(await app.api('log'), /^\[1\] MAP_CREATED width=10 height=6 \n[^]*UNIT_DIED unitId=3 \n/);
  await assert.rejects(app.api('exec', 'MARCH 77 0 0'), /77/);
  await assert.rejects(app.api('load', 'RULESET army\nCRATE_MAP 1 1\n'), /Line 2: .*CREATE_MAP/);
  await assert.rejects(app.api('exec', 5), /takes a string/);
  assert.deepEqual(await app.api('state'), state);
});
