// Opens the site in a browser of webdriver.js, behind as much of Playwright's page as the Driver needs to click and type.
import assert from 'node:assert/strict';
import { appendFile, cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { serve } from '../../shell/serve.js';
import { Driver } from './driver.js';
import { SITE } from './site.js';

const KEYS = { Tab: '\ue004', Enter: '\ue006', Control: '\ue009', Escape: '\ue00c', End: '\ue010' };

// WebKit's driver can neither run a script before the page nor hear its console.
function prepare() {
  window.sandtableProbe = { errors: [] };
  const note = (error) => window.sandtableProbe.errors.push(String(error));
  console.error = note;
  window.addEventListener('error', (event) => note(event.message));
  window.addEventListener('unhandledrejection', (event) => note(event.reason));
}

function pageOf(browser) {
  const pointer = (...actions) => browser.perform([{ type: 'pointer', id: 'mouse', actions }]);
  const keys = (actions) => browser.perform([{ type: 'key', id: 'keyboard', actions }]);
  const moveTo = (x, y) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 });
  const chord = (values) => [
    ...values.map((value) => ({ type: 'keyDown', value })),
    ...values.toReversed().map((value) => ({ type: 'keyUp', value })),
  ];
  return {
    setDefaultTimeout() {},
    on() {},
    waitForTimeout: sleep,
    screenshot: async () => Buffer.from(await browser.screenshot(), 'base64'),
    async evaluate(script, argument) {
      const call = `(${script})(${JSON.stringify(argument)})`;
      return JSON.parse(await browser.run(`(async () => JSON.stringify((await ${call}) ?? null))()`));
    },
    mouse: {
      move: (x, y) => pointer(moveTo(x, y)),
      click: (x, y) => pointer(moveTo(x, y), { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }),
    },
    keyboard: {
      press: (names) => keys(chord(names.split('+').map((name) => KEYS[name] ?? name))),
      type: (text) => keys([...text].flatMap((letter) => chord([letter]))),
    },
  };
}

/** `start` is given what to clean up with. The test fails on any error of the page. */
export async function openIn(t, start) {
  const cleanup = new AsyncDisposableStack();
  let driver = null;
  t.after(async () => {
    try {
      if (driver) assert.deepEqual(await driver.page.evaluate(() => window.sandtableProbe.errors), []);
    } finally {
      await cleanup.disposeAsync();
    }
  });

  const folder = await mkdtemp(join(tmpdir(), 'sandtable-site-'));
  cleanup.defer(() => rm(folder, { recursive: true }));
  await cp(SITE, folder, { recursive: true });
  await appendFile(join(folder, 'index.html'), `<script>(${prepare})()</script>`);
  const server = await serve(folder);
  cleanup.defer(server.close);

  const browser = await start(cleanup);
  await browser.visit(server.url);
  driver = new Driver(pageOf(browser), false);
  await driver.until(() => driver.page.evaluate(() => 'sandtable' in window));
  await driver.ready();
  return driver;
}
