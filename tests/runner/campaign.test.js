import assert from 'node:assert/strict';
import { test } from 'node:test';

import { MISSIONS } from './campaign.js';
import { native, RUNNERS, scratchFile, solver } from './runner.js';

const files = (folder, ending) => MISSIONS.map((each) => scratchFile(`${folder}/${each.name}.txt`, ending(each)));

for (const runner of RUNNERS) {
  test(`${runner.name}: each mission is won by its recorded solution`, () => {
    const won = files('won', ({ text, solution }) => `${text}${solution}EXPECT outcome=victory winner=blue\n`);
    const { status, stdout } = runner.call(['test', '--strict', ...won]);
    assert.equal(status, 0, `${stdout}\ndocs/campaign.md says how to find a new solution.`);
  });
}

test('each mission can still be won against the controller of the day', () => {
  const unrecorded = (game) => game.replace(/^TURN .*/gm, 'WAIT 1');
  const won = files(
    'live',
    ({ path, text }) => `${text}${unrecorded(solver.output([path, '0']))}EXPECT outcome=victory winner=blue\n`,
  );
  const { status, stdout } = native.call(['test', ...won]);
  assert.equal(status, 0, stdout);
});

test('each mission is lost by only ending turns', () => {
  const lost = files('lost', ({ text }) => `${text}WAIT 40\nEXPECT outcome=victory winner=red\n`);
  const { status, stdout } = native.call(['test', ...lost]);
  assert.equal(status, 0, stdout);
});

test('a solution is nothing but orders and the ends of turns', () => {
  for (const { name, solution } of MISSIONS) {
    assert.match(solution, /^((MOVE|FACE|ATTACK|USE) .*\n|END_TURN\n((WAIT 1|TURN (greedy|hold)\b.*)\n|$))+$/, name);
  }
});

test('there are twelve missions or more, each with a lesson, a briefing, a tip, ground and a plain opponent', () => {
  assert.ok(MISSIONS.length >= 12);
  for (const { name, text } of MISSIONS) {
    assert.match(text, /\nTITLE .+\nNOTE .+\nNOTE .+\nNOTE Tip: .+\nCREATE_MAP .*\nROW /, name);
    assert.match(text, /\nCONTROL blue human\nCONTROL red (greedy|hold|passive)\n/, name);
  }
});

test('between them the missions use every unit of the army, and end by land, sea and air', () => {
  const logs = MISSIONS.map(({ text, solution }) => native.output(['run', '-', '--ticks', '0'], text + solution));
  const army = 'Soldier Rogue Berserker Vampire Werewolf Wizard Healer Priest Warlock Necromancer Demon Archer';
  for (const type of army.split(' ')) {
    assert.ok(
      logs.some((log) => log.includes(` unitType=${type} `)),
      type,
    );
  }
  assert.ok(MISSIONS.some(({ text }) => text.includes(' mount=horse')));
  const { units } = native.state(MISSIONS.at(-1).text, '--ticks=0');
  const ways = new Set(units.filter(({ team }) => team === 'blue').map(({ travel }) => travel ?? 'walk'));
  assert.deepEqual([...ways].sort(), ['fly', 'sail', 'walk']);
});
