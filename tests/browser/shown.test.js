// What the board, the cards and the notes show is what happens.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';

import { ARMY, OPEN_FIELD, SKIRMISH } from './battles.js';
import { open } from './harness.js';

const example = (name) => readFile(new URL(`../../assets/examples/${name}.txt`, import.meta.url), 'utf8');
const names = async (app, start) => Object.keys((await app.seen()).widgets).filter((name) => name.startsWith(start));

test('a squad is offered no cell and no target behind an enemy', async (t) => {
  const scenario = `${await example('16-flanking')}CONTROL blue human\nMOVE 2 4 4\nWAIT 2\nMOVE 2 7 4\nWAIT 2\n`;
  const app = await open(t, { scenario: `${scenario}SPAWN clubman 14 10 4 team=red\n` });
  await app.click('board.unit.2');
  const gold = await names(app, 'board.gold.');
  assert.ok(gold.includes('board.gold.9,4') && !gold.includes('board.gold.10,4'), gold.join(' '));
  const marked = await names(app, 'board.target.');
  assert.ok(marked.includes('board.target.12') && !marked.includes('board.target.14'), marked.join(' '));
  await app.click('order.move');
  await app.hover([10, 4]);
  await app.sees('An enemy would stop it at (9, 4).');
  await app.click([10, 4]);
  assert.equal((await app.unit(2)).x, 7);
});

test('a meteor draws its area and lists every casualty, your own first', async (t) => {
  const setup = (await example('10-splash')).replace(/^SCATTER.*$/m, 'CONTROL blue human\nSET 2 hp=20');
  const cells = ['4 4', '5 4', '6 4', '6 5', '5 6', '6 6'];
  const goblins = cells.map((cell, i) => `SPAWN goblin ${11 + i} ${cell} team=red\n`).join('');
  const app = await open(t, { scenario: setup + goblins });
  await app.click('board.unit.4');
  await app.click('order.use.meteor');
  await app.hover([5, 5]);
  assert.equal((await names(app, 'board.area.')).length, 9);
  const card = (await app.text()).split('USE 4 meteor 5 5')[1];
  assert.deepEqual(card.match(/^(Soldier|Goblin) \d+$/gm), ['Soldier 2', ...cells.map((_, i) => `Goblin ${11 + i}`)]);
  assert.match(card, /Soldier 2\ndies/);
  await app.click([5, 5]);
  assert.equal(await app.unit(2), undefined);
  assert.equal((await app.unit(16)).hp, 10);
});

test('an archer shoots the one that it said it would', async (t) => {
  const app = await open(t, { scenario: `${OPEN_FIELD}VERSION 1\nWAIT 6\n` });
  await app.click('roster.unit.12');
  await app.sees('Will shoot Vampire 23');
  await app.click('time.step');
  await app.sees('Hit Vampire 23');
});

test('a note’s CONTROL or RULE, typed after the end, starts the battle again with it', async (t) => {
  const app = await open(t, { scenario: `${await example('14-offline-defender')}FINISH\n` });
  await app.sees('Blue wins');
  await app.command('CONTROL red hold');
  await app.sees('starts again with this change');
  await app.press('End');
  await app.sees('Red wins');
  await app.click('roster.control.red');
  await app.click('roster.control.red.passive');
  await app.press('End');
  await app.sees('Blue wins');
  await app.api('load', `${await example('15-thousand-against-a-tank')}FINISH\n`);
  await app.command('RULE pierce_limit 12');
  await app.press('End');
  await app.sees('Blue wins');
});

test('the end card puts the winners first, with each team’s totals', async (t) => {
  const giant = 'SPAWN warrior 3 3 0 team=red hp=70 strength=45';
  const pair = 'SPAWN warrior 1 2 0 team=blue hp=100 strength=20\nSPAWN warrior 2 4 0 team=blue hp=100 strength=15';
  const app = await open(t, { scenario: `RULESET skirmish\nCREATE_MAP 6 2\n${pair}\n${giant}\nFINISH\n` });
  await app.sees('Blue wins');
  const [blue, red] = [/0\n(\d+)\n70\nBlue\n\d of 2 left/, /0\n70\n(\d+)\nRed\n0 of 1 left/];
  const table = (await app.text()).split('Dealt\n')[1];
  assert.equal(table.match(blue)[1], table.match(red)[1]);
  assert.deepEqual(table.match(/^(Blue|Red|Warrior \d)$/gm), ['Blue', 'Red', 'Warrior 1', 'Warrior 2', 'Warrior 3']);
});

test('on a phone a puzzle’s spell is in sight, and a lost puzzle can be tried again', async (t) => {
  const viewport = { width: 320, height: 568 };
  const app = await open(t, { phone: true, viewport, scenario: await example('19-puzzle-bite') });
  const { hash } = await app.api('state');
  await app.click('board.unit.3');
  assert.ok(await app.has('order.use.infect'));
  await app.api('exec', 'WAIT 100');
  await app.click('end.again');
  assert.equal((await app.api('state')).hash, hash);
  await app.rect('time.end_turn');
});

test('all of a wizard’s spells are in sight at 1280 × 800, and on the smallest phone', async (t) => {
  const app = await open(t, { viewport: { width: 1280, height: 800 }, scenario: ARMY });
  await app.click('board.unit.2');
  assert.equal((await names(app, 'order.use.')).length, 4);
  await app.page.setViewportSize({ width: 320, height: 568 });
  await app.rect('sheet.fold');
  assert.equal((await names(app, 'order.use.')).length, 4);
});

test('the log scrolls back to its first line, or says where the rest is', async (t) => {
  const endless = `${SKIRMISH}SET 1 hp=900000\nSET 2 hp=900000\nSET 3 hp=900000\n`;
  const app = await open(t, { scenario: `${endless}WAIT 250\n` });
  const scrollUp = async () => {
    await app.hover('log');
    await app.page.mouse.wheel(0, -1_000_000);
    await app.settle();
  };
  await app.until(async () => (await app.has('log.earlier')) || scrollUp());
  await app.click('log.earlier');
  await app.until(async () => /CREATE_MAP 10 6/.test(await app.text()) || scrollUp());
  assert.ok(!(await app.has('log.earlier')));

  await app.api('load', `${endless}WAIT 4000\n`);
  await app.until(async () => {
    await scrollUp();
    if (await app.has('log.earlier')) await app.click('log.earlier');
    return app.has('log.export');
  });
  await app.sees('For earlier lines, go back in time.');
});
