// Prints what is missing as PO entries, ready to fill in. To see one area alone, name the start of its paths:
//   ONLY=web/board node tests/runner/translations.test.js
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { calls, callsIn, entries, entriesIn, languages, phrases, wordsIn } from './phrasebook.js';

const PLURAL_FORMS = { ru: 3 };

function expectNone(problems, heading) {
  if (problems.length === 0) return;
  console.log(`\n# ${heading}\n\n${problems.join('\n')}`);
  assert.fail(`${problems.length} ${heading}: see above`);
}

const inScope = ({ place }) => place.startsWith(process.env.ONLY ?? '');
const quote = JSON.stringify;

// A number that only chooses a form, as in {0|cell|cells}, may be left out or added by a translation.
const argumentsOf = (pattern) => [...new Set(pattern.match(/\{\d\}/g))].sort().join('');
const plurals = (pattern) => [...pattern.matchAll(/\{(\d)((?:\|[^|}]*)+)\}/g)];

function placeholderFault({ english, translated }, forms) {
  if (argumentsOf(english) !== argumentsOf(translated)) return 'its {n} differ from the English';
  for (const [whole, argument, list] of plurals(translated)) {
    if (!english.includes(`{${argument}`)) return `${whole} has no argument`;
    if (list.split('|').length - 1 !== forms) return `${whole} needs ${forms} forms`;
  }
  return /[{}]/.test(translated.replace(/\{\d(\|[^|{}]*)*\}/g, '')) &&
    !/[{}]/.test(english.replace(/\{\d[^{}]*\}/g, ''))
    ? 'it has a stray brace'
    : null;
}

test('the scanner finds patterns, names and entries however they are laid out', () => {
  const english = (found) => found.map((each) => each.english);
  const source = 'say("a \\"b\\"", x);\n// say("comment")\nf(tr(\n  "c {0} "\n  "d", say(name)), str("e"));';
  assert.deepEqual(english(callsIn({ text: source })), ['a "b"', 'c {0} d', null]);
  const scenario = 'TITLE A duel // why\nDEFINE design horse_archer parts=x\nSPAWN a 1 0 0 team=red';
  assert.deepEqual(english(wordsIn({ text: scenario })), ['A duel', 'Horse archer', 'Red']);
  const [entry] = entriesIn({ text: 'msgid ""\nmsgstr "header"\n\nmsgid ""\n"a "\n"b"\nmsgstr "c"\n"d"\n' });
  assert.deepEqual([entry.english, entry.translated], ['a b', 'cd']);
  assert.ok(placeholderFault({ english: '{0} {1}', translated: '{0}' }, 3));
  assert.ok(placeholderFault({ english: '{0} {0|a|b}', translated: '{0} {0|a|b}' }, 3));
  assert.equal(placeholderFault({ english: '{0} {0|a|b}', translated: '{0} {0|a|b|c}' }, 3), null);
});

test('every pattern is a literal', () => {
  const computed = calls().filter((call) => call.english === null && inScope(call));
  expectNone(
    computed.map(({ place }) => place),
    'calls of say() or tr() whose pattern is not a literal',
  );
});

for (const language of languages()) {
  describe(language, () => {
    const wanted = phrases();
    const given = entries(language);

    test('nothing is missing', () => {
      const translated = new Set(given.filter((entry) => entry.translated).map((entry) => entry.english));
      const missing = Map.groupBy(
        wanted.filter((phrase) => !translated.has(phrase.english) && inScope(phrase)),
        (phrase) => phrase.english,
      );
      const asEntry = ([english, [{ place }]]) => `#: ${place}\nmsgid ${quote(english)}\nmsgstr ""\n`;
      expectNone([...missing].map(asEntry), `missing from assets/translations/${language}`);
    });

    test('nothing is stale', () => {
      const used = new Set(wanted.map((phrase) => phrase.english));
      const stale = given.filter((entry) => !used.has(entry.english));
      expectNone(
        stale.map(({ place, english }) => `${place}: ${quote(english)}`),
        'entries that nothing uses',
      );
    });

    test('a pattern has one translation', () => {
      const rivals = [...Map.groupBy(given, (entry) => entry.english).values()].filter((group) =>
        group.some((entry) => entry.translated !== group[0].translated),
      );
      const list = (group) =>
        group.map(({ place, english, translated }) => `${place}: ${quote(english)} = ${quote(translated)}`).join('\n');
      expectNone(rivals.map(list), 'patterns with rival translations');
    });

    test('placeholders match', () => {
      const faults = given.flatMap((entry) => {
        const fault = entry.translated && placeholderFault(entry, PLURAL_FORMS[language] ?? 2);
        return fault ? [`${entry.place}: ${quote(entry.translated)}: ${fault}`] : [];
      });
      expectNone(faults, 'entries with wrong placeholders');
    });
  });
}
