// The page's figures: its size, its frames when idle, and its CPU time with 100,000 units fighting.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { SITE, startSite } from '../browser/site.js';
import { BUILD, file, number, row, wholeProcess } from './measure.js';
import { traceMainThread } from './trace.js';

const FRAMES = 400;
const TICKS = 200;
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

/** The CPU time of each frame while the battle plays and the board is dragged. */
async function frameTimes(app) {
  await app.api('exec', 'WAIT 20');
  await app.click('time.play');
  await app.hover({ x: 600, y: 300 });
  await app.page.mouse.down();
  // The driver's own drag would have the page report on its widgets in every frame, which no visitor pays for.
  const drag = async () => {
    for (const last = (await frames(app)) + FRAMES; (await frames(app)) < last;) {
      await app.page.mouse.move(700, 350, { steps: 10 });
      await app.page.mouse.move(600, 300, { steps: 10 });
    }
  };
  return traceMainThread(app.page, drag);
}

/** Milliseconds for each of the first ticks, in the page at its top speed and in the WASM runner. */
async function paces(site, scenario) {
  const app = await site.open({ scenario, reducedMotion: 'no-preference' });
  await app.click('time.speed');
  await app.click('time.speed.max');
  await app.click('time.play');
  const tick = async () => Number((await app.text()).match(/^Tick (\d+)$/m)[1]);
  // What is drawn is the moment of the last frame, so the clock is read as each new one comes.
  const nextFrame = async () => {
    const drawn = await frames(app);
    await app.page.waitForFunction((last) => window.sandtableProbe.frames > last, drawn, { polling: 20 });
    return { time: performance.now(), tick: await tick() };
  };
  const first = await nextFrame();
  let last = first;
  while (last.tick < first.tick + TICKS) last = await nextFrame();
  await app.page.context().close();

  const runner = [process.execPath, join(BUILD, 'web/sandtable.js'), 'test'];
  const [short, long] = [first, last].map((moment) =>
    wholeProcess(...runner, file('huge.txt', `${scenario}WAIT ${moment.tick - 1}\nEXPECT outcome=unfinished\n`))(),
  );
  return [last.time - first.time, (long.seconds - short.seconds) * 1e3].map((time) => time / (last.tick - first.tick));
}

export async function measurePage() {
  row('the whole site, gzipped', `${number(gzippedSize() / 1e6)} MB`);
  const site = await startSite();
  try {
    const scenario = readFileSync(EXAMPLE, 'utf8');
    const [page, runner] = await paces(site, scenario);
    row(
      'the pace of 100,000 units in the page',
      `${number(page)} ms a tick, ${number(runner / page)}× the WASM runner's`,
    );
    const app = await site.open({ scenario, reducedMotion: 'no-preference' });
    row('frames in three idle seconds', await framesWhenIdle(app));
    const { own, thread, overtime } = await frameTimes(app);
    const spread = (times) => {
      const at = (share) => `${number(times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))])} ms`;
      return `median ${at(0.5)}, 95th percentile ${at(0.95)}, slowest ${at(1)}`;
    };
    row('a frame with 100,000 units fighting: our CPU time', spread(own));
    row("the same with the browser's share of the thread", spread(thread));
    row('a slice of work between those frames', spread(overtime));
  } finally {
    await site.close();
  }
}
