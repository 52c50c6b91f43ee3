// However Sandtable is installed, the runner and the site must work away from the checkout and the tool cache.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { startSite } from '../browser/site.js';

const checkout = resolve(import.meta.dirname, '../..');
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'sandtable-install-')));
after(() => rmSync(scratch, { recursive: true }));

// The vampire is defined in the catalog, so this runs only if that is built in.
const SCENARIO = `RULESET skirmish
CREATE_MAP 2 1
SPAWN vampire 1 0 0 team=red hp=1000
SPAWN warrior 2 1 0 team=blue hp=1
FINISH
`;

function run(program, args, options = {}) {
  return execFileSync(program, args, { cwd: scratch, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 26, ...options });
}

function installBuilds(source, prefix) {
  // Installed in one place and used in another, as an archive is.
  const staging = join(scratch, 'staging');
  for (const preset of ['native', 'web'])
    run('cmake', ['--install', join(source, 'build', preset), '--prefix', staging]);
  renameSync(staging, prefix);
}

async function playInBrowser(folder) {
  const site = await startSite(folder);
  try {
    const driver = await site.open({ scenario: SCENARIO });
    const state = await driver.api('state');
    assert.deepEqual(driver.errors, []);
    return state;
  } finally {
    await site.close();
  }
}

const MIT = 'Permission is hereby granted';
const OFL = 'SIL OPEN FONT LICENSE Version 1.1';
const BSD = 'Redistributions in binary form';
const ZLIB = 'must not be misrepresented';

// For each work, its holder and some words of its terms.
const IN_BOTH = {
  Sandtable: [MIT],
  '{fmt}': ['Victor Zverovich', MIT],
  'JSON for Modern C++': ['Niels Lohmann', 'Björn Hoehrmann', MIT],
  zlib: ['Mark Adler', ZLIB],
};
const IN_RUNNER = {
  CLI11: ['University of Cincinnati', BSD],
  libedit: ['University of California', BSD],
  ncurses: ['Thomas E. Dickey', MIT],
  'GNU libiconv': ['Free Software Foundation', 'LESSER GENERAL PUBLIC LICENSE'],
};
const IN_SITE = {
  'Dear ImGui': ['Omar Cornut', MIT],
  'SDL 2': ['Sam Lantinga', ZLIB],
  Emscripten: ['Emscripten authors', MIT],
  musl: ['Rich Felker', MIT],
  CodeMirror: ['Marijn Haverbeke', MIT],
  Inter: ['The Inter Project Authors', OFL],
  'JetBrains Mono': ['The JetBrains Mono Project Authors', OFL],
  Lucide: ['Lucide', 'Permission to use, copy'],
  'game-icons.net, and all credits': ['Delapouite', 'https://creativecommons.org/licenses/by/3.0/'],
};

function checkLicences(path, works) {
  const sections = readFileSync(path, 'utf8').split(/^======== /m);
  for (const [title, phrases] of Object.entries({ ...IN_BOTH, ...works })) {
    const text = sections.find((section) => section.startsWith(`${title} ========`));
    for (const phrase of phrases) assert.ok(text?.includes(phrase), `${path}: ${title} lacks "${phrase}"`);
  }
}

async function checkInstalled(prefix) {
  const runner = join(prefix, 'bin/sandtable');
  for (const [, library] of run('ldd', [runner], { env: { PATH: process.env.PATH } }).matchAll(/=> (\S+)/g)) {
    assert.ok(library.startsWith(prefix) || /^(\/usr)?\/lib/.test(library), `the runner needs ${library}`);
  }
  const state = JSON.parse(run(runner, ['run', '-', '--format', 'json'], { input: SCENARIO, env: {} }));
  assert.equal(state.winner, 'red');
  assert.equal((await playInBrowser(join(prefix, 'share/sandtable/site'))).hash, state.hash);
  assert.ok(existsSync(join(prefix, 'share/doc/sandtable/CREDITS.md')));
  checkLicences(join(prefix, 'share/doc/sandtable/licences.txt'), IN_RUNNER);
  checkLicences(join(prefix, 'share/sandtable/site/licences.txt'), IN_SITE);
}

test('cmake --install', async () => {
  const prefix = join(scratch, 'installed');
  installBuilds(checkout, prefix);
  await checkInstalled(prefix);
});

test('the CPack archives', async () => {
  const [archives, prefix] = [join(scratch, 'archives'), join(scratch, 'unpacked')];
  for (const preset of ['native', 'web']) {
    run('cpack', ['--config', join(checkout, 'build', preset, 'CPackConfig.cmake'), '-B', archives]);
  }
  mkdirSync(prefix);
  for (const name of readdirSync(archives).filter((file) => file.endsWith('.tar.gz'))) {
    run('tar', ['--extract', '--file', join(archives, name), '--directory', prefix, '--strip-components', '1']);
  }
  await checkInstalled(prefix);
});

test('a build of the last commit from a git URL', async () => {
  const [clone, prefix] = [join(scratch, 'clone'), join(scratch, 'cloned')];
  run('git', ['clone', pathToFileURL(checkout).href, clone]);
  run(join(clone, 'dev'), ['build', 'native', 'sandtable']);
  run(join(clone, 'dev'), ['build', 'web', 'site']);
  installBuilds(clone, prefix);
  rmSync(clone, { recursive: true });
  await checkInstalled(prefix);
});
