// What keyboards other than a desktop's do to the canvas's fields.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { ARMY } from './battles.js';
import { open } from './harness.js';

test("Safari's Enter that confirms an IME's text does not run the console's line", async (t) => {
  const app = await open(t, { scenario: ARMY });
  await app.click('console.input');
  await app.type('REMOVE 4');
  const keyboard = await app.page.context().newCDPSession(app.page);
  for (const [type, windowsVirtualKeyCode] of [
    ['rawKeyDown', 229],
    ['keyUp', 13],
  ]) {
    await keyboard.send('Input.dispatchKeyEvent', { type, key: 'Enter', code: 'Enter', windowsVirtualKeyCode });
    await app.settle();
  }
  assert.ok(await app.unit(4));
  await app.press('Enter');
  assert.equal(await app.unit(4), undefined);
});

test("lines that a phone's keyboard pastes keep their breaks", async (t) => {
  const app = await open(t, { phone: true, scenario: ARMY });
  await app.click('pane.console');
  await app.click('console.input');
  await app.page.keyboard.insertText('REMOVE 4\nSPAWN rogue 7 0 0 team=red\nMOVE 2 2 6');
  await app.until(() => app.unit(7));
  assert.deepEqual([await app.unit(4), (await app.unit(2)).y], [undefined, 6]);
});

test("a phone's keyboard does not hide the field that is being typed in", async (t) => {
  const app = await open(t, { phone: true, scenario: ARMY });
  await app.click('tab.edit');
  await app.click('pane.rules');
  await app.scrollTo('edit.rules', 'edit.width');
  await app.click('edit.width');
  for (const height of [480, 220]) {
    await app.page.setViewportSize({ width: 390, height });
    await app.until(async () => {
      const field = await app.rect('edit.width');
      return field.y + field.height <= height && field.height >= 40;
    });
  }
  await app.page.keyboard.insertText('12');
  await app.press('Enter');
  assert.equal((await app.api('state')).width, 12);
});
