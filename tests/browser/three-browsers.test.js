import assert from 'node:assert/strict';
import { test } from 'node:test';

import { native } from '../runner/runner.js';
import { ARMY, SKIRMISH } from './battles.js';
import { open } from './harness.js';
import { openIn } from './other-browsers.js';
import { startFirefox, startWebKit } from './webdriver.js';

const BY_CHANCE = `RULESET squads
SEED 7
RULE damage_spread 30
CREATE_MAP 6 4
SPAWN clubman 1 1 1 team=blue count=12
SPAWN spear_thrower 2 0 2 team=blue count=6
SPAWN clubman 3 4 2 team=red count=18
`;
const ONE_ON_TWO = `RULESET squads
CREATE_MAP 2 1
SPAWN clubman 1 0 0 team=blue count=1
SPAWN clubman 2 1 0 team=red count=2
`;
const LONG_DUEL = `RULESET skirmish
TITLE Long duel
CREATE_MAP 2 1
SPAWN warrior 1 0 0 team=blue hp=100000 strength=1
SPAWN warrior 2 1 0 team=red hp=100000 strength=1
`;

const BROWSERS = {
  Chromium: (t) => open(t),
  Firefox: (t) => openIn(t, startFirefox),
  WebKit: (t) => openIn(t, startWebKit),
};

const CHECKS = {
  async 'the page starts on an example'(app) {
    assert.ok((await app.api('state')).units.length > 1);
    await app.sees('Examples');
  },

  async "a battle has the runner's hash"(app) {
    for (const scenario of [SKIRMISH, BY_CHANCE]) {
      await app.api('load', `${scenario}FINISH\n`);
      assert.equal((await app.api('state')).hash, native.state(`${scenario}FINISH\n`).hash);
    }
  },

  async 'an experiment runs in workers'(app) {
    await app.api('load', ONE_ON_TWO);
    await app.click('tab.experiments');
    await app.click('experiment.run');
    await app.sees(/battles in [\d.]+ s/);
  },

  async 'the Text pane marks an error, completes, and is undone'(app) {
    await app.api('load', ARMY);
    await app.click('tab.edit');
    await app.click('pane.text');
    await app.click('edit.text');
    await app.press('Control+End');
    await app.type('spawn rog');
    await app.until(() => app.page.evaluate(() => Boolean(document.querySelector('.faulty.error'))));
    await app.until(() => app.page.evaluate(() => Boolean(document.querySelector('[role=listbox]'))));
    await app.press('Tab');
    await app.type(' 7 0 0 team=red');
    assert.equal((await app.until(() => app.unit(7))).type, 'rogue');
    await app.until(async () => (await app.press('Control+z'), !(await app.unit(7))));
    await app.click('tab.play');
  },

  async 'Share copies a link while the battle plays'(app) {
    await app.api('load', LONG_DUEL);
    await app.click('time.main');
    await app.until(async () => (await app.api('state')).tick > 1);
    await app.click('top.share');
    await app.sees('Link copied');
    await app.api('load', SKIRMISH);
    await app.press('Control+v');
    await app.sees('Warrior 2');
    assert.match(await app.page.evaluate(() => document.title), /^Long duel/);
  },
};

for (const [browser, start] of Object.entries(BROWSERS)) {
  test(browser, async (t) => {
    const app = await start(t);
    for (const [name, check] of Object.entries(CHECKS)) await t.test(name, () => check(app));
  });
}

test('Firefox draws letters and icons when it resists fingerprinting', async (t) => {
  const firefox = await openIn(t, (cleanup) => startFirefox(cleanup, { 'privacy.resistFingerprinting': true }));
  const chromium = await open(t, { deviceScaleFactor: 1 });

  // The mean red, green and blue of the Edit tab, which is an icon and a word.
  async function tint(app) {
    const picture = [...(await app.page.screenshot())];
    const [area, screen] = [await app.rect('tab.edit'), await app.page.evaluate(() => window.innerWidth)];
    return chromium.page.evaluate(
      async ([bytes, { x, y, width, height }, across]) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const sheet = new OffscreenCanvas(image.width, image.height).getContext('2d');
        sheet.drawImage(image, 0, 0);
        const { data } = sheet.getImageData(...[x, y, width, height].map((length) => (length * image.width) / across));
        const sums = [0, 0, 0, 0];
        data.forEach((value, i) => (sums[i % 4] += value));
        return sums.slice(0, 3).map((sum) => sum / (data.length / 4));
      },
      [picture, area, screen],
    );
  }

  const [found, wanted] = [await tint(firefox), await tint(chromium)];
  for (const [i, value] of wanted.entries()) assert.ok(Math.abs(found[i] - value) < 2, `${found}, not ${wanted}`);
});
