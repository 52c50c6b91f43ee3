// Files as people save them give the same battle as a clean one.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { native, RUNNERS } from './runner.js';

const CLEAN = `RULESET army // Битва у моста
DEFINE unit витязь from soldier hp=120: take physical -2
CREATE_MAP 6 3

SPAWN витязь 1 0 0 team=красные mount=horse
SPAWN vampire 2 5 2 team=blue
WAIT 2
`;

const utf16 = (text) => Buffer.from(text, 'utf16le');
const crlf = (text) => text.replaceAll('\n', '\r\n');
const windows1251 = (text) =>
  Buffer.from(
    text.replace(/[А-я]/g, (c) => String.fromCharCode(c.charCodeAt(0) - 0x350)),
    'latin1',
  );

const WAYS = {
  'with a byte order mark': (text) => `\ufeff${text}`,
  'by Notepad as Unicode': (text) => utf16(`\ufeff${crlf(text)}`),
  'as big-endian UTF-16 with no mark': (text) => utf16(text).swap16(),
  'in Windows-1251': (text) => windows1251(crlf(text)),
  'with CR alone': (text) => text.replaceAll('\n', '\r'),
  'with tabs': (text) => text.replaceAll(' ', '\t'),
  'with non-breaking spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'in capitals': (text) => text.toUpperCase(),
  'in small letters': (text) => text.toLowerCase(),
  'with no final newline': (text) => text.trimEnd(),
  'with spaces round = and at the ends of lines': (text) => text.replaceAll('=', ' = ').replaceAll('\n', ' \n  '),
  'from a terminal, in colour': (text) => text.replaceAll('SPAWN', '\x1b[1;31mSPAWN\x1b[0m'),
  'in a Markdown fence': (text) => `\`\`\`text\n${text}\`\`\`\n`,
};

for (const [way, save] of Object.entries(WAYS)) {
  test(`saved ${way}`, () => {
    const expected = native.state(CLEAN);
    for (const runner of RUNNERS) assert.deepEqual(runner.state(save(CLEAN)), expected);
    assert.deepEqual(native.state(native.output(['link', '-'], save(CLEAN))), expected);
    const line = way.includes('fence') ? 8 : 7;
    assert.match(native.refusal(['-'], save(CLEAN.replace('WAIT 2', 'WAIT two'))), new RegExp(`^<stdin>:${line}:`));
  });
}

test('a Cyrillic letter in a command is named, in any encoding', () => {
  const text = 'СREATE_MAP 5 5\n';
  for (const saved of [text, utf16(text), windows1251(text)]) {
    assert.match(native.refusal(['-'], saved), /^<stdin>:1:1: error: .*Cyrillic/);
  }
});

test('a file with no battle in it is no draw', () => {
  assert.match(native.refusal(['test', '-'], '\ufeff\r\n'), /^<stdin>: error: it is empty/);
  assert.match(native.refusal(['run', '-'], 'RULESET army // to do'), /CREATE_MAP is missing/);
});

test('errors come together, up to a cap', () => {
  const errors = (count) => native.refusal(['-'], CLEAN + 'WAIT soon\n'.repeat(count)).match(/whole number/g).length;
  assert.equal(errors(7), 7);
  assert.equal(errors(100_000), 20);
});
