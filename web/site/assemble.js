// Assembles the static site from shell/page/, the compiled module, and fonts and icons cut from their npm packages.
// Usage: node assemble.js MODULE_FOLDER SITE_FOLDER LICENCES WASM_OPT [PUBLIC_URL]
import { createHash } from 'node:crypto';
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, transform } from 'esbuild';

import { artFiles } from './art.js';
import { withAlikeFunctionsTogether } from './order.js';
import { packedTranslation } from './translation.js';

const [moduleFolder, site, licences, wasmOpt, publicUrl = ''] = process.argv.slice(2);
const shell = fileURLToPath(new URL('../../shell/page', import.meta.url));
const translations = fileURLToPath(new URL('../../assets/translations', import.meta.url));
const ENTRY_FILES = ['index.html', 'service-worker.js'];
const SCRIPTS = ['main.js', 'odds-worker.js', 'experiments-worker.js'];
const EDITOR = 'editor/index.js';

/** The editor with CodeMirror in one file. Their licences are in licences.txt. */
async function bundleEditor() {
  const entryPoints = [join(shell, EDITOR)];
  const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, format: 'esm', write: false });
  return outputFiles[0].contents;
}

/** The page's script, its workers' and Emscripten's. Our own names stay, so that a stack or a profile can be read. */
async function bundleScripts() {
  const { code } = await transform(await readFile(join(moduleFolder, 'sandtable.js')), { minify: true, format: 'esm' });
  const { outputFiles } = await build({
    entryPoints: SCRIPTS.map((name) => join(shell, name)),
    bundle: true,
    minifyWhitespace: true,
    minifySyntax: true,
    format: 'esm',
    external: ['./sandtable.js'],
    outdir: site,
    write: false,
  });
  return [{ path: 'sandtable.js', contents: Buffer.from(code) }, ...outputFiles];
}

/** @returns {Promise<Map<string, Uint8Array>>} */
async function gatherFiles() {
  const files = await artFiles(join(moduleFolder, 'fonts'));
  for (const name of [...ENTRY_FILES, 'page.css', 'logo.svg']) files.set(name, await readFile(join(shell, name)));
  for (const { path, contents } of await bundleScripts()) files.set(basename(path), contents);
  files.set(EDITOR, await bundleEditor());
  for (const language of await readdir(translations))
    files.set(`${language}.bin`, await packedTranslation(join(translations, language)));
  files.set(
    'sandtable.wasm',
    withAlikeFunctionsTogether(await readFile(join(moduleFolder, 'sandtable.wasm')), wasmOpt),
  );
  return new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1)));
}

const files = await gatherFiles();

// A release has a folder of its own, so no cache can ever mix the files of two.
const hash = createHash('sha256').update(publicUrl);
for (const [name, bytes] of files) hash.update(name).update(bytes);
const release = hash.digest('hex').slice(0, 10);
const released = [...files.keys()].filter((name) => !ENTRY_FILES.includes(name));

/** @type {Record<string, string>} */
const blanks = {
  RELEASE: release,
  FILES: released.join(' '),
  MODULE_BYTES: String(files.get('sandtable.wasm')?.length),
  PUBLIC_URL: publicUrl.replaceAll('&', '&amp;').replaceAll('"', '&quot;'),
};

await rm(site, { recursive: true, force: true });
for (const [name, bytes] of files) {
  const isEntry = ENTRY_FILES.includes(name);
  const path = join(site, isEntry ? '' : release, name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, isEntry ? String(bytes).replace(/%([A-Z_]+)%/g, (_, blank) => blanks[blank]) : bytes);
}
await copyFile(licences, join(site, 'licences.txt'));
