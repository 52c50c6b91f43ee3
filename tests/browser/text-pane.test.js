import assert from 'node:assert/strict';
import { test } from 'node:test';

import * as battles from './battles.js';
import { open, site } from './harness.js';
import { linkTo, scenarioIn } from './links.js';
import { battlesIn, stored } from './saved.js';

// As the page states them.
const [ARMY, SKIRMISH, SQUADS] = [battles.ARMY, battles.SKIRMISH, battles.SQUADS].map((text) => `VERSION 2\n${text}`);
const ROGUE = 'SPAWN rogue 7 0 0 team=red';

async function putCaretAtEnd(app) {
  await app.click('tab.edit');
  await app.click('pane.text');
  await app.click('edit.text');
  await app.press('Control+End');
}

async function writing(t, options) {
  const app = await open(t, { scenario: ARMY, ...options });
  await putCaretAtEnd(app);
  return app;
}

/** In one piece, as a phone's keyboard gives a word. */
async function insert(app, text) {
  await app.page.keyboard.insertText(text);
  await app.settle();
}

const shown = async (app) => (await app.page.locator('.cm-line').allTextContents()).join('\n');
const shows = (app, text) =>
  app.until(
    async () => (await shown(app)) === text,
    async () => `${text}\nin place of:\n${await shown(app)}`,
  );
const battleText = async (app) => scenarioIn(await app.api('link'));
const hasCaret = (app) => app.page.evaluate(() => document.activeElement.matches('.cm-content'));
const lineWith = (app, text) => app.page.locator('.cm-line', { hasText: text });
const savedTexts = async (app) => battlesIn(await stored(app)).map(({ text }) => text);

test('the editor is loaded when first shown, and has colours, help, completion and errors from the core', async (t) => {
  const app = await open(t, { scenario: ARMY });
  const fetched = () => app.page.evaluate(() => performance.getEntries().some(({ name }) => name.includes('/editor/')));
  assert.equal(await fetched(), false);
  await putCaretAtEnd(app);
  assert.equal(await fetched(), true);

  const wizard = lineWith(app, 'wizard');
  const coloured = (colour) => wizard.locator(`.${colour}`).allTextContents();
  assert.deepEqual(await Promise.all(['command', 'number', 'key'].map(coloured)), [
    ['SPAWN'],
    ['2', '2', '5'],
    ['team'],
  ]);
  await wizard.locator('.command').hover();
  assert.match(await app.page.locator('.cm-tooltip .help').textContent(), /^SPAWN type id x y/);

  await insert(app, 'DEFINE unit colossus hp=500 strength=9\n');
  await app.type('SPAWN colo');
  await app.page.getByRole('option', { name: 'colossus' }).waitFor();
  await app.press('Tab');
  await insert(app, ' 7 0 0 tem=red');
  assert.match(await app.page.locator('.faulty.error').getAttribute('data-messages'), /team/);
  assert.match(await app.page.locator('.faulty').textContent(), /^SPAWN colossus 7 0 0 tem=red$/);
  assert.match((await app.page.locator('.fault').allTextContents()).join(''), /^tem/);
  await app.click('edit.text.revert');
  await app.until(async () => !(await shown(app)).includes('tem=red'));
  await app.click('top.undo');
  await app.sees('tem=red');
});

test('Esc leaves the editor and erases nothing, and its letters are no hotkeys', async (t) => {
  const app = await writing(t);
  await app.type('// e t ? .');
  await app.press('Escape');
  assert.equal(await hasCaret(app), false);
  await app.until(async () => (await battleText(app)) === `${ARMY}// e t ? .\n`);
  assert.equal(await shown(app), `${ARMY}// e t ? .`);

  await app.click('edit.text');
  await insert(app, '\nSPAWN rouge');
  await app.press('Escape', 'Escape', 'Escape');
  assert.equal(await shown(app), `${ARMY}// e t ? .\nSPAWN rouge`);
});

test('emoji and an IME leave the text whole, and marks after them fall on the right word', async (t) => {
  const title = 'TITLE Ночь 🦇🏳️‍🌈';
  const text = ARMY.replace('TITLE Night watch', title);
  const app = await writing(t, { scenario: text });
  await lineWith(app, '🦇').click();
  await app.press('End');
  const ime = await app.page.context().newCDPSession(app.page);
  await ime.send('Input.imeSetComposition', { text: 'yoru', selectionStart: 4, selectionEnd: 4 });
  await app.until(async () => (await app.page.title()).includes('yoru'));
  await ime.send('Input.insertText', { text: '夜' });
  await app.until(async () => (await battleText(app)) === text.replace(title, `${title}夜`));
  await app.press('Control+End');
  await insert(app, 'SPAWN rouge 7 0 0');
  assert.equal(await app.page.locator('.fault').textContent(), 'rouge');
});

test('a turn that is played while the text has an error is kept when it is mended', async (t) => {
  const app = await writing(t);
  await lineWith(app, 'wizard').click();
  await app.press('End');
  await insert(app, ' hp=x');
  await app.page.locator('.faulty.error').waitFor();
  await app.click('tab.play');
  await app.command('ATTACK 1 3');
  await putCaretAtEnd(app);
  await lineWith(app, 'hp=x').click();
  await app.press('End', 'Backspace', '9');
  const mended = `${ARMY.replace('2 2 5 team=blue', '2 2 5 team=blue hp=9')}ATTACK 1 3\n`;
  assert.equal(await shown(app), mended);
  await app.until(async () => (await savedTexts(app))[0] === mended);
});

test('typing and the board share one undo', async (t) => {
  const app = await writing(t);
  await insert(app, `${ROGUE}\n`);
  await app.until(() => app.unit(7));
  await app.drag([0, 0], [1, 0]);
  const moved = `${ARMY}SPAWN rogue 7 1 0 team=red\n`;
  await shows(app, moved);
  await app.click('edit.text');
  await app.press('Control+End');
  await insert(app, 'nonsense');
  await app.page.locator('.faulty.error').waitFor();

  const steps = [`${moved}nonsense`, moved, `${ARMY}${ROGUE}\n`, ARMY];
  for (const text of steps.slice(1)) {
    await app.press('Control+z');
    assert.equal(await shown(app), text);
  }
  assert.equal(await app.unit(7), undefined);
  for (const text of steps.toReversed().slice(1)) {
    await app.click('top.redo');
    assert.equal(await shown(app), text);
  }
  assert.equal((await app.unit(7)).x, 1);
});

test('a file dropped and a link followed with the caret in the text open, and stay as they are', async (t) => {
  const app = await writing(t);
  await insert(app, ROGUE);
  const dataTransfer = await app.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.txt'));
    return transfer;
  }, SKIRMISH);
  await app.page.dispatchEvent('.cm-content', 'drop', { dataTransfer });
  await shows(app, SKIRMISH);
  await app.click('edit.text');
  await app.page.goto(site.url + linkTo(SQUADS));
  await shows(app, SQUADS);
  await app.press('Control+End');
  await insert(app, '// mine\n');
  await app.until(async () => (await savedTexts(app)).includes(`${SQUADS}// mine\n`));
  assert.ok((await savedTexts(app)).includes(SKIRMISH));
});

test('a scenario that is pasted over the whole text is saved beside the old one, and a link opens', async (t) => {
  const app = await writing(t);
  await insert(app, '// mine\n');
  await app.until(async () => (await savedTexts(app)).length === 1);
  await app.press('Control+a');
  await app.paste(SQUADS.replaceAll('\n', '\r\n'));
  await app.until(async () => String(await savedTexts(app)) === String([SQUADS, `${ARMY}// mine\n`]));
  await app.press('Control+z');
  assert.equal(await shown(app), `${ARMY}// mine\n`);

  await app.press('Control+a');
  await app.paste(site.url + linkTo(SKIRMISH));
  await shows(app, SKIRMISH);
});

test('a faulty scenario that is pasted over the whole text is a draft of the old one', async (t) => {
  const app = await writing(t);
  await app.press('Control+a');
  await app.paste(`${SQUADS}SPAWN clubmen`);
  await shows(app, `${SQUADS}SPAWN clubmen`);
  assert.deepEqual(
    battlesIn(await stored(app)).map(({ text, draft }) => [text, draft]),
    [[ARMY, `${SQUADS}SPAWN clubmen`]],
  );
});

test('typing with an error in it comes back after a reload, and Share says that it is left out', async (t) => {
  const app = await writing(t);
  await insert(app, 'SPAWN rouge');
  await app.reload();
  await shows(app, `${ARMY}SPAWN rouge`);
  await app.page.locator('.faulty.error').waitFor();
  await app.click('top.share');
  await app.sees('is not in the link');
});

test('Ctrl+S saves the text as it is typed, and Ctrl+O opens a file', async (t) => {
  const app = await writing(t);
  await insert(app, 'SPAWN rouge');
  const [file] = await Promise.all([app.page.waitForEvent('download'), app.press('Control+s')]);
  assert.equal((await (await file.createReadStream()).toArray()).join(''), `${ARMY}SPAWN rouge`);
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.press('Control+o')]);
  await chooser.setFiles({ name: 'clubs.txt', mimeType: 'text/plain', buffer: Buffer.from(SQUADS) });
  await shows(app, SQUADS);
});

test('long lines wrap, search replaces, and menus and dialogs cover the editor', async (t) => {
  const app = await writing(t, { scenario: `${ARMY}// ${'a long remark '.repeat(20)}\n` });
  const pane = await app.rect('edit.text_pane');
  const remark = await lineWith(app, 'remark').boundingBox();
  assert.ok(remark.height > 60 && remark.x + remark.width <= pane.x + pane.width, JSON.stringify(remark));

  await app.press('Control+f');
  await app.page.keyboard.type('soldier');
  await app.page.getByPlaceholder('Replace with').pressSequentially('rogue');
  await app.page.getByRole('button', { name: 'Replace all' }).click();
  await app.until(async () => (await app.unit(4)).type === 'rogue');

  const onTop = async (place) =>
    app.page.evaluate(({ x, y }) => document.elementFromPoint(x, y).closest('[id]').id, await app.point(place));
  assert.equal(await onTop('edit.text'), 'editor');
  await app.click('top.examples');
  assert.equal(await onTop('edit.text'), 'canvas');
  await app.type('x');
  await app.press('Escape');
  assert.doesNotMatch(await shown(app), /^x|x$/m);
  assert.equal(await onTop('edit.text'), 'editor');
  await app.click('pane.rules');
  assert.equal(await app.page.locator('.cm-editor').isVisible(), false);
});

test('on a phone a swipe scrolls and selects nothing, and the caret stays above the keyboard', async (t) => {
  const text = ARMY + '// a remark\n'.repeat(60);
  const app = await writing(t, { phone: true, scenario: text });
  const scrolled = () => app.page.locator('.cm-scroller').evaluate((element) => element.scrollTop);
  const [before, middle] = [await scrolled(), await app.point('edit.text')];
  await app.swipe([middle, { x: middle.x, y: middle.y + 100 }]);
  assert.ok((await scrolled()) < before - 50);
  await insert(app, ROGUE);
  await app.until(async () => (await battleText(app)) === `${text}${ROGUE}\n`);

  for (const height of [480, 300]) {
    await app.page.setViewportSize({ width: 390, height });
    await app.until(async () => {
      const [line, pane] = [await lineWith(app, ROGUE).boundingBox(), await app.rect('edit.text_pane')];
      return pane.y + pane.height < height && line.y >= pane.y && line.y + line.height <= pane.y + pane.height;
    });
    assert.equal(await hasCaret(app), true);
  }
});
