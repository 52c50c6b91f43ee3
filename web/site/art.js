// Cuts the page's fonts and icons out of their npm packages.
import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';

import { filledOutline, strokedOutline } from './outlines.js';

const require = createRequire(import.meta.url);
const subsetFont = require('subset-font');

/**
 * @param {number} first
 * @param {number} last
 */
const range = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));

const DRAWINGS = '@iconify-json/game-icons/icons.json';
const LETTERS = `${range(0x20, 0x7e)}${range(0xa0, 0xff)}${range(0x400, 0x45f)}–—‘’“”„•…№←↑→↓−≈≤≥∞`;

/** @param {string} list a file in assets/ */
async function namesIn(list) {
  return (await readFile(new URL(`../../assets/${list}`, import.meta.url), 'utf8')).split(/\s+/).filter(Boolean);
}

/** @param {string} name */
function drawing(name) {
  const icon = require(DRAWINGS).icons[name];
  if (!icon) throw new Error(`there is no icon called ${name}`);
  return [name, filledOutline(icon.body)];
}

/** @param {string} name */
async function symbol(name) {
  return [name, strokedOutline(await readFile(require.resolve(`lucide-static/icons/${name}.svg`), 'utf8'))];
}

/**
 * @param {string} cache a folder that keeps the subsets between builds, since they take seconds to make
 * @param {string} source
 * @param {string} characters
 * @returns {Promise<Uint8Array>}
 */
async function subset(cache, source, characters) {
  const font = await readFile(require.resolve(source));
  const cached = join(cache, createHash('sha256').update(font).update(characters).digest('hex'));
  return readFile(cached).catch(async () => {
    // Glyphs are drawn one at a time, so the layout tables would be dead weight.
    const bytes = await subsetFont(font, characters, { targetFormat: 'woff2', dropTables: ['GSUB', 'GPOS'] });
    await mkdir(cache, { recursive: true });
    await writeFile(cached, bytes);
    return bytes;
  });
}

/**
 * @param {string} cache
 * @returns {Promise<Map<string, Uint8Array>>} the files that shell/page/raster.js loads
 */
export async function artFiles(cache) {
  const icons = {
    paths: Object.fromEntries((await namesIn('icons.txt')).map(drawing)),
    symbols: Object.fromEntries(await Promise.all((await namesIn('icons-interface.txt')).map(symbol))),
  };
  const mono = '@expo-google-fonts/jetbrains-mono/400Regular/JetBrainsMono_400Regular.ttf';
  return new Map([
    ['icons.json', Buffer.from(JSON.stringify(icons))],
    ['regular.woff2', await subset(cache, 'inter-ui/web/Inter-Regular.woff2', LETTERS)],
    ['semibold.woff2', await subset(cache, 'inter-ui/web/Inter-SemiBold.woff2', LETTERS)],
    ['mono.woff2', await subset(cache, mono, LETTERS)],
  ]);
}
