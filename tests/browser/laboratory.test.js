import assert from 'node:assert/strict';
import { test } from 'node:test';

import { open } from './harness.js';
import { scenarioIn } from './links.js';

const ARMY = 'RULESET army\nCREATE_MAP 8 8\nSPAWN soldier 1 0 0 team=blue\nSPAWN soldier 2 7 7 team=red\n';
const SQUADS = `RULESET squads
DEFINE part axe slot=weapon cost=5 hands=1 weight=2 melee_lethality=3 melee_frequency=1
DEFINE design knight from knight near_front=9 near_rear=3
CREATE_MAP 10 6
SPAWN clubman 1 8 2 team=blue
SPAWN clubman 2 4 2 team=red
`;

async function pick(app, ...parts) {
  for (const part of parts) await app.click(`laboratory.part.${part}`);
}

async function laboratory(t, options) {
  const app = await open(t, options);
  await app.click('tab.laboratory');
  return app;
}

test('a design made with the mouse fights, and travels in the link', async (t) => {
  const app = await laboratory(t, { scenario: SQUADS });
  await app.sees('2 blows of lethality 1.');
  await pick(app, 'pike', 'mail', 'horse');
  await app.sees('1 blow of lethality 4.');
  await app.sees('Combination');
  await app.fill('laboratory.name', 'Heavy lancer');
  await app.fill('laboratory.count', '6');
  await app.click('laboratory.icon');
  await app.click('laboratory.icons.crown');
  await app.sees('DEFINE design heavy_lancer icon=crown parts=human,pike,mail,horse');
  await app.click([2, 2]);
  const { type, team, count, x, y, speed, near_front: front } = await app.unit(3);
  assert.deepEqual([type, team, count, x, y, speed, front], ['heavy_lancer', 'blue', 6, 2, 2, 3, 1 + 5]); // the body's and the mail's

  await app.click('tab.play');
  await app.command('MOVE 3 4 2');
  await app.command('ATTACK 3 2');
  await app.sees('6 × 1 blow × 4 = 24 damage; 24 ÷ 4 front defence = 6 dead');
  assert.equal((await app.unit(2)).count, 4);

  await app.click('top.share');
  const friend = await laboratory(t, { link: await app.clipboard() });
  assert.equal((await friend.api('state')).hash, (await app.api('state')).hash);
  await friend.click('laboratory.start');
  await friend.click('laboratory.start.heavy_lancer');
  await friend.sees('DEFINE design heavy_lancer icon=crown parts=human,pike,mail,horse');
});

test('an impossible design or name says why, and cannot be placed', async (t) => {
  const app = await laboratory(t, { scenario: SQUADS });
  const { hash } = await app.api('state');
  await pick(app, 'shield', 'bow');
  await app.sees('The shields and the largest weapon take 3 hands; Human has 2.');
  await app.click('laboratory.place');
  await app.click([2, 2]);
  await pick(app, 'bow');
  await app.fill('laboratory.name', '300');
  await app.sees('name starts with a letter');
  await app.click('laboratory.place');
  assert.equal((await app.api('state')).hash, hash);
  await app.fill('laboratory.name', 'Knight');
  await app.sees('A design has this name already.');
});

test('the matchups show who pierces whom from each side, under the rules of the battle', async (t) => {
  const app = await laboratory(t, { scenario: SQUADS });
  await app.click('laboratory.opponent.knight');
  const row = await app.rect('laboratory.opponent.knight');
  const cell = (share) => ({ x: row.x + row.width * share, y: row.y + row.height / 2 });
  await app.click(cell(0.28));
  await app.sees('lethality 1 cannot pierce 9 front defence');
  await app.click(cell(0.54));
  await app.sees('20 ÷ 3 rear defence ≈ 7 dead');
  await app.api('exec', 'RULE pierce_limit 2');
  await app.sees('lethality 1 cannot pierce 3 rear defence');
});

test("a new battle takes the scenario's own parts along", async (t) => {
  const app = await laboratory(t, { scenario: SQUADS });
  await pick(app, 'axe');
  await app.click('laboratory.trial');
  const [own, rival] = (await app.api('state')).units;
  assert.deepEqual([own.type, own.melee_lethality, own.count], ['design_1', 3, 10]);
  assert.deepEqual([rival.type, rival.count], ['clubman', 23]);
});

test('after a fight a squad goes into the set-up, and a trial is at equal cost', async (t) => {
  const app = await laboratory(t, { scenario: `${SQUADS}FINISH\n` });
  await pick(app, 'pike');
  await app.click('laboratory.place');
  assert.match(scenarioIn(await app.api('link')), /SPAWN design_1 3 .*\nFINISH\n$/);
  await app.click('tab.edit');
  assert.equal((await app.unit(3)).type, 'design_1');

  await app.api('load', `${SQUADS}DEFINE design giant from clubman cost=300\n`);
  await app.click('tab.laboratory');
  await app.click('laboratory.start');
  await app.click('laboratory.start.clubman');
  await app.scrollTo('laboratory.matchups', 'laboratory.opponent.giant');
  await app.click('laboratory.opponent.giant');
  await app.sees('100 against 1, at a cost of 300 and 300');
  await app.click('laboratory.trial');
  assert.deepEqual(
    (await app.api('state')).units.map(({ count }) => count),
    [100, 1],
  );
});

test('by finger and in Russian, from a battle that has no squads', async (t) => {
  const app = await laboratory(t, { scenario: ARMY, phone: true, locale: 'ru-RU' });
  await pick(app, 'bow');
  await app.sees('дальность 4');
  await app.click('pane.design');
  assert.ok(!(await app.has('laboratory.place')));
  await app.click('laboratory.trial');
  assert.deepEqual(
    (await app.api('state')).units.map((unit) => unit.type),
    ['образец_1', 'clubman'],
  );
  assert.ok(await app.has('board.origin'));
});

test('by keyboard alone', async (t) => {
  const app = await laboratory(t, { scenario: SQUADS });
  const tabTo = async (announced) => {
    const heard = () =>
      app.page.evaluate(() => [...document.querySelectorAll('[aria-live]')].map((each) => each.textContent).join());
    for (let presses = 0; !announced.test(await heard()); ++presses) {
      assert.ok(presses < 80, `Tab never reaches ${announced}`);
      await app.press('Tab');
    }
  };
  await tabTo(/Sword\./);
  await app.press('Enter');
  await app.sees('parts=human,sword,hide');
  await app.press('Escape', 'ArrowDown', 'Enter');
  assert.equal((await app.unit(3)).melee_lethality, 2);
});
