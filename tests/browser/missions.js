// Plays a mission's solution as a person does: by picking units, cards and cells.
import assert from 'node:assert/strict';

const cellOf = ({ x, y }) => [x, y];

// Squads may share a cell, where a click cannot tell them apart before it is near the one or the other.
const LEANS = [0, -1, 1].flatMap((across) => [0, -1, 1].map((down) => [across / 4, down / 4]));

async function select(app, id) {
  if (!app.byTouch) return app.click(`roster.unit.${id}`);
  await app.click('pane.roster');
  await app.click(`roster.unit.${id}`);
  return app.click('pane.inspector');
}

/** A finger, and an ability that needs no target, show the exchange first. */
async function confirm(app) {
  if (await app.has('order.confirm')) await app.click('order.confirm');
}

async function aim(app, target, code) {
  const [x, y] = cellOf(await app.unit(target));
  for (const [across, down] of LEANS) {
    const place = [x + across, y + down];
    await (app.byTouch ? app.click(place) : app.hover(place));
    if (!(await app.text()).split('\n').includes(code)) continue;
    return app.byTouch ? confirm(app) : app.click(place);
  }
  return assert.fail(`nowhere to point for ${code}`);
}

async function give(app, line) {
  const [verb, id, ...rest] = line.split(' ');
  await select(app, id);
  if (verb === 'ATTACK') {
    await app.click('order.attack');
    return aim(app, Number(rest[0]), line);
  }
  await app.click(verb === 'MOVE' ? 'order.move' : `order.use.${rest.shift()}`);
  if (rest.length === 1) return aim(app, Number(rest[0]), line);
  if (rest.length === 2) await app.click(rest.map(Number));
  return confirm(app);
}

export async function play(app, solution, afterRound = async () => {}) {
  for (const line of solution.trim().split('\n')) {
    if (line === 'END_TURN') {
      await afterRound();
      const { tick } = await app.api('state');
      await app.click('time.end_turn');
      await app.until(async () => {
        const now = await app.api('state');
        return now.outcome !== 'unfinished' || (now.tick === tick + 2 && (await app.has('time.end_turn')));
      });
    } else if (!/^(WAIT|TURN) /.test(line)) {
      await give(app, line);
    }
  }
}
