import assert from 'node:assert/strict';
import { test } from 'node:test';

import { open } from './harness.js';

// Blue gets one blow, which lands $p times in a hundred and kills; failing that, red kills blue.
const wager = (p) => `RULESET army
RULE counterattack 0
LET p ${p}
DEFINE ability gamble attack=melee: damage target by 100 if d100 <= $p
DEFINE unit gambler hp=7 can=gamble
CREATE_MAP 4 2
SPAWN gambler 1 0 0 team=blue
SPAWN warrior 2 1 0 team=red hp=9
`;

for (const phone of [false, true]) {
  test(`the Odds panel follows the text and the moment shown${phone ? ', on a phone' : ''}`, async (t) => {
    const app = await open(t, { scenario: wager(37), phone });
    assert.equal(app.page.workers().length, 0);
    await app.click('pane.odds');
    await app.sees(/exact.*37\.0%.*63\.0%/s);
    assert.equal(app.page.workers().length, 1);

    await app.api('load', `${wager(1)}WAIT 1\nEXPECT ODDS 2% 2 dead\n`);
    await app.sees(/\n0%.*\n100%/s);
    await app.sees('the chance is 1% where 2% was expected');
    await app.click('time.start');
    await app.sees(/\n1\.0%.*\n99\.0%/s);
    await app.idle();
  });
}
