// The service worker, against a host that deploys, fails and hangs.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import { after, test } from 'node:test';

import { SQUADS } from './battles.js';
import { site } from './harness.js';
import { SITE } from './site.js';

const BUILT = (await readdir(SITE)).find((name) => !name.includes('.'));

const FAULTS = {
  'is gone': (response) => response.destroy(),
  'answers 503': (response) => response.writeHead(503).end('Down for maintenance'),
  hangs: () => {},
  'hangs after its headers': (response) => response.writeHead(200, { 'Content-Type': 'text/html' }).write('<!doctype'),
};

/** It serves the built site as the release that `host.release` names, and has no other. */
async function startHost() {
  const host = { release: 'first', fault: null };
  const server = createServer(async (request, response) => {
    if (host.fault) return host.fault(response);
    const [, folder, file] = request.url.match(/^\/(?:([^/]+)\/)?(.*)/);
    if (folder && folder !== host.release) return response.writeHead(404).end();
    const built = await fetch(site.url + (folder ? `${BUILT}/` : '') + file);
    response.writeHead(built.status, {
      'Content-Type': built.headers.get('Content-Type'),
      'Cache-Control': 'no-store',
    });
    response.end(folder ? await built.bytes() : (await built.text()).replaceAll(BUILT, host.release));
  });
  await once(server.listen(0, 'localhost'), 'listening');
  after(() => server.close().closeAllConnections());
  return Object.assign(host, { url: `http://localhost:${server.address().port}/` });
}

async function visit(t) {
  const host = await startHost();
  const app = await site.open({ url: host.url, serviceWorkers: 'allow', deviceScaleFactor: 0.5 });
  t.after(() => app.page.context().close());
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
  return { host, app };
}

const releaseOf = async (app) => (await app.page.getAttribute('script', 'src')).split('/')[0];
const kept = (app) => app.page.evaluate(async () => (await caches.keys()).map((name) => name.split(' ').at(-1)));

/** Visits in another tab, and closes that once the new release is in charge. */
async function deploy(host, app, release) {
  host.release = release;
  const change = await app.page.evaluateHandle(() => ({
    made: new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve)),
  }));
  const other = await app.page.context().newPage();
  await other.goto(host.url);
  await change.evaluate(({ made }) => made.then(() => {}));
  await other.close();
}

/** Both are loaded only when they are needed. */
async function useWorkersAndEditor(app) {
  await app.api('load', SQUADS);
  await app.click('tab.experiments');
  await app.click('experiment.run');
  await app.sees(/battles? in [\d.]+ s/);
  await app.click('tab.edit');
  await app.click('pane.text');
  await app.sees('CREATE_MAP 5 3');
}

test('after one visit the page works whatever is wrong with the host', async (t) => {
  const { host, app } = await visit(t);
  for (const [name, fault] of Object.entries(FAULTS)) {
    await t.test(`it ${name}`, async () => {
      host.fault = fault;
      await app.reload();
      assert.ok((await app.api('state')).units.length > 1);
    });
  }
  await useWorkersAndEditor(app);
  assert.deepEqual(app.errors, []);
});

test('an open tab outlives two releases, and offline it reloads to the newest', { timeout: 120_000 }, async (t) => {
  const { host, app } = await visit(t);
  await deploy(host, app, 'second');
  await deploy(host, app, 'third');
  assert.equal(await releaseOf(app), 'first');
  await useWorkersAndEditor(app);

  host.fault = FAULTS['is gone'];
  await app.reload();
  assert.equal(await releaseOf(app), 'third');
  await useWorkersAndEditor(app);
  await app.until(async () => String(await kept(app)) === 'third');
  assert.deepEqual(app.errors, []);
});

test('an editor that could not be loaded says so, and loads on another try', async (t) => {
  const host = await startHost();
  const app = await site.open({ url: host.url, scenario: SQUADS, deviceScaleFactor: 0.5 });
  t.after(() => app.page.context().close());
  host.fault = FAULTS['answers 503'];
  await app.click('tab.edit');
  await app.click('pane.text');
  await app.sees('could not be loaded');
  host.fault = null;
  await app.click('edit.text.retry');
  await app.sees('CREATE_MAP 5 3');
});
