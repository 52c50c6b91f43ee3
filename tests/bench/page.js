// The page's figures: its size, its frames when idle, and its CPU time with 100,000 units fighting.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { SITE, startSite } from '../browser/site.js';

const EXAMPLE = new URL('../../assets/examples/03-hundred-thousand.txt', import.meta.url);

function gzippedSize() {
  const files = readdirSync(SITE, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.reduce((sum, entry) => sum + gzipSync(readFileSync(join(entry.parentPath, entry.name))).length, 0);
}

const frames = (app) => app.page.evaluate(() => window.sandtableProbe.frames);

async function framesWhenIdle(app) {
  await app.idle();
  const before = await frames(app);
  await app.page.waitForTimeout(3000);
  return (await frames(app)) - before;
}

/** The time of each frame while the battle plays and the board is dragged, in ascending order. */
async function frameTimes(app) {
  await app.api('exec', 'WAIT 20');
  await app.click('time.play');
  await app.page.evaluate(() => (window.sandtableProbe.frameMilliseconds.length = 0));
  while ((await app.page.evaluate(() => window.sandtableProbe.frameMilliseconds.length)) < 200) {
    await app.drag({ x: 600, y: 300 }, { x: 700, y: 350 });
    await app.drag({ x: 700, y: 350 }, { x: 600, y: 300 });
  }
  return (await app.page.evaluate(() => window.sandtableProbe.frameMilliseconds)).sort((a, b) => a - b);
}

export async function measurePage(row, number) {
  row('the whole site, gzipped', `${number(gzippedSize() / 1e6)} MB`, 'at most 1.2 MB');
  const site = await startSite();
  try {
    const app = await site.open({ scenario: readFileSync(EXAMPLE, 'utf8'), reducedMotion: 'no-preference' });
    row('frames in three idle seconds', await framesWhenIdle(app), 'none');
    const times = await frameTimes(app);
    const at = (share) => `${number(times[Math.floor(share * (times.length - 1))])} ms`;
    row('a frame with 100,000 units fighting', `median ${at(0.5)}, 95th percentile ${at(0.95)}`, 'under 8 ms');
  } finally {
    await site.close();
  }
}
