// Nothing that a user made is destroyed without their say.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { ARMY, SKIRMISH, SQUADS } from './battles.js';
import { Driver } from './driver.js';
import { open as openPage, site } from './harness.js';
import { linkTo, scenarioIn } from './links.js';
import { battlesIn, randomSource, stored, textsIn, unreached } from './saved.js';

// Software WebGL pays for every pixel.
const open = (t, options) => openPage(t, { viewport: { width: 1000, height: 640 }, ...options });
const textOf = async (app) => scenarioIn(await app.api('link'));
const hashOf = async (app) => (await app.api('state')).hash;
const linkOf = (text) => linkTo(text).replace('#v1', '#v2');

/** What a page that is being hidden has saved. */
async function saved(app) {
  await app.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  return stored(app);
}

async function secondTab(app) {
  const tab = new Driver(await app.page.context().newPage(), app.byTouch);
  tab.errors = app.errors;
  await tab.goto(site.url);
  return tab;
}

/** A finger that moves in every frame, and is still moving as it leaves the screen. */
function flick(app, clientX, heights) {
  return app.page.evaluate(
    async (path) => {
      const target = document.querySelector('#canvas');
      for (const [index, clientY] of path.heights.entries()) {
        const finger = [new Touch({ identifier: 1, target, clientX: path.clientX, clientY })];
        const type = { 0: 'touchstart', [path.heights.length - 1]: 'touchend' }[index] ?? 'touchmove';
        const touches = type === 'touchend' ? [] : finger;
        target.dispatchEvent(
          new TouchEvent(type, { touches, targetTouches: touches, changedTouches: finger, bubbles: true }),
        );
        await new Promise(requestAnimationFrame);
      }
    },
    { clientX, heights },
  );
}

test("a friend's changed copy becomes a battle of its own, and a link survives a reload and New battle", async (t) => {
  const app = await open(t);
  await app.paste(ARMY);
  const mine = await textOf(app);
  await app.paste(linkOf(`${mine}SPAWN soldier 9 0 0 team=red\n`));
  await app.sees('changed copy of a battle that you have saved');
  await app.api('exec', 'MOVE 2 2 6');
  const [theirs, own] = battlesIn(await saved(app));
  assert.equal(own.text, mine);
  assert.match(theirs.text, /soldier 9[^]*MOVE 2 2 6/);

  await app.paste(`Your move: ${site.url}${linkTo(SQUADS)}`);
  await app.reload();
  await app.sees('Clubs');
  assert.equal(battlesIn(await saved(app)).length, 2, 'looking at a link saves nothing');
  for (const name of ['tab.edit', 'edit.new', 'edit.new.create']) await app.click(name);
  assert.equal(battlesIn(await saved(app))[0].title, 'Clubs');
});

test('two tabs never overwrite each other, and each comes back to its own battle', async (t) => {
  const first = await open(t);
  await first.paste(ARMY);
  await first.click('top.saved');
  const second = await secondTab(first);
  await second.api('exec', 'SPAWN soldier 9 0 0 team=red');
  await saved(second);

  await first.page.bringToFront();
  await first.click('gallery.saved.0');
  assert.ok(await first.unit(9), 'a list that was left open gives the newer text');
  await first.api('exec', 'MOVE 2 2 6');
  await saved(first);
  await second.page.bringToFront();
  await second.api('exec', 'MOVE 2 1 5');
  await second.sees('Another tab has changed this battle');
  const texts = battlesIn(await saved(second)).map(({ text }) => text.trim().split('\n').at(-1));
  assert.deepEqual(texts, ['MOVE 2 1 5', 'MOVE 2 2 6']);

  await first.page.bringToFront();
  await first.reload();
  assert.equal((await first.unit(2)).y, 6);
});

test('an order in the past of a finished game keeps the whole game as a version, which can be restored', async (t) => {
  const app = await open(t);
  await app.paste(`${ARMY}ATTACK 1 3\nWAIT 2\nFINISH\n`);
  const finished = await hashOf(app);
  await app.press('Home');
  await app.api('exec', 'MOVE 2 2 6');
  await app.reload();
  const branched = await textOf(app);
  assert.doesNotMatch(branched, /FINISH/);

  for (const name of ['top.saved', 'gallery.saved.0.versions']) await app.click(name);
  await app.sees('ATTACK 1 3');
  await app.click('gallery.version.0');
  assert.equal(await hashOf(app), finished);
  assert.ok(textsIn(await saved(app)).includes(branched));
});

test('Your battles names and filters them, takes a deletion back, and goes through a file to another browser', async (t) => {
  const count = () => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  };
  const app = await open(t, { before: count });
  assert.equal(await app.page.evaluate(() => window.asked), 0);
  await app.paste(ARMY);
  await app.paste(SKIRMISH.replace('TITLE Ford\n', ''));
  await app.click('top.saved');
  await app.sees(/Warrior and others against Warrior\nSkirmish\nNot played yet[^]*Night watch\nArmy/);
  assert.equal(await app.page.evaluate(() => window.asked), 1, 'the browser is asked to keep the storage');

  const before = await stored(app);
  await app.click('gallery.saved.1.delete');
  assert.ok(!(await app.has('gallery.saved.1')));
  await app.click('toast.0.action');
  assert.ok(await app.has('gallery.saved.1'));
  assert.deepEqual(await stored(app), before);

  await app.fill('gallery.search', 'VAMP');
  assert.ok(!(await app.has('gallery.saved.1')));
  const { name, bytes } = await app.download('gallery.export');
  await app.page.evaluate(() => localStorage.clear());
  await app.page.waitForTimeout(50);
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.click('gallery.import')]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: bytes });
  await app.sees('Battles added: 2. Already here: 0.');
  assert.deepEqual(await stored(app), before);
});

test('a record of the first release opens in format 1, is not touched by that, and can be copied', async (t) => {
  const app = await open(t);
  const record = JSON.stringify({ version: 1, title: 'Ford', text: `${SKIRMISH}FINISH\n`, savedAt: 1700000000000 });
  await app.page.evaluate((raw) => localStorage.setItem('sandtable.battle.old', raw), record);
  await app.api('load', linkTo(`${SKIRMISH}FINISH\n`));
  const played = await app.api('state');
  await app.page.evaluate(() => sessionStorage.clear());
  await app.reload();
  assert.deepEqual(await app.api('state'), played);
  assert.equal(await textOf(app), `VERSION 1\n${SKIRMISH}FINISH\n`);
  assert.deepEqual(await saved(app), { 'sandtable.battle.old': record });

  for (const name of ['top.menu', 'top.menu.upgrade']) await app.click(name);
  const texts = battlesIn(await saved(app)).map(({ text }) => text);
  assert.deepEqual(texts, [`VERSION 2\n${SKIRMISH}`, `${SKIRMISH}FINISH\n`]);
});

test('a title with # or // is kept whole', async (t) => {
  const app = await open(t, { scenario: ARMY });
  for (const name of ['tab.edit', 'pane.rules']) await app.click(name);
  for (const title of ['Round # 2', '#1 battle', 'Us // them # all']) {
    await app.fill('edit.title', title);
    assert.equal(battlesIn(await saved(app))[0].title, title);
  }
});

test('a battle that storage would not take is saved once another is deleted', async (t) => {
  const app = await open(t);
  await app.paste(`${SKIRMISH}// ${'x'.repeat(2000)}\n`);
  await app.page.evaluate(() => {
    for (let size = 1 << 22, n = 0; size > 0; n++) {
      try {
        localStorage.setItem(String(n), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.paste(ARMY);
  await app.reload();
  await app.sees(/storage is full/);
  for (const name of ['top.saved', 'gallery.saved.0.delete']) await app.click(name);
  await app.sees(/Night watch\nArmy\nNot played yet/);
  assert.ok(!(await app.has('top.unsaved')));
});

test('storage that is nearly full is told before anything is refused', async (t) => {
  const app = await open(t);
  await app.page.evaluate(() => localStorage.setItem('other', 'x'.repeat((5 << 20) - 100_000)));
  await app.paste(ARMY);
  await app.sees('nearly full');
  const { battles } = JSON.parse((await app.download('toast.0.action')).bytes);
  assert.deepEqual(battles[0].battle, battlesIn(await stored(app))[0]);
});

test('a design that is not yet placed survives a reload', async (t) => {
  const app = await open(t, { scenario: SQUADS });
  for (const name of ['tab.laboratory', 'laboratory.part.pike']) await app.click(name);
  await app.fill('laboratory.name', 'Levy');
  await app.reload();
  await app.sees('a design that is not yet placed');
  await app.click('toast.0.action');
  await app.sees('DEFINE design levy parts=human,pike');
  await app.click('laboratory.place');
  assert.equal(battlesIn(await saved(app))[0].design, undefined);
});

test('after random work in two tabs, every text that was made can be reached', async (t) => {
  const tabs = [await open(t)];
  await tabs[0].paste(ARMY);
  tabs.push(await secondTab(tabs[0]));
  const { below, pick } = randomSource(12);
  let id = 10;
  const attempt = (tab, line) => tab.page.evaluate((each) => window.sandtable.exec(each).catch(() => {}), line);
  const spawn = () => `SPAWN soldier ${++id} ${id % 10} ${Math.floor(id / 10) - 1} team=red`;
  const deeds = {
    edit: (tab) => attempt(tab, spawn()),
    play: (tab) => attempt(tab, 'WAIT 1'),
    undo: (tab) => tab.press('Control+z'),
    past: (tab) => tab.press('Home').then(() => attempt(tab, spawn())),
    paste: (tab) => tab.paste(ARMY.replace('hp=50', `hp=${++id}`)),
    pasteOver: (tab) => attempt(tab, ARMY.replace('Night watch', `Raid ${++id}`)),
    link: async (tab) => {
      await tab.api('load', linkOf(`${await textOf(pick(tabs))}${spawn()}\n`));
      await attempt(tab, 'WAIT 1');
    },
    open: async (tab) => {
      await tab.click('top.saved');
      await tab.click(`gallery.saved.${below(Math.min(battlesIn(await stored(tab)).length, 4))}`);
    },
  };
  const made = new Set();
  const order = [...Object.keys(deeds), ...Object.keys(deeds)];
  while (order.length > 0) {
    const tab = pick(tabs);
    await tab.page.bringToFront();
    await deeds[order.splice(below(order.length), 1)[0]](tab);
    made.add(await textOf(tab));
    await (order.length === 8 ? tab.reload() : saved(tab));
  }
  assert.ok(made.size > 8);
  // One tab's write reaches the other a moment later.
  const lost = async () => unreached(made, textsIn(await stored(tabs[0])));
  await tabs[0].until(
    async () => (await lost()).length === 0,
    async () => JSON.stringify(await lost()),
  );
});

test('on a phone the gallery glides and filters, and Back closes it, then goes to Play, then leaves', async (t) => {
  const app = await open(t, { phone: true, reducedMotion: 'no-preference', viewport: { width: 320, height: 568 } });
  for (const name of ['tab.edit', 'top.menu', 'top.menu.examples']) await app.click(name);
  const top = async () => (await app.seen()).controls.find(({ name }) => name.startsWith('gallery.example.')).area[1];
  const start = await top();
  await flick(app, 160, [520, 520, 520, 510, 460, 410, 360, 310, 260, 260]);
  await app.until(async () => (await top()) < start - 280);

  for (const name of ['gallery.ruleset', 'gallery.ruleset.squads']) await app.click(name);
  const shown = (await app.seen()).controls.map(({ name }) => name).join();
  assert.ok(shown.includes('flanking') && !shown.includes('opening'));

  const back = async () => {
    await app.page.evaluate(() => history.back());
    await app.settle();
  };
  await back();
  await app.until(
    async () => !(await app.has('gallery')) && (await app.page.evaluate(() => history.state)) === 'guard',
  );
  assert.ok(await app.has('edit.new'));
  await back();
  await app.rect('time.main');
  await app.page.goBack();
  assert.equal(app.page.url(), 'about:blank');
});
