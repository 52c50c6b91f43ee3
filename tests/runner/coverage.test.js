// The corpus and the cases of mechanics and terrain use every word that the runner knows. The lists come from the runner, so a new
// word needs a new scenario.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { pinned, read, SCENARIOS } from './corpus.js';
import { filesIn, native } from './runner.js';

const MECHANICS = ['mechanics', 'world'].flatMap((folder) => filesIn(`tests/cases/${folder}`, '.txt'));
const text = [...SCENARIOS, ...MECHANICS]
  .map(read)
  .join('\n')
  .replace(/\/\/.*/g, '');
const logs = [...SCENARIOS.map((path) => pinned(path)), ...MECHANICS].map((path) => native.output([path])).join('');
const catalog = filesIn('assets/catalog', '.txt').map(read).join('\n');

const all = (source, pattern) => [...source.matchAll(pattern)].map((match) => match[1]);
const help = (topic) => native.output(['play'], `help ${topic}`);

/** The words that the runner offers in place of an unknown one at the end of this line. */
const choicesAfter = (start) =>
  native
    .refusal(['-'], `${start}zzzzzzzz`)
    .match(/the choices are (.*)/)[1]
    .split(', ');

function assertCovered(words, source, pattern) {
  assert.ok(words.length > 1, 'the list of words is empty');
  assert.deepEqual(
    words.filter((word) => !new RegExp(pattern(word), 'im').test(source)),
    [],
  );
}

test('every ruleset, and every controller in both that have them', () => {
  assertCovered(choicesAfter('RULESET '), text, (ruleset) => `^RULESET ${ruleset}$`);
  for (const ruleset of ['army', 'squads']) {
    const scenarios = SCENARIOS.map(read).filter((scenario) => scenario.includes(`RULESET ${ruleset}\n`));
    assertCovered(choicesAfter('CONTROL red '), scenarios.join(''), (who) => `^CONTROL \\S+ ${who}$`);
  }
});

test('every command, rule and key', () => {
  const unlisted = ['CAST', 'VERSION', 'SPAWN_WARRIOR', 'SPAWN_ARCHER', 'SPAWN_SWORDSMAN', 'SPAWN_HUNTER'];
  assertCovered([...all(help(''), /^ {2}([A-Z_]+) /gm), ...unlisted], text, (command) => `^${command}\\b`);
  assertCovered(all(help('rules'), /^ {2}(\w+) /gm), text, (rule) => `^RULE ${rule} `);
  assertCovered(all(help('keys'), /^ {2}(\w+)=/gm), text, (key) => ` ${key}=`);
});

test('every built-in definition', () => {
  assertCovered(all(catalog, /^DEFINE (?:unit|design) (\w+)/gm), logs, (type) => `UNIT_SPAWNED .*unitType=${type} `);
  const deliberate = all(catalog, /^DEFINE (?:spell|ability(?!.* (?:attack=|from ))) (\w+)/gm);
  assertCovered(deliberate, logs, (ability) => `ABILITY_USED .*ability=${ability} `);
  assertCovered(all(catalog, /^DEFINE (?:status|form) (\w+)/gm), logs, (state) => `STATE_GAINED .*name=${state} `);
  const types = catalog.match(/^DEFINE (unit|design) .*/gm).join('\n');
  const belongings = all(catalog, /^DEFINE (?:ability|trait|mount|part) (\w+)/gm);
  assertCovered(belongings, `${types}\n${text}`, (name) => `(can|has|parts|mount)=(also )?(\\w+,)*${name}\\b`);
});

test('every kind of definition, key, effect, clause and trigger', () => {
  assertCovered(choicesAfter('DEFINE '), text, (kind) => `^DEFINE ${kind} `);
  const keys = `icon cost can has form turns parts slot hands weight capacity machine target range min_range mana chance
    unless engaged attack school auto pick lock`.split(/\s+/);
  assertCovered(keys, text, (key) => `^DEFINE .* ${key}=`);
  assertCovered(choicesAfter('DEFINE ability a target='), text, (aim) => ` target=${aim}\\b`);
  assertCovered(choicesAfter('DEFINE ability a pick='), text, (pick) => ` pick=${pick}\\b`);
  const effects = all(help('effects'), /^ {2}(\w+) /gm).filter((word) => word !== 'who' && word !== 'amount');
  assertCovered(effects, text, (effect) => `[:,] ${effect} `);
  assertCovered(choicesAfter('DEFINE ability a: kill '), text, (who) => `[:,] \\w+ ${who}\\b`);
  const clauses = all(help('clauses'), /^ {2}(\w+) /gm).filter((clause) => clause !== 'stat');
  assertCovered(clauses, text, (clause) => `[:;] ${clause} `);
  assertCovered('max_hp max_mana strength agility range reach speed'.split(' '), text, (stat) => `[:;] ${stat} `);
  for (const clause of ['on', 'cannot', 'ignore']) {
    assertCovered(choicesAfter(`DEFINE trait t: ${clause} `), text, (word) => `[:;] ${clause} ${word}\\b`);
  }
});

test('every outcome, and exactly the events of the manual', () => {
  const outcomes = choicesAfter('EXPECT outcome=').filter((outcome) => outcome !== 'unfinished');
  assertCovered(outcomes, text, (outcome) => `^EXPECT outcome=${outcome}`);
  const documented = [...read('docs/runner.md').matchAll(/^\| `([A-Z_]+)` \| `(.*?)` \|/gm)];
  const logged = new Set(all(logs, /^\[\d+\] (.*) $/gm).map((event) => event.replace(/=\S+/g, '')));
  assert.deepEqual([...logged].sort(), documented.map(([, event, fields]) => `${event} ${fields}`).sort());
});
