import assert from 'node:assert/strict';
import { test } from 'node:test';

import { native } from '../runner/runner.js';
import { open, site } from './harness.js';

// The move and what it leads to are no part of an experiment.
const CLUBMEN = `VERSION 2
RULESET squads
TITLE Clubs
RULE damage_spread 30
CREATE_MAP 8 8
SPAWN clubman 1 3 3 team=red count=10
SPAWN clubman 2 3 3 team=blue count=10
ATTACK 1 2
`;
const FINISHED = /battles? in [\d.]+ s/;

async function openTab(t, options) {
  const app = await open(t, { scenario: CLUBMEN, ...options });
  await app.click('tab.experiments');
  return app;
}

async function choose(app, list, item) {
  await app.click(list);
  await app.click(`${list}.${item}`);
}

async function csvOf(app) {
  await app.sees(FINISHED);
  const csv = String((await app.download('experiment.csv')).bytes);
  assert.equal(csv[0], '\ufeff');
  return csv.slice(1);
}

const shellCsv = (args, input) => native.output([...args, '--format', 'csv', '--base', site.url], input);

test('a sweep gives what the shell gives, opens its battles, and travels in the link', async (t) => {
  const app = await openTab(t);
  await choose(app, 'experiment.x.of', '2');
  await app.fill('experiment.x.from', '8');
  await app.fill('experiment.x.to', '14');
  await app.fill('experiment.spread', '40');
  await choose(app, 'experiment.controller', 'greedy');
  await app.click('experiment.run');
  const csv = await csvOf(app);
  const flags = ['--vary', '2.count=8..14', '--rule', 'damage_spread=40', '--controller', 'greedy', '--no-moves'];
  assert.equal(csv, shellCsv(['sweep', '-', ...flags], CLUBMEN));

  await app.click('result.3');
  await app.sees('Count = 11');
  assert.equal((await app.unit(2)).count, 11);
  for (const team of ['red', 'blue']) {
    await app.click(`result.ending.${team}`);
    const replay = await app.api('link');
    assert.equal(JSON.parse(native.output(['run', replay, '--format', 'json'])).winner, team);
  }

  await app.click('experiment.back');
  await app.click('top.share');
  const link = await app.clipboard();
  assert.equal(await csvOf(await open(t, { link })), csv);
  assert.equal(shellCsv(['sweep', link]), csv);
  assert.match(native.output(['show', await app.api('link')]), /ATTACK 1 2/);
});

test('a long experiment leaves the board live, and can be cancelled and run again', async (t) => {
  const app = await openTab(t);
  await choose(app, 'experiment.controller', 'greedy');
  await app.click('experiment.settles');
  await app.fill('experiment.seeds', '200000000');
  await app.click('experiment.run');
  await app.sees(/[1-9]\d* battles so far/);
  assert.equal(app.page.workers().length, await app.page.evaluate(() => navigator.hardwareConcurrency));
  await app.api('exec', 'FINISH');
  assert.equal((await app.api('state')).outcome, 'victory');

  await app.click('experiment.cancel');
  await app.sees('Stopped.');
  await app.until(() => app.page.workers().length === 0);
  await app.idle();
  await app.fill('experiment.seeds', '10');
  await app.click('experiment.run');
  await app.sees('400 battles in');
});

test('solve and matrix agree with the shell, by touch on a phone', async (t) => {
  const app = await openTab(t, { phone: true });
  await app.click('experiment.kind.solve');
  await app.click('experiment.run');
  assert.equal(await csvOf(app), shellCsv(['solve', '-', '--vary', '1.count=1..20', '--no-moves'], CLUBMEN));
  await app.sees(/Red wins at least 50% from .*Count = \d+/);

  await app.click('pane.question');
  await app.click('experiment.kind.matrix');
  await app.scrollTo('experiment.form', 'experiment.controller');
  await choose(app, 'experiment.controller', 'greedy');
  await app.click('experiment.run');
  assert.equal(await csvOf(app), shellCsv(['matrix', '-', '--controller', 'greedy'], CLUBMEN));
  await app.click('result.knight.bowman');
  await app.sees(/^(Knight against Bowman|Bowman against Knight)$/m);
  await app.click('result.watch');
  assert.deepEqual((await app.api('state')).units.map((unit) => unit.type).sort(), ['bowman', 'knight']);
  assert.ok(await app.has('board.origin'));
});

test('a faction is priced, drafted and compared, and the results are written into its text', async (t) => {
  const faction = `VERSION 2
RULESET army
DEFINE unit imp hp=30 // cheap
DEFINE unit ogre hp=150 strength=30
CREATE_MAP 8 6
SCATTER imp 3 0 1 1 4 team=red
SCATTER warrior 2 6 1 7 4 team=blue
`;
  const text = async () => native.output(['show', await app.api('link')]);
  const app = await openTab(t, { scenario: faction });
  await app.click('experiment.kind.price');
  await app.scrollTo('experiment.form', 'experiment.settles');
  await choose(app, 'experiment.controller', 'greedy');
  await app.click('experiment.settles');
  await app.click('experiment.run');
  const flags = ['--types', 'imp,ogre', '--controller', 'greedy', '--seeds', '100'];
  const prices = await csvOf(app);
  assert.equal(prices, shellCsv(['price', '-', ...flags], faction));
  await app.click('result.ogre');
  assert.ok((await app.api('state')).units.some((unit) => unit.type === 'ogre'));
  await app.click('experiment.apply');
  const priced = await text();
  assert.ok(priced.includes(`DEFINE unit imp cost=${/^imp,100,(\d+)/m.exec(prices)[1]} hp=30 // cheap`), priced);

  await app.hover('experiment.form');
  await app.page.mouse.wheel(0, -2000);
  await app.click('experiment.kind.draft');
  await app.fill('experiment.budget', '600');
  await app.click('experiment.run');
  await app.sees(/^The best army found/m);
  assert.equal(await csvOf(app), shellCsv(['draft', '-', '--team', 'red', '--budget', '600', ...flags], priced));
  await app.click('experiment.apply');
  assert.doesNotMatch(await text(), /SCATTER imp 3 /);

  await app.click('experiment.kind.compare');
  await app.click('experiment.run');
  await app.sees(/figures moved by more than chance/);
  await app.click('top.share');
  assert.equal(shellCsv(['compare', await app.clipboard()]), await csvOf(app));
  await app.click('result.wins_red.before');
  assert.match(await text(), /SCATTER imp 3 /);
});

test('an experiment is run and opened by keyboard alone', async (t) => {
  const app = await openTab(t);
  const tabTo = (spoken) =>
    app.until(async () => {
      await app.press('Tab');
      return spoken.test((await app.page.locator('[aria-live] p').allTextContents()).at(-1) ?? '');
    });
  await app.click('experiment.spread');
  await tabTo(/^Run experiment/);
  await app.press('Enter');
  await app.sees(FINISHED);
  await tabTo(/Count = 2: Blue wins/);
  await app.press('Enter');
  await app.sees('My battle');
  assert.equal((await app.unit(1)).count, 2);
});

test('a refused question says why, and an edit marks the results as old', async (t) => {
  const app = await openTab(t);
  await app.fill('experiment.x.from', '0');
  await app.click('experiment.run');
  await app.sees(/With Clubman 1, Red · Count = 0: .*at least 1/);
  await app.fill('experiment.x.from', '9');
  await app.click('experiment.run');
  await app.sees(FINISHED);
  await app.api('exec', 'DEFINE design clubman from clubman speed=2');
  await app.sees('The battle has changed');
});

test('a replay leaves the battle and its Undo as they were, and Edit goes back to it', async (t) => {
  const app = await openTab(t);
  const text = async () => native.output(['show', await app.api('link')]);
  const before = await text();
  await app.api('exec', 'END_TURN');
  const own = await text();
  await choose(app, 'experiment.controller', 'greedy');
  await app.click('experiment.run');
  await app.sees(FINISHED);
  await app.click('result.0');
  assert.notEqual(await text(), own);
  await app.click('tab.edit');
  assert.equal(await text(), own);

  await app.click('tab.experiments');
  await app.click('result.1');
  await app.click('experiment.back');
  assert.doesNotMatch(await app.text(), /The battle has changed/);
  assert.equal(await text(), own);
  assert.notEqual(own, before);
  await app.click('top.undo');
  assert.equal(await text(), before);
});

test('Share gives the replay or the results that are on the screen, whatever the form says', async (t) => {
  const app = await openTab(t);
  const shared = async () => {
    await app.click('top.share');
    return app.clipboard();
  };
  await choose(app, 'experiment.controller', 'greedy');
  await app.click('experiment.run');
  const csv = await csvOf(app);
  await app.fill('experiment.x.to', '5');
  await app.sees('The question has changed');
  assert.equal(shellCsv(['sweep', await shared()]), csv);

  await app.click('result.2');
  const replay = await shared();
  assert.doesNotMatch(replay, /experiment=/);
  assert.match(native.output(['show', replay]), /SET 1 count=3\b/);
});

test('the default experiment runs on a crowd with a unit after it, and names what it varies', async (t) => {
  const scenario = `RULESET skirmish
CREATE_MAP 12 12
SCATTER warrior 5 0 0 3 11 team=red order=advance
SPAWN archer 6 10 5 team=blue
`;
  const app = await openTab(t, { scenario });
  await app.click('experiment.run');
  await app.sees(FINISHED);
  await app.click('result.9');
  await app.sees('Warrior, Red = 10');
  assert.doesNotMatch(await app.text(), /scatter\.1|already in use/);
});
