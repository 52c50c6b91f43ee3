// The recorded battles use every word of format 1, and put the names that a later format might want to every use.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import * as V from './generator/vocabulary.js';
import { readBattles } from './net.js';

const { words } = V;
const TEXTS = readBattles().map(({ text }) => text);
const TEXT = TEXTS.join('');

/** Each word stands in at least `least` places that fit its pattern. */
function assertCovered(list, pattern, text = TEXT, least = 5) {
  assert.ok(list.length > 0);
  const uses = (word) => text.match(new RegExp(pattern(RegExp.escape(word)), 'gm'))?.length ?? 0;
  assert.deepEqual(
    list.filter((word) => uses(word) < least),
    [],
    pattern('WORD'),
  );
}

const textOf = (ruleset) => TEXTS.filter((text) => text.includes(`RULESET ${ruleset}\n`)).join('');

test('every command, rule and controller', () => {
  const everywhere = words('VERSION SEED TITLE NOTE LET DEFINE CREATE_MAP SPAWN SCATTER SET REMOVE MARCH WAIT FINISH');
  for (const ruleset of V.RULESETS) {
    assertCovered([...everywhere, 'EXPECT'], (command) => `^${command}\\b`, textOf(ruleset));
    const rules = Object.entries(V.RULES).flatMap(([rule, values]) => values.map((value) => `${rule} ${value}`));
    assertCovered([...rules, 'tick_limit 20'], (rule) => `^RULE ${rule}$`, textOf(ruleset));
  }
  for (const [ruleset, moves] of Object.entries({ army: 'MOVE ATTACK USE CAST', squads: 'MOVE FACE ATTACK' })) {
    assertCovered(words(`${moves} END_TURN`), (move) => `^${move}\\b`, textOf(ruleset), 100);
    assertCovered(words('MOVE ATTACK'), (move) => `^EXPECT REFUSED ${move} `, textOf(ruleset), 50);
    assertCovered(V.CONTROLLERS, (who) => `^CONTROL \\S+ ${who}$`, textOf(ruleset), 30);
  }
  const classic = TEXTS.filter((text) => !/ruleset/i.test(text)).join('');
  assertCovered(words('SPAWN_WARRIOR SPAWN_ARCHER SPAWN_SWORDSMAN SPAWN_HUNTER WAIT'), (verb) => `^${verb} `, classic);
});

test('every key', () => {
  const stats = [...V.STATS, ...V.SQUAD_STATS];
  for (const command of words('SPAWN SCATTER SET EXPECT')) {
    assertCovered([...stats, ...words('team order mount facing')], (key) => `^${command} .* ${key}=`, TEXT, 1);
  }
  const keys = words(`icon cost can has form turns parts slot hands weight capacity machine target min_range chance
    unless engaged attack school auto pick lock defence`);
  assertCovered([...stats, ...keys], (key) => `^DEFINE .* ${key}=`);
  for (const [key, values] of Object.entries({ target: V.AIMS, pick: V.PICKS, slot: V.SLOTS, can: ['also', 'none'] })) {
    assertCovered(values, (value) => ` ${key}=${value}\\b`);
  }
});

test('every effect, clause and trigger', () => {
  assertCovered(V.EFFECTS, (effect) => `^DEFINE (ability|spell) .*[:,] ${effect} `, TEXT, 50);
  const reactions = V.MOMENTS.flatMap((moment) => V.EFFECTS.map((effect) => `${moment}, ${effect}`));
  assertCovered(reactions, (reaction) => `[:;] on ${reaction} `, TEXT.replace(/(on enemy) within \d/g, '$1'));
  assertCovered(['self', 'target', ...V.AREAS], (who) => `[:,] damage ${who} `);
  assertCovered(
    [...V.STATS, 'dealt', ...V.STATS.map((stat) => `target ${stat}`)],
    (amount) => `(by|% of) ${amount}\\b`,
  );
  assertCovered(V.KINDS_OF_DAMAGE, (kind) => `by \\w+ ${kind}`);
  assertCovered([...V.CLAUSES, ...V.CHANGEABLE_STATS], (clause) => `[:;] ${clause} `, TEXT, 50);
  const phrases = ['cannot move', 'cannot act', 'cannot counterattack', 'ignore spells', 'ignore counterattacks'];
  assertCovered([...phrases, 'with chance', 'against', 'up to'], (phrase) => ` ${phrase}\\b`);
});

test('every built-in definition, as it is and as a base', () => {
  const { unit, design, ability, spell, trait, part } = V.BUILT_IN;
  assertCovered([...unit, ...design], (type) => `^SPAWN ${type} `);
  assertCovered([...ability, ...spell], (name) => `^(USE|CAST) \\d+ ${name}\\b`, TEXT, 1);
  assertCovered([...unit, ...design, ...ability, ...spell, ...trait], (name) => `^DEFINE \\w+ \\S+ from ${name}\\b`);
  assertCovered(part, (name) => `^DEFINE (part \\S+ from |design .*parts=(\\S+,)?)${name}\\b`, TEXT, 1);
});

test('every coveted name, as each kind of thing', () => {
  const kinds = words('unit|design ability spell trait status form|mount part');
  for (const use of [...kinds.map((kind) => `^DEFINE (?:${kind}) `), ' team=', '^LET ']) {
    const used = new Set([...TEXT.matchAll(new RegExp(`${use}([^\\s:=]+)`, 'gm'))].map(([, name]) => name));
    const legal = V.COVETED.filter((name) => use !== '^LET ' || !/[-.]/.test(name));
    assert.deepEqual(
      legal.filter((name) => !used.has(name)),
      [],
      use,
    );
  }
});

test('hundreds of battles are format 1 by their moves alone', () => {
  assert.ok(TEXTS.filter((text) => !text.startsWith('VERSION 1\n')).length > 500);
});
