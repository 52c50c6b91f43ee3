// The longest that the worst legal links hold the page's main thread, in CPU time.
//
//   node tests/bench/stalls.js [WORD…]     only the cases whose names hold one of the words
import { ARMY } from '../browser/battles.js';
import { linkTo } from '../browser/links.js';
import { startSite } from '../browser/site.js';
import { traceMainThread } from './trace.js';

const FULL = (16 << 20) - 1000;
const WATCH = 4000;
const PATIENCE = 45_000;

const lines = (count, line) => Array.from({ length: count }, (_, n) => `${line(n)}\n`).join('');
const filled = (start, piece) => start + piece.repeat((FULL - start.length) / Buffer.byteLength(piece));
const map = (ruleset, side) => `RULESET ${ruleset}\nCREATE_MAP ${side} ${side}\n`;
const spawns = (count) => lines(count, (n) => `SPAWN warrior ${n + 1} ${n % 1000} ${Math.floor(n / 1000)}`);
const sides = (type, count, side) =>
  lines(2, (n) => `SCATTER ${type} ${count / 2} 0 0 ${side - 1} ${side - 1} team=${['blue', 'red'][n]}`);
const defines = (kind) => lines(9800, (n) => `DEFINE ${kind.replace(/^\w+/, `$& u${n}`)}`);
const glyphs = (count) => Array.from({ length: count }, (_, n) => String.fromCodePoint(0x4e00 + n)).join('');
const DUEL = `${map('skirmish', 9)}SPAWN warrior 1 0 0 hp=1000000000 strength=1\nSPAWN warrior 2 1 0 hp=1000000000 strength=1\n`;
const TABS = ['tab.edit', 'pane.rules', 'pane.text', 'tab.laboratory', 'tab.experiments'];

/** Each is a scenario, and then what to click or which member of `window.sandtable` to call once it is open. */
const CASES = {
  '16 MiB of spawns': () => [map('skirmish', 1000) + spawns(560_000), 'link()', ...TABS],
  '16 MiB of a classic file': () => [filled('CREATE_MAP 9 9\nSPAWN_WARRIOR 1 0 0 5 5\n', 'MARCH 1 1 1\n')],
  '16 MiB of waits': () => [filled(DUEL, 'WAIT 1\n')],
  '16 MiB of empty lines': () => [filled(ARMY, '\n'), ...TABS],
  '16 MiB of notes': () => [filled(ARMY, 'NOTE a\n')],
  '16 MiB of keys in one line': () => [filled(`${ARMY}SET 1`, ' hp=1'), ...TABS],
  '16 MiB in the title': () => [filled(`${ARMY}TITLE `, 'a '), ...TABS],
  'a note of parameters': () => [filled(`${ARMY}LET a ${'b'.repeat(256)}\nNOTE `, '$a')],
  'a note of 20,000 glyphs': () => [`${ARMY}NOTE ${glyphs(20_000)}\n`, ...TABS],
  'one long line in the Text pane': () => [`${ARMY}// ${'word '.repeat(50_000)}\n`, ...TABS.slice(0, 3), 'edit.text'],
  'a scatter of 2,000,000': () => [map('skirmish', 4096) + sides('warrior', 2e6, 4096), 'time.play'],
  'the log of 2,000,000': () => [map('skirmish', 4096) + sides('warrior', 2e6, 4096), 'log()'],
  'the state of 500,000': () => [map('skirmish', 1000) + sides('warrior', 5e5, 1000), 'state()'],
  'crowded scatters': () => [
    map('skirmish', 1500) + sides('warrior', 1.8e6, 1500) + lines(1e5, () => 'SCATTER warrior 1 0 0 1499 1499'),
  ],
  'crowded scatters after an error': () => [
    `${map('skirmish', 1500)}REMOVE 1\n${sides('warrior', 1.8e6, 1500)}` +
      lines(1e5, () => 'SCATTER warrior 1 0 0 1499 1499'),
  ],
  'refused moves in a crowd': () => [
    filled(`${map('army', 1000)}RULE mana_regen 1\n${sides('soldier', 2e5, 1000)}`, 'EXPECT REFUSED ATTACK 1 1\n'),
  ],
  '9,800 unit types': () => [
    map('skirmish', 2000) + defines('unit from soldier') + lines(9800, (n) => `SCATTER u${n} 50 0 0 1999 1999 team=a`),
    ...TABS,
  ],
  '9,800 designs': () => [map('squads', 9) + defines('design from clubman'), ...TABS],
  '16 MiB of definitions': () => [map('army', 9) + defines(`unit${' hp=1'.repeat(330)}`), ...TABS],
  'a long FINISH': () => [`${DUEL}RULE tick_limit 1000000000\nFINISH\n`],
  'endless summons': () => [
    `${map('skirmish', 2000)}DEFINE unit germ hp=1000: on turn, summon germ\n${sides('germ', 1000, 2000)}FINISH\n`,
  ],
  '100,000 teams': () => [`${map('army', 1000)}SCATTER soldier 100000 0 0 999 999\n`, 'time.play', ...TABS],
  '100,000 squads in one cell': () => [
    map('squads', 3) + lines(1e5, (n) => `SPAWN clubman ${n + 1} ${1 + (n % 2)} 1 team=t${n % 2}`),
    [1, 1],
    'time.play',
  ],
  'a tactician with 100,000 units': () => [
    `${map('army', 500)}${sides('wizard', 1e5, 500)}CONTROL blue tactician\nCONTROL red tactician\nFINISH\n`,
  ],
};

/** Opens the link over a saved game, and watches for a while after that and after each step. */
async function longestStall(site, [scenario, ...steps]) {
  const app = await site.open({ deviceScaleFactor: 0.5 });
  await app.paste(ARMY);
  const link = linkTo(scenario);
  const rest = async () => {
    await app.settle();
    await app.page.waitForFunction(() => !window.sandtableProbe.isDrawing(), null, { timeout: WATCH }).catch(() => {});
    await app.settle();
  };
  const stall = async (act) => {
    const { tasks } = await traceMainThread(app.page, () => act().then(rest));
    return Math.round(tasks.reduce((a, b) => Math.max(a, b)));
  };
  const stalls = [`opening ${await stall(() => app.page.evaluate((hash) => void (location.hash = hash), link))}`];
  for (const step of steps) {
    if (String(step).endsWith('()')) {
      const call = (name) => window.sandtable[name]().then(Boolean, Boolean);
      stalls.push(`${step} ${await stall(() => app.page.evaluate(call, step.slice(0, -2)))}`);
    } else {
      await app.until(async () => !(await app.has('opening.cancel')));
      stalls.push(`${step} ${await stall(() => app.click(step))}`);
    }
  }
  return stalls.join(', ');
}

const words = process.argv.slice(2);
for (const [name, make] of Object.entries(CASES)) {
  if (words.length > 0 && !words.some((word) => name.includes(word))) continue;
  const site = await startSite();
  const hang = new Promise((resolve) => setTimeout(resolve, PATIENCE, 'hangs').unref());
  console.log(
    `${name}: ${await Promise.race([longestStall(site, make()).catch((error) => error.message.slice(0, 80)), hang])}`,
  );
  await site.close();
}
