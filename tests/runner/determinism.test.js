// The native and the WebAssembly runner play the same battles.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { generate } from './generate.js';
import { native, wasm } from './runner.js';

const SEEDS = Number(process.env.SANDTABLE_SEEDS ?? 6);

for (const ruleset of ['skirmish', 'army', 'squads']) {
  for (let seed = 1; seed <= SEEDS; seed++) {
    test(`${ruleset}, seed ${seed}`, () => {
      const scenario = generate(ruleset, seed);
      const log = native.output(['run', '-'], scenario);
      assert.match(log, /UNIT_ATTACKED|SQUAD_STRUCK/);
      assert.equal(wasm.output(['run', '-'], scenario), log);
      assert.deepEqual(wasm.state(scenario), native.state(scenario));
    });
  }
}

test('both write the same link', () => {
  const scenario = generate('army', 1);
  assert.equal(wasm.output(['link', '-'], scenario), native.output(['link', '-'], scenario));
});
