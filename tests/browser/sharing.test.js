import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';

import { ARMY, SKIRMISH } from './battles.js';
import { open, site } from './harness.js';
import { linkTo, scenarioIn } from './links.js';

async function share(app) {
  await app.click('top.share');
  await app.sees('Link copied');
  return app.clipboard();
}

async function visit(app, link) {
  await app.page.goto(site.url + link.slice(link.indexOf('#')));
  await app.settle();
}

test('a stranger selects a unit, types a command, plays to the end and shares it', async (t) => {
  const app = await open(t, { reducedMotion: 'no-preference' });
  assert.ok((await app.api('state')).units.length > 1, 'the page opens on an example');
  await app.paste(SKIRMISH);
  await app.click([0, 2]);
  assert.match(await app.text(), /Warrior\n[^]*NEXT\n.*Warrior 3[^]*Order\nadvance on the enemy/);
  await app.command('SPAWN vampire 9 9 5 team=red hp=10 order=advance');
  assert.equal((await app.unit(9)).type, 'vampire');
  await app.click('time.speed');
  await app.click('time.speed.16');
  await app.click('time.main');
  await app.sees('Blue wins');

  const link = await share(app);
  assert.ok(link.startsWith(`${site.url}#v2.`));
  await app.sees('points at localhost');
  assert.match(scenarioIn(link), /order=advance\n(WAIT \d+\n)?FINISH\n$/);
  const friend = await open(t, { link });
  assert.deepEqual(await friend.api('state'), await app.api('state'));
  assert.equal(await friend.api('log'), await app.api('log'));
});

test('a link loads into an open tab, and a cut one leaves the page working', async (t) => {
  const link = linkTo(`${SKIRMISH}WAIT 6\n`);
  const app = await open(t, { link: link.slice(0, -20) });
  await app.sees(/link.*(cut|damaged)/);
  assert.ok((await app.api('state')).units.length > 1);
  await app.click('toast.0.close');

  await visit(app, `${link}&tick=3&unit=2`);
  assert.equal((await app.api('state')).tick, 3);
  assert.match(await app.text(), /#2\nArcher/);
  assert.match(await app.api('link'), /&tick=3/);
  await app.click('time.end');
  assert.equal((await app.api('state')).tick, 7, 'the later moves are kept');

  await app.paste(linkTo(ARMY));
  await app.sees('Night watch');
});

test('Share uses the public address, and offers a file for a link too long for a chat', async (t) => {
  const scenario = `${SKIRMISH}// ${randomBytes(2000).toString('hex')}\n`;
  const app = await open(t, { scenario });
  await app.page.evaluate(() => {
    document.querySelector('meta[name=sandtable-public-url]').content = 'https://example.org/table/';
  });
  assert.ok((await share(app)).startsWith('https://example.org/table/#v2.'));
  await app.sees('chat apps may cut it');
  assert.doesNotMatch(await app.text(), /localhost/);
  assert.equal(String((await app.download('toast.1.action')).bytes), `VERSION 2\n${scenario}`);

  await app.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('denied'));
    document.execCommand = () => false;
  });
  await app.click('top.share');
  await app.sees(/Copy it from here.\nhttps:\/\/example.org/);
});

test('two people play three exchanges by link, and a changed past is named', async (t) => {
  const start = ARMY.replace('CONTROL red passive', 'CONTROL red human');
  const blue = await open(t, { link: linkTo(start) });
  const red = await open(t);
  let link;
  for (let exchange = 0; exchange < 3; exchange++) {
    for (const [player, other, from, to, next] of [
      [blue, red, [3, 3], [4, 3], 'Red'],
      [red, blue, [5 + exchange, 6], [6 + exchange, 6], 'Blue'],
    ]) {
      await player.click(from);
      await player.click(to);
      await player.press('e');
      link = await player.api('link');
      await visit(other, link);
      if (exchange > 0 || other === blue) await other.sees('continues your saved game');
      await other.rect('time.end_turn');
      await other.sees(`${next}’s turn`);
      assert.equal((await other.api('state')).hash, (await player.api('state')).hash);
    }
  }
  assert.equal((await blue.unit(3)).hp, 40);

  await visit(red, linkTo(scenarioIn(link).replace('MOVE 4 6 6', 'MOVE 4 6 5')));
  await red.sees('Its line 13 is “MOVE 4 6 5”, where yours has “MOVE 4 6 6”');
  await visit(red, `${linkTo(scenarioIn(link).replace('hp=50', 'hp=99'))}&tick=7`);
  await red.sees('differs from your saved game in the past. Its line 7 is “SPAWN vampire 1 3 3 team=blue hp=99');
  await visit(red, linkTo(`${scenarioIn(link)}SET 1 hp=99\n`));
  await red.sees('but also changes the battle');
  await visit(red, linkTo(`${start}MOVE 2 2 6\nWAIT 1\n`));
  await red.sees('another game from the set-up');
});

test("the link to a game that was played by hand holds the computer's turns", async (t) => {
  const app = await open(t, { scenario: `VERSION 2\n${ARMY.replace('passive', 'greedy')}MOVE 2 2 6\nWAIT 2\n` });
  const [link, state] = [await app.api('link'), await app.api('state')];
  assert.match(scenarioIn(link), /MOVE 2 2 6\n.*\nTURN greedy: /);
  await app.api('load', link);
  assert.deepEqual(await app.api('state'), state);
});

test('a link from within a past turn opens at that blow and holds the rest, and Edit exports the whole log', async (t) => {
  const app = await open(t, { scenario: `${ARMY}ATTACK 1 3\nMOVE 2 2 6\nWAIT 1\n` });
  const [whole, log] = [await app.api('state'), await app.api('log')];
  await app.click('tab.edit');
  await app.click('top.menu');
  assert.equal(String((await app.download('top.menu.log')).bytes), log);
  await app.click('tab.play');

  const lines = Object.keys((await app.seen()).widgets).filter((name) => /^log\.\d+$/.test(name));
  for (const line of lines) if (!(await app.has('blow.link'))) await app.click(line);
  const card = async () => /Tick 2\n(.*\n){4}/.exec((await app.text()).split('Copy a link to it')[0].slice(-300))?.[0];
  const [shown, explained] = [await app.api('state'), await card()];
  assert.notEqual(shown.hash, whole.hash);
  await app.click('blow.link');
  await app.sees('Link copied');
  const link = await app.clipboard();
  assert.equal(await share(app), link);

  await app.paste(SKIRMISH);
  await app.paste(link);
  assert.deepEqual(await app.api('state'), shown);
  await app.rect('blow.link');
  assert.equal(await card(), explained);
  assert.ok(explained);
  await app.click('time.end');
  assert.deepEqual(await app.api('state'), whole);
});
