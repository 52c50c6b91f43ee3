// Gives a test file one browser. Each page that a test opens is closed after it, and fails it on any console error.
import assert from 'node:assert/strict';
import { after } from 'node:test';

import { startSite } from './site.js';

export const site = await startSite();
after(() => site.close());

/** `options` are those of `open` in site.js. */
export async function open(t, options) {
  // Software WebGL pays for every pixel, and the layout is the same with a quarter of them.
  const driver = await site.open({ deviceScaleFactor: 0.5, ...options });
  t.after(async () => {
    await driver.page.context().close();
    assert.deepEqual(driver.errors, []);
  });
  return driver;
}
