import assert from 'node:assert/strict';
import { test } from 'node:test';

import { open } from './harness.js';

const DUEL = `// a duel
RULESET army
DEFINE unit giant from soldier hp=300
CREATE_MAP 8 8
SPAWN soldier 1 1 1 team=blue // the hero
SPAWN wizard 2 1 2 team=blue
SPAWN soldier 3 2 1 team=red
`;

async function editing(t, options) {
  const app = await open(t, options);
  await app.click('tab.edit');
  return app;
}

/** Such as "blue soldier 1,1". */
async function roster(app) {
  return (await app.api('state')).units.map(({ team, type, x, y }) => `${team} ${type} ${x},${y}`);
}

async function choose(app, list, choice) {
  await app.click(list);
  await app.click(`${list}.${choice}`);
}

async function newBattle(app, ruleset) {
  for (const widget of ['edit.new', `edit.new.${ruleset}`, 'edit.new.create']) await app.click(widget);
}

for (const phone of [false, true]) {
  test(`a skirmish is built and fought ${phone ? 'by finger' : 'by mouse'}`, async (t) => {
    const app = await editing(t, { phone });
    await newBattle(app, 'skirmish');
    await app.drag([0, 2], [0, 4]);
    await app.click('edit.team.red');
    await app.click('edit.palette.archer');
    await app.click([7, 3]);
    await app.drag([7, 3], [6, 5]);
    await app.click('edit.tool.erase');
    await app.click([0, 3]);
    assert.deepEqual(await roster(app), ['blue warrior 0,2', 'blue warrior 0,4', 'red archer 6,5']);
    await app.click('edit.fight');
    await app.until(async () => (await app.unit(1)).x > 0);
  });
}

test('units are dropped from the palette, boxed, moved, changed and deleted, and undo takes it all back', async (t) => {
  const app = await editing(t, { scenario: DUEL });
  const { hash } = await app.api('state');
  await app.drag('edit.palette.giant', [5, 5]);
  await app.drag('edit.palette.horse', [5, 5]);
  assert.partialDeepStrictEqual(await app.unit(4), { type: 'giant', hp: 300, mount: 'horse' });

  await app.drag([0, 0], [1, 3]);
  await app.drag([1, 1], [2, 1]);
  await app.sees('(2, 1)');
  await app.drag([1, 1], [1, 2]);
  await choose(app, 'edit.unit.team', 'green');
  await app.fill('edit.unit.hp', '42');
  assert.partialDeepStrictEqual(await app.unit(1), { team: 'green', y: 2, hp: 42 });
  assert.partialDeepStrictEqual(await app.unit(2), { team: 'green', y: 3, hp: 42 });
  await app.click('pane.text');
  await app.sees('SPAWN soldier 1 1 2 team=green hp=42 // the hero');

  await app.press('Delete');
  assert.deepEqual(await roster(app), ['red soldier 2,1', 'blue giant 5,5']);
  await app.sees('\n// the hero\n');
  await app.press(...Array(6).fill('Control+z'));
  assert.equal((await app.api('state')).hash, hash);
});

test('a squad gets its count, facing and march, and the battle its rules and controllers', async (t) => {
  const app = await editing(t, { scenario: DUEL });
  await newBattle(app, 'squads');
  await app.click([1, 1]);
  await app.fill('edit.unit.count', '25');
  await app.click('edit.unit.facing.se');
  await app.click('edit.tool.march');
  await app.drag([1, 1], [4, 4]);
  await app.drag([4, 4], [6, 4]);
  assert.partialDeepStrictEqual(await app.unit(1), { count: 25, facing: 'se', march: { x: 6, y: 4 } });

  await app.click('pane.rules');
  await app.fill('edit.title', 'Ford #2');
  await app.fill('edit.title', 'The ford');
  await app.fill('edit.width', '12');
  await choose(app, 'edit.control.blue', 'hold');
  await app.click('edit.rule.pierce_limit.less');
  await app.click('pane.text');
  await app.sees(`RULESET squads
TITLE The ford
RULE pierce_limit 4
CREATE_MAP 12 8
CONTROL blue hold
SPAWN clubman 1 1 1 team=blue facing=se count=25
MARCH 1 6 4
`);
});

test('the board follows the text, and a text with errors is kept until it is mended', async (t) => {
  const app = await editing(t, { scenario: DUEL });
  await app.click('pane.text');
  await app.click('edit.text');
  await app.press('Control+End');
  await app.type('SPAWN rouge 7 6 6 team=red // mine');
  await app.sees(/^SPAWN rouge .*\n.*rogue/m);
  await app.drag([1, 1], [0, 0]);
  await app.sees('The text has errors');
  assert.equal((await app.unit(1)).x, 1);

  await app.click('edit.text');
  await app.press('Control+End', 'Home', ...Array(8).fill('ArrowRight'), 'Delete', 'Delete');
  await app.type('gu');
  await app.until(() => app.unit(7));
  await app.drag([6, 6], [4, 6]);
  await app.sees('SPAWN rogue 7 4 6 team=red // mine');
});

test('a look at the set-up leaves the game alone, and an edit stops it at the move now refused', async (t) => {
  const app = await open(t, { scenario: `${DUEL}ATTACK 1 3\nWAIT 2\n` });
  await app.click('tab.edit');
  assert.equal((await app.api('state')).tick, 1);
  await app.click('tab.play');
  assert.equal((await app.api('state')).tick, 3);

  await app.click('tab.edit');
  await app.drag([2, 1], [6, 1]);
  await app.sees(/Line 9: the replay stops/i);
  await app.click('pane.text');
  await app.sees('ATTACK 1 3\nMelee reaches 1 cell; unit 3 is 5 away.\nWAIT 2');
});

test('the keyboard alone places, moves and deletes', async (t) => {
  const app = await editing(t, { scenario: 'RULESET squads\nCREATE_MAP 4 4\n' });
  await app.press('p', 'Enter', 'ArrowRight', '2', 'n', 'Enter');
  await app.press('v', 'ArrowDown', 'Enter');
  assert.deepEqual(await roster(app), ['blue clubman 0,0', 'red spear_thrower 1,1']);
  await app.press('Control+a', 'x', 'Delete');
  assert.deepEqual(await roster(app), ['red spear_thrower 1,1']);
});
