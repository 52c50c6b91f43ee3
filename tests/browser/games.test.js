import assert from 'node:assert/strict';
import { test } from 'node:test';

import { MISSIONS } from '../runner/campaign.js';
import { Driver } from './driver.js';
import { open, site } from './harness.js';
import { scenarioIn } from './links.js';
import { play } from './missions.js';

const side = async (app, team) => (await app.api('state')).units.filter((unit) => unit.team === team);

test('a mission is lost, tried again and won; the win is kept, seen by another tab and sent as a link', async (t) => {
  const app = await open(t);
  const other = new Driver(await app.page.context().newPage(), false);
  await other.goto(site.url);
  await other.click('top.campaign');
  await other.sees(`0 of ${MISSIONS.length} won`);

  await app.page.bringToFront();
  for (const name of ['overview.campaign', 'campaign.go']) await app.click(name);
  await app.sees(/Reach the flag in four rounds/);
  assert.doesNotMatch(await app.text(), /Tip: /);
  await app.api('exec', 'WAIT 8');
  await app.click('end.again');
  await app.sees('Tip: ');
  await play(app, MISSIONS[0].solution);
  await app.click('end.share');
  const link = await app.clipboard();
  await app.click('end.next');
  await app.sees('Two on one');
  await app.reload();
  await app.click('mission.all');
  await app.sees(/1 of \d+ won[^]*Won in 4 rounds/);
  await other.page.bringToFront();
  await other.sees(/1 of \d+ won/);

  const friend = await open(t, { link, phone: true });
  await friend.sees('After 4 rounds: blue has a unit on the flag.');
  await friend.click('end.again');
  for (const name of ['top.menu', 'top.menu.campaign']) await friend.click(name);
  await friend.sees(/0 of \d+ won/);
});

test('wins are exported even with no saved battle, and importing keeps the better of each', async (t) => {
  const app = await open(t);
  const keep = (wins) => {
    localStorage.clear();
    for (const [name, value] of Object.entries(wins))
      localStorage.setItem(`sandtable.setting.mission.${name}`, JSON.stringify({ version: 1, value }));
    dispatchEvent(new StorageEvent('storage'));
  };
  const bring = async (file) => {
    const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.click('gallery.import')]);
    await chooser.setFiles({
      name: 'all.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(file)),
    });
  };
  const exported = async () => JSON.parse((await app.download('gallery.export')).bytes);
  await app.page.evaluate(keep, { beacon: '4', bridge: '7', moon: '5' });
  await app.click('top.saved');
  const file = await exported();
  assert.deepEqual(file.missions, { beacon: 4, bridge: 7, moon: 5 });

  await app.page.evaluate(keep, { beacon: '3', bridge: '9', envoy: '6' });
  await bring({ ...file, missions: undefined });
  await app.sees('Battles added: 0.');
  await bring({ ...file, missions: { ...file.missions, envoy: 0, circle: '2', knives: -1 } });
  await app.sees('Campaign wins added or bettered: 2.');
  assert.deepEqual((await exported()).missions, { beacon: 3, bridge: 7, envoy: 6, moon: 5 });
  await app.press('Escape');
  await app.click('top.campaign');
  await app.sees(`4 of ${MISSIONS.length} won`);
});

test('a quick battle sells an army within the budget, and a friend gets the same challenge without it', async (t) => {
  const app = await open(t);
  for (const name of ['overview.quick', 'quick.opponent.normal']) await app.click(name);
  await app.fill('quick.seed', '42');
  for (const name of ['quick.ware.soldier', 'quick.ware.archer', 'quick.ware.archer', 'quick.ware.archer.less'])
    await app.click(name);
  await app.click('quick.share');
  const link = await app.clipboard();
  await app.click('quick.fight');
  assert.deepEqual(
    (await side(app, 'blue')).map(({ type }) => type),
    ['soldier', 'archer'],
  );
  await app.sees(/2 of 2 can act/);
  assert.match(scenarioIn(link), /^SEED 42$[^]*^CONTROL red tactician$/m);

  const friend = await open(t, { link, phone: true });
  assert.deepEqual(await side(friend, 'blue'), []);
  await friend.sees(/(\d+) of \1 left to spend/);
  for (const name of ['quick.pick', 'quick.fight']) await friend.click(name);
  assert.deepEqual(await side(friend, 'red'), await side(app, 'red'));
  assert.ok((await side(friend, 'blue')).length > 0);
});
