import assert from 'node:assert/strict';
import { test } from 'node:test';

import { ARMY, SKIRMISH, SQUADS } from './battles.js';
import { open } from './harness.js';
import { scenarioIn } from './links.js';

const movesOf = async (app, start) => scenarioIn(await app.api('link')).split(start)[1];
const announced = (app) => app.page.locator('#announcements').textContent();

test('hovering shows the exchange that a click then makes', async (t) => {
  const app = await open(t, { scenario: ARMY });
  await app.sees('2 of 2 can act');
  await app.click([3, 3]);
  await app.hover([4, 3]);
  assert.match(
    await app.text(),
    /Attack Soldier 3\nATTACK 1 3\n100 → 80\n−20[^]*50 → 60\n\+10\nDrain[^]*60 → 50\n−10\nCounterattack/,
  );
  await app.click([4, 3]);
  assert.deepEqual([(await app.unit(3)).hp, (await app.unit(1)).hp], [80, 50]);
  await app.sees('1 of 2 can act');

  // Out of range, so the wizard walks first.
  await app.command('SET 4 x=7');
  await app.click('roster.unit.2');
  await app.click('order.use.fireball');
  await app.hover([7, 6]);
  await app.sees('dies');
  await app.click([7, 6]);
  assert.equal(await app.unit(4), undefined);
  await app.click('time.end_turn');
  await app.sees('2 of 2 can act');
  assert.match(await movesOf(app, ARMY), /^ATTACK 1 3\nSET 4 x=7\nMOVE 2 4 5\nUSE 2 fireball 4\nWAIT 2\n$/);
});

test('with chance the preview gives the range and the odds, and a refusal gives its reason', async (t) => {
  const app = await open(t, { scenario: `${ARMY}RULE damage_spread 50\nSET 3 hp=20\nSET 4 x=9 y=0\n` });
  await app.click([3, 3]);
  await app.hover([4, 3]);
  assert.match(await app.text(), /−10…30[^]*dies \d+%/);
  await app.click([2, 5]);
  await app.press('1');
  await app.hover([9, 0]);
  await app.sees(/reaches 3 cells/);
});

test('a battle can be played by keyboard alone, on a Russian layout too', async (t) => {
  const app = await open(t, { scenario: ARMY });
  await app.press('n', 'ArrowRight');
  assert.match(await announced(app), /Vampire 1, Blue, at \(3, 3\), 50 HP.*Attack Soldier 3/);
  await app.press('Enter', 'n', 'ArrowDown', 'Enter');
  const keys = await app.page.context().newCDPSession(app.page);
  for (const type of ['keyDown', 'keyUp']) await keys.send('Input.dispatchKeyEvent', { type, key: 'у', code: 'KeyE' });
  await app.sees('2 of 2 can act');
  assert.equal(await movesOf(app, ARMY), 'ATTACK 1 3\nMOVE 2 2 6\nWAIT 2\n');

  await app.rect('time.end_turn');
  await app.press('h');
  await app.rect('order.confirm');
  await app.press('Enter');
  assert.match(await movesOf(app, ARMY), /WAIT 2\n(MOVE|ATTACK|USE) /);

  await app.press('Tab');
  await app.until(async () => (await announced(app)).endsWith('Share') || app.press('Tab'));
  await app.press('Enter');
  await app.sees('Link copied');
  await app.press('Escape', '?');
  await app.sees('Next unit that can act');
});

test('a team played by hand becomes human, and the list of teams hands it back', async (t) => {
  const start = ARMY.replace('CONTROL blue human\n', '');
  const app = await open(t, { scenario: start });
  await app.click([2, 5]);
  await app.click([2, 6]);
  assert.equal(await movesOf(app, start), 'CONTROL blue human\nMOVE 2 2 6\n');
  await app.click('roster.control.blue');
  await app.click('roster.control.blue.greedy');
  await app.click('time.end');
  await app.sees('Blue wins');
  assert.match(
    await app.text(),
    /Healed\nTaken\nDealt\n\d+\n\d+\n\d+\nBlue\n2 of 2 left\n[^]*Red\n0 of 2 left\n\d+\n\d+\n\d+\n(Vampire 1|Wizard 2)/,
  );
});

test('squads show their strikes in numbers, and each of several in a cell can be picked', async (t) => {
  const app = await open(t, { scenario: SQUADS });
  await app.click([1, 1]);
  await app.hover([2, 1]);
  await app.sees('10 × 2 blows × 1 = 20 damage; 20 ÷ 4 front defence = 5 dead');
  await app.click([2, 1]);
  assert.deepEqual([(await app.unit(2)).count, (await app.unit(1)).count], [5, 7]);
  await app.click([2.22, 1.2]);
  await app.sees(/#2\nClubman/);
  await app.press('e');
  await app.rect('time.end_turn');
  await app.click([1.78, 0.8]);
  await app.sees(/#1\nClubman/);
  await app.click('order.face.n');
  assert.equal((await app.unit(1)).facing, 'n');
});

test('the timeline, a past blow, undo and redo travel in time', async (t) => {
  const app = await open(t, { scenario: `${SKIRMISH}FINISH\n` });
  const end = await app.api('state');
  await app.click('end.close');
  const { x, y, width } = await app.rect('timeline');
  await app.drag({ x: x + width - 2, y: y + 10 }, { x: x + 2, y: y + 10 });
  assert.equal((await app.api('state')).tick, 1);
  await app.click('time.step');
  await app.click('roster.unit.1');
  await app.click([0, 0], { button: 'right' });
  assert.equal(await movesOf(app, SKIRMISH), 'WAIT 1\nMARCH 1 0 0\n', 'acting in the past drops the later moves');
  await app.click('top.undo');
  await app.press('End');
  assert.equal((await app.api('state')).hash, end.hash);
  await app.press('Control+y');
  assert.match(await movesOf(app, SKIRMISH), /MARCH/);
  await app.press('Control+z', 'End');

  await app.click('roster.unit.1');
  await app.scrollTo('inspector', 'history.1');
  await app.click('history.1');
  await app.click('blow.link');
  await app.sees('Link copied');
  const { tick } = await app.api('state');
  assert.ok(tick > 1 && tick <= end.tick);
  await app.sees(/strength \d+/);
  assert.match(await app.clipboard(), new RegExp(`&tick=${tick}&after=\\d+&blow=\\d+&unit=\\d$`));
});

test('a replay stops at the first move that is now refused', async (t) => {
  const app = await open(t);
  await app.paste(`VERSION 2\n${ARMY}MOVE 2 2 6\nATTACK 1 4\nWAIT 1\n`);
  await app.sees('Line 12: the replay stops at this move');
  assert.equal((await app.unit(2)).y, 6);
});

test('long work can be cancelled', async (t) => {
  const crowd = 'RULESET skirmish\nCREATE_MAP 4000 500\nSCATTER warrior 20000 0 0 99 499 team=a order=advance\n';
  const app = await open(t, { scenario: `${crowd}SCATTER warrior 20000 3900 0 3999 499 team=b order=advance\n` });
  await app.click('time.end');
  await app.click('time.cancel');
  const { outcome, tick } = await app.api('state');
  assert.equal(outcome, 'unfinished');
  assert.match(scenarioIn(await app.api('link')), new RegExp(`advance\n${tick > 1 ? `WAIT ${tick - 1}\n` : ''}$`));
});
