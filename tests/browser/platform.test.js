import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { ARMY, SKIRMISH } from './battles.js';
import { open } from './harness.js';
import { SITE } from './site.js';

const cellSize = async (app) => (await app.rect('board.origin')).width;
const frames = (app) => app.page.evaluate(() => window.sandtableProbe.frames);

test('gzipped, the first screen in Russian is at most 1.3 MB, the editor that comes later 120 kB, and the site 1.6 MB', async () => {
  const bytes = { first: 0, editor: 0, site: 0 };
  for (const entry of await readdir(SITE, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const { length } = gzipSync(await readFile(join(entry.parentPath, entry.name)));
    bytes.site += length;
    if (entry.name !== 'licences.txt') bytes[entry.parentPath.endsWith('/editor') ? 'editor' : 'first'] += length;
  }
  assert.ok(bytes.first <= 1_300_000 && bytes.editor <= 120_000 && bytes.site <= 1_600_000, JSON.stringify(bytes));
});

test('the board pans and zooms, and an idle page draws nothing', async (t) => {
  const app = await open(t, { scenario: SKIRMISH });
  const fitted = await app.rect('board.origin');
  const from = await app.point([5, 0]);
  await app.drag(from, { x: from.x + 40, y: from.y + 30 });
  const panned = await app.rect('board.origin');
  assert.deepEqual([Math.round(panned.x - fitted.x), Math.round(panned.y - fitted.y)], [40, 30]);
  await app.page.mouse.wheel(0, 200);
  await app.until(async () => (await cellSize(app)) < fitted.width);
  await app.press('0');
  assert.deepEqual(await app.rect('board.origin'), fitted);

  await app.click('console.input');
  await app.idle();
  const drawn = await frames(app);
  await app.page.waitForTimeout(1000);
  assert.equal(await frames(app), drawn);

  const kept = await app.page.evaluate(() =>
    [{ key: 'F5' }, { key: 'r', ctrlKey: true }, { key: '+', ctrlKey: true }, { key: 'z', ctrlKey: true }].map((key) =>
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true })),
    ),
  );
  assert.deepEqual(kept, [true, true, true, false], 'the browser keeps reload and zoom');
});

test('things move, unless motion is reduced', async (t) => {
  const app = await open(t, { scenario: `${SKIRMISH}SET 3 x=1 y=3\n`, reducedMotion: 'no-preference' });
  await app.click('time.speed');
  await app.click('time.speed.half');
  for (const [reducedMotion, moves] of [
    ['no-preference', true],
    ['reduce', false],
  ]) {
    await app.page.emulateMedia({ reducedMotion });
    await app.api('load', SKIRMISH);
    // A token's id goes wherever the token does.
    const watch = app.page.evaluate(async () => {
      const places = new Set();
      for (const end = performance.now() + 1500; performance.now() < end; await new Promise(requestAnimationFrame)) {
        places.add(String(window.sandtableProbe.seen().widgets['board.unit.1']));
      }
      return places.size;
    });
    await app.press('.');
    const places = await watch;
    assert.ok(moves ? places > 2 : places <= 2, `${places} places with ${reducedMotion}`);
  }
});

test('a phone plays by touch, pinches, scrolls and types, at its own density', async (t) => {
  const app = await open(t, { phone: true, deviceScaleFactor: 2, scenario: ARMY });
  assert.equal(await app.page.evaluate(() => document.querySelector('canvas').width), 780);
  await app.click([3, 3]);
  await app.click([4, 3]);
  await app.sees('Attack Soldier 3');
  assert.equal((await app.unit(3)).hp, 100, 'the first tap only shows the exchange');
  await app.click([4, 3]);
  assert.equal((await app.unit(3)).hp, 80);

  assert.doesNotMatch(await app.text(), /Undead/);
  const upwards = [
    { x: 200, y: 830 },
    { x: 200, y: 580 },
  ];
  await app.swipe(upwards);
  await app.swipe(upwards);
  await app.sees('Undead');

  const before = await cellSize(app);
  await app.swipe(
    [
      [4, 5],
      [3, 5],
    ],
    [
      [6, 5],
      [7, 5],
    ],
  );
  assert.ok(Math.abs((await cellSize(app)) / before - 2) < 0.1);

  await app.click('pane.console');
  await app.click('console.input');
  assert.equal(await app.page.evaluate(() => document.activeElement.tagName), 'TEXTAREA');
  await app.page.keyboard.insertText('REMOVE 45');
  await app.page.evaluate(() => document.execCommand('delete'));
  await app.press('Enter');
  assert.equal(await app.unit(4), undefined);
});

test('the page follows the browser into Russian, and remembers a choice', async (t) => {
  const app = await open(t, { locale: 'ru-RU', scenario: ARMY });
  await app.click([3, 3]);
  await app.hover([4, 3]);
  await app.command('ATTACK 1 4');
  const latin = (await app.seen()).texts.filter((text) => /[a-z]{3}/.test(text));
  assert.deepEqual(
    latin.filter((text) => !/^(Sandtable|Night watch|SPAWN .*)$|«help»/.test(text)),
    [],
  );
  assert.equal(await app.page.getAttribute('html', 'lang'), 'ru');
  await app.click('top.language.en');
  await app.reload();
  await app.sees('Examples');
});

test('Russian is fetched only when it is chosen, and the page stays in English if it cannot be', async (t) => {
  const app = await open(t, { scenario: ARMY });
  const fetched = () => performance.getEntriesByType('resource').some(({ name }) => name.endsWith('/ru.bin'));
  assert.equal(await app.page.evaluate(fetched), false);

  await app.page.evaluate(() => {
    const { fetch } = window;
    window.fetch = () => (window.fetch = fetch) && Promise.reject(new TypeError('offline'));
  });
  await app.click('top.language.ru');
  await app.sees('That language could not be loaded. Check the connection.');
  await app.click('top.language.ru');
  await app.sees('Примеры');
  assert.equal(await app.page.evaluate(fetched), true);
  await app.reload();
  await app.sees('Примеры');
});

test('a lost WebGL context comes back with the same picture', async (t) => {
  const app = await open(t, { scenario: `${ARMY}\nPAINT forest 0 0 2 1` });
  await app.idle();
  const before = await app.page.screenshot();
  const graphics = await app.page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await graphics.evaluate((extension) => extension.loseContext());
  await app.page.getByText('taken the graphics away').waitFor();
  await graphics.evaluate((extension) => extension.restoreContext());
  await app.page.locator('#curtain').waitFor({ state: 'hidden' });
  await app.settle();
  assert.ok(before.equals(await app.page.screenshot()));
});

test('running out of memory is a message, and the page goes on', async (t) => {
  const app = await open(t, { scenario: ARMY });
  await app.page.evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError('no more');
    };
  });
  await assert.rejects(
    app.api('load', 'RULESET skirmish\nCREATE_MAP 4000 4000\nSCATTER warrior 2000000 0 0 3999 3999\n'),
    /out of memory/,
  );
  await app.sees('ran out of memory');
  await app.api('load', SKIRMISH);
  await app.sees('Ford');
});

for (const [missing, before] of [
  ['WebAssembly', () => delete window.WebAssembly],
  ['WebGL2', () => (HTMLCanvasElement.prototype.getContext = () => null)],
]) {
  test(`a browser without ${missing} is told so`, async (t) => {
    const app = await open(t, { before, starts: false });
    await app.page.getByText(`Sandtable needs ${missing}`).waitFor();
    await assert.rejects(app.api('state'), new RegExp(missing));
    app.errors = app.errors.filter((error) => !error.includes(missing));
  });
}
