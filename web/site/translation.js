// Packs a language's PO files into little more than half of their size, once gzipped. shell/page/module.js unpacks it.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const ENTRY = /^msgid((?:\s*".*")+)\s*^msgstr((?:[ \n]*".*")+)/gm;
const FIRST_LETTER = 0x80;

/** @param {string} lines each in quotes */
const joined = (lines) => lines.trim().replace(/"\s*\n\s*"/g, '');

/**
 * As in core/text/text.cpp.
 * @param {string} english
 */
const fingerprint = (english) =>
  Buffer.from(english).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);

/**
 * A line with the number of messages and the letters that ASCII lacks. Then four bytes for each message, which stand for
 * its English: the module has that already. Then a line for each, with a byte for each letter.
 * @param {string} folder
 */
export async function packedTranslation(folder) {
  /** @type {Map<number, {english: string, translated: string}>} */
  const entries = new Map();
  for (const name of (await readdir(folder)).sort()) {
    for (const [, id, text] of (await readFile(join(folder, name), 'utf8')).matchAll(ENTRY)) {
      const english = JSON.parse(joined(id));
      const twin = entries.get(fingerprint(english))?.english ?? english;
      if (twin !== english) throw new Error(`reword one of these, which have one fingerprint: ${twin}; ${english}`);
      if (english) entries.set(fingerprint(english), { english, translated: joined(text).slice(1, -1) });
    }
  }
  const messages = [...[...entries.values()].map(({ translated }) => `${translated}\n`).join('')];
  const letters = [...new Set(messages)].filter((letter) => letter.charCodeAt(0) >= FIRST_LETTER).sort();
  if (letters.length > FIRST_LETTER) throw new Error(`${folder} has too many letters for a byte each`);
  const byteOf = (/** @type {string} */ letter) =>
    letters.includes(letter) ? FIRST_LETTER + letters.indexOf(letter) : letter.charCodeAt(0);
  const keys = Buffer.alloc(4 * entries.size);
  [...entries.keys()].forEach((key, index) => keys.writeUInt32BE(key, 4 * index));
  return Buffer.concat([Buffer.from(`${entries.size} ${letters.join('')}\n`), keys, Buffer.from(messages.map(byteOf))]);
}
