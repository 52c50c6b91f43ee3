import assert from 'node:assert/strict';
import { test } from 'node:test';

import { open } from './harness.js';
import { scenarioIn } from './links.js';

const FIELD = `RULESET army
CREATE_MAP 8 6
SPAWN soldier 1 0 0 team=blue
SPAWN archer 2 7 5 team=red
`;

const GATE = `RULESET army
DEFINE ability volley attack=shot range=5: damage target by 9
DEFINE unit ranger speed=3 can=volley
CREATE_MAP 9 5
ROW 0 ..f.x
ROW 1 ....x
ROW 2 f.!.x
ROW 3 ....x
ROW 4 ww..x
CONTROL blue human
SPAWN ranger 1 0 2 team=blue
SPAWN soldier 2 5 2 team=red speed=1
GOAL blue: any blue on flag
GOAL red: round > 3
`;

async function clicks(app, ...places) {
  for (const place of places) await app.click(place);
}

const textOf = async (app) => scenarioIn(await app.api('link'));

async function rows(app) {
  return (await textOf(app)).split('\n').filter((line) => line.startsWith('ROW'));
}

/** The colour on the screen at a cell's middle. */
async function colourAt(app, cell) {
  const { x, y } = await app.point(cell);
  const picture = await app.page.screenshot({ clip: { x, y, width: 4, height: 4 } });
  return app.page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
      return { red, green, blue };
    },
    [...picture],
  );
}

test('the ground is painted by mouse with each tool, a stroke to a step of undo', async (t) => {
  const app = await open(t, { scenario: FIELD });
  await clicks(app, 'tab.edit', 'edit.layer.ground');
  await app.drag([1, 1], [3, 1]);
  await clicks(app, 'edit.terrain.water', 'edit.tool.rectangle');
  await app.drag([0, 0], [1, 0]);
  await app.sees('Soldier 1 cannot stand on “Water”');
  await clicks(app, 'edit.terrain.lava', 'edit.tool.fill', [2, 1], 'edit.tool.mirror', [0, 3]);
  assert.deepEqual(await rows(app), ['ROW 0 .w....w', 'ROW 1 .llllll']);
  const [water, lava] = [await colourAt(app, [6, 0]), await colourAt(app, [5, 1])];
  assert.ok(water.blue > 2 * water.red && lava.red > 2 * lava.blue, JSON.stringify([water, lava]));
  await app.press('Control+z', 'Control+z');
  assert.deepEqual(await rows(app), ['ROW 0 .w', 'ROW 1 .fff']);

  await app.press('g', 'p');
  await app.click([1, 0]);
  await app.sees('(1, 0) is water, which cannot be reached on foot.');
  await app.click([7, 5]);
  await app.click([1, 0], { button: 'right' });
  assert.doesNotMatch(await textOf(app), /MARCH/);
  await clicks(app, 'edit.unit.travel', 'edit.unit.travel.sail');
  assert.match(await textOf(app), /^SPAWN archer 2 1 0 team=red travel=sail$/m);
});

test('a finger paints hills and makes them a goal', async (t) => {
  const app = await open(t, { scenario: FIELD, phone: true });
  await clicks(app, 'tab.edit', 'edit.layer.ground', 'edit.terrain.hill');
  await app.drag([2, 2], [4, 2]);
  await clicks(app, 'edit.terrain.none', [3, 2], 'edit.layer.goals', 'edit.goal.add');
  assert.deepEqual(await rows(app), ['ROW 2 ..h.h']);
  assert.match(await textOf(app), /^GOAL blue: any blue on hill$/m);
  await app.click('edit.goal.remove.1');
  assert.doesNotMatch(await textOf(app), /GOAL/);
});

test('play tells the ground, what blocks a shot, the threats and the goal that was met', async (t) => {
  const app = await open(t, { scenario: GATE });
  await app.sees(/3 rounds left[^]*Blue wins if/);
  await app.hover([2, 0]);
  await app.sees(/Forest\.\s*Costs 2 on foot\. Blocks sight\./);
  await app.click([0, 2]);
  await app.sees(/^Volley$[^]*^Forest\nTakes 75% physical damage/m);
  await app.hover([5, 2]);
  assert.ok(await app.has('board.screen.4,2'));

  await app.press('d');
  const threats = Object.keys((await app.seen()).widgets).filter((name) => name.startsWith('board.threat.'));
  assert.deepEqual(
    ['7,2', '8,2', '3,2'].map((cell) => threats.includes(`board.threat.${cell}`)),
    [true, false, false],
  );
  await app.hover([2, 2]);
  await app.sees(/^2\/3$/m);
  await app.click([2, 2]);
  await app.sees(/Victory for blue at tick 2: blue has a unit on the flag/);
});

test('the Laboratory launches a ship on water, or says that there is none', async (t) => {
  const app = await open(t, { scenario: 'RULESET squads\nCREATE_MAP 6 4\nSPAWN clubman 1 0 0 team=blue\n' });
  await clicks(app, 'tab.laboratory', 'laboratory.start', 'laboratory.start.longship', 'laboratory.place');
  await app.sees('There is no free water on this map.');
  await app.api('exec', 'PAINT water 5 3 5 3');
  await app.click('laboratory.place');
  const { type, x, y } = await app.unit(2);
  assert.deepEqual([type, x, y], ['longship', 5, 3]);
  await app.click('laboratory.trial');
  await app.until(async () => /PAINT shallows.*\nPAINT water.*\nSPAWN longship/.test(await textOf(app)));

  await clicks(app, 'tab.laboratory', 'laboratory.start', 'laboratory.start.glider', 'laboratory.part.human');
  await app.sees(/parts=human,knife$/m);
});
