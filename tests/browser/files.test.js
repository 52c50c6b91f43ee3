import assert from 'node:assert/strict';
import { readdir } from 'node:fs/promises';
import { test } from 'node:test';

import { ARMY, SKIRMISH, SQUADS } from './battles.js';
import { open, site } from './harness.js';
import { linkTo } from './links.js';
import { stored } from './saved.js';

async function fromMenu(app, item) {
  await app.click('top.menu');
  return app.download(`top.menu.${item}`);
}

test('files open by the menu and by a drop, and the scenario, log and picture download', async (t) => {
  const app = await open(t);
  await app.click('top.menu');
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.click('top.menu.open')]);
  const fromNotepad = Buffer.from(`\ufeff${ARMY.replaceAll('\n', '\r\n')}`, 'utf16le');
  await chooser.setFiles({ name: 'army.txt', mimeType: 'text/plain', buffer: fromNotepad });
  await app.sees('Night watch');

  const drop = async (content) => {
    const dataTransfer = await app.page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text ?? new Uint8Array(33 << 20)], 'dropped.txt'));
      return transfer;
    }, content);
    await app.page.dispatchEvent('#canvas', 'drop', { dataTransfer });
  };
  await drop(`${SKIRMISH}WAIT 3\n`);
  await app.sees('Ford');
  await drop(null);
  await app.sees('“dropped.txt” is larger than the 32 MiB');

  const scenario = await fromMenu(app, 'save');
  assert.deepEqual([scenario.name, String(scenario.bytes)], ['ford.txt', `VERSION 2\n${SKIRMISH}WAIT 3\n`]);
  assert.equal(String((await fromMenu(app, 'log')).bytes), await app.api('log'));
  const picture = await fromMenu(app, 'picture');
  const centre = await app.page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return [...context.getImageData(image.width / 2 + 9, 25, 1, 1).data];
    },
    [...picture.bytes],
  );
  assert.ok(['34,38,46,255', '38,43,52,255'].includes(String(centre)), `${centre} is a cell's colour`);
});

test('each battle has its own autosave, which a link never overwrites', async (t) => {
  const app = await open(t);
  await app.paste(ARMY);
  await app.command('ATTACK 1 3');
  const { hash } = await app.api('state');
  await app.reload();
  assert.equal((await app.api('state')).hash, hash);

  const before = await stored(app);
  await app.page.goto(site.url + linkTo(SQUADS));
  await app.sees('Clubs');
  await app.command('MOVE 1 0 0');
  await app.click('top.examples');
  await app.click('gallery.page.saved');
  const after = await stored(app);
  assert.equal(Object.keys(after).length, 2);
  assert.deepEqual({ ...after, ...before }, after);
  await app.click('gallery.saved.1');
  assert.equal((await app.api('state')).hash, hash);
});

test('the gallery shows every example, and opens one', async (t) => {
  const cards = (await readdir(new URL('../../assets/examples', import.meta.url), { recursive: true }))
    .filter((path) => path.endsWith('.txt'))
    .sort()
    .map((path) => `gallery.example.${path.replace(/.*\/|\.txt/g, '')}`);
  const last = cards.at(-1);
  const app = await open(t);
  const first = await app.api('state');
  await app.click('top.examples');
  await app.until(async () => {
    const shown = new Set((await app.seen()).controls.map(({ name }) => name));
    return cards.every((card) => shown.has(card));
  });
  await app.scrollTo('gallery', last);
  await app.click(last);
  assert.notEqual((await app.api('state')).hash, first.hash);
  assert.equal(await app.has('gallery'), false);
  assert.deepEqual(await stored(app), {});
});

test('full storage is told, and the unsaved battle is offered when a link replaces it', async (t) => {
  const fill = () => {
    for (let size = 1 << 22, n = 0; size > 0;) {
      try {
        localStorage.setItem(String(n++), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  };
  const app = await open(t, { before: fill });
  await app.paste(ARMY);
  await app.sees("the browser's storage is full");
  await app.click('toast.0.close');
  await app.page.goto(site.url + linkTo(SQUADS));
  await app.sees('Save it now');
  assert.equal(String((await app.download('toast.0.action')).bytes), `VERSION 2\n${ARMY}`);
});

test('blocked storage is told', async (t) => {
  const block = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  const app = await open(t, { before: block });
  await app.paste(ARMY);
  await app.sees('the browser blocks storage');
  assert.equal(String((await app.download('top.unsaved')).bytes), `VERSION 2\n${ARMY}`);
});

test('records that are damaged or from a newer version are told, kept and offered', async (t) => {
  const plant = () => {
    localStorage.setItem('sandtable.battle.a', '{"version":1,"text":"RULES');
    localStorage.setItem('sandtable.battle.b', '{"version":2,"title":"","text":"","savedAt":1}');
  };
  const app = await open(t, { before: plant });
  await app.sees('2 saved battles cannot be read');
  await app.click('top.examples');
  await app.click('gallery.page.saved');
  const { bytes } = await app.download('gallery.unreadable.0');
  assert.ok(Object.values(await stored(app)).includes(String(bytes)));
  assert.equal(Object.keys(await stored(app)).length, 2);
});
