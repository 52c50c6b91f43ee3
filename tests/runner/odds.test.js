// `sandtable odds`, and EXPECT ODDS as `run` and `test` meet it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { native, ROOT, RUNNERS, scratchFile } from './runner.js';

const WESNOTH = 'tests/cases/mechanics/wesnoth-duel.txt';
const RISK = readFileSync(join(ROOT, 'tests/cases/mechanics/risk.txt'), 'utf8');
const BIG_RISK = RISK.replace(/^(ATTACK|EXPECT) .*\n/gm, '').replace(/hp=\d$/gm, 'hp=30');
// Too many ways to be scattered.
const BRAWL = `RULESET skirmish
DEFINE unit u hp=1 strength=1
CREATE_MAP 200 200
SCATTER u 3 0 0 3 3 team=a order=advance
SCATTER u 3 0 0 3 3 team=b order=advance
`;

const oddsOf = (runner, text, ...flags) => JSON.parse(runner.output(['odds', '-', '--format', 'json', ...flags], text));
const near = (found, truth) => assert.ok(Math.abs(found - truth) < 1e-9, `${found} is not ${truth}`);

for (const runner of RUNNERS) {
  describe(runner.name, () => {
    test('Risk at 30 against 30 is exact, and each distribution adds up', () => {
      const odds = oddsOf(runner, BIG_RISK);
      assert.equal(odds.exact, true);
      near(odds.wins.att, 0.6761136326);
      near(odds.units[1].hp[0], odds.wins.att);
      for (const unit of odds.units)
        near(
          Object.values(unit.hp).reduce((sum, chance) => sum + chance),
          1,
        );
      assert.deepEqual(odds, oddsOf(native, BIG_RISK, '--seed', '5'));
    });
  });
}

test('past its budget it samples, and says so in every format', () => {
  const { exact, samples, wins, intervals, units } = oddsOf(native, BRAWL);
  assert.deepEqual([exact, samples], [false, 10000]);
  assert.ok(intervals.wins.b[0] < wins.b && wins.b < intervals.wins.b[1]);
  assert.ok(units[3].interval[0] < units[3].survives);
  assert.match(native.output(['odds', '-'], BRAWL), /^b wins +[\d.]+% +[\d.]+–[\d.]+%$.*Not exact/ms);
});

test('a squad has a count, and --ticks leaves a battle unfinished', () => {
  const text = 'RULESET squads\nCREATE_MAP 9 1\nSPAWN clubman 1 0 0 team=a count=7\nSPAWN clubman 2 8 0 team=b\n';
  const odds = oddsOf(native, text, '--ticks', '1');
  assert.deepEqual([odds.unfinished, odds.units[0].count, odds.units[0].hp], [1, { 7: 1 }, undefined]);
});

test('CSV has a row for each chance', () => {
  const rows = native.output(['odds', WESNOTH, '--format', 'csv']).split('\n');
  assert.equal(rows[0], 'what,team,id,value,chance,low,high,exact');
  assert.match(rows[2], /^wins,loyal,,,(0\.4539\d+),\1,\1,true$/);
  assert.ok(rows.some((row) => /^hp,orc,1,0,0\.4539/.test(row)));
});

test('a wrong EXPECT ODDS fails run, test and odds at its line', () => {
  const file = scratchFile('wrong-odds.txt', RISK.replace('2611/7776', '2612/7776'));
  for (const command of ['run', 'test', 'odds']) {
    const { status, stderr } = native.call([command, file]);
    assert.equal(status, 1, command);
    assert.match(stderr, /wrong-odds\.txt:14:1: .*the chance is 33\.578% where 2612\/7776 was expected/);
  }
});

test('a line that every roll refuses is an error, and so is a text with no battle', () => {
  assert.match(native.refusal(['odds', scratchFile('refused.txt', `${RISK}ATTACK 1 9\n`)]), /:18:.*no unit 9/);
  assert.match(native.refusal(['odds', scratchFile('empty.txt', 'RULESET army\n')]), /CREATE_MAP is missing/);
});
