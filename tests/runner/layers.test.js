import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

const root = join(import.meta.dirname, '../..');

// Lowest first.
const core = `assets model space text syntax catalog rules ai words script odds assist history orders experiments check
  games public`.split(/\s+/);
// Any other folder of web/ is a tab, which stands on these and below the frame.
const belowTabs = ['platform', 'ui', 'board', 'app', 'panels', 'play', 'gallery'];

function includes(sources, target) {
  const found = globSync(`${sources}/**/*.{cpp,hpp}`, { cwd: root }).flatMap((file) =>
    [...readFileSync(join(root, file), 'utf8').matchAll(new RegExp(`#include "${target}/(\\w+)`, 'g'))].map(
      ([, to]) => ({ file, from: file.split(/[/.]/)[1], to }),
    ),
  );
  assert.ok(found.length > 0);
  return found;
}

const upward = (layer, height) =>
  includes(`${layer}/*`, layer).filter(({ from, to }) => from !== to && !(height(to) < height(from)));

test('a folder of core/ includes only from those below it', () => {
  const height = (folder) => (core.includes(folder) ? core.indexOf(folder) : NaN);
  assert.deepEqual(upward('core', height), []);
});

test('a folder of web/ includes only from those below it', () => {
  const height = (folder) =>
    folder === 'frame' ? Infinity : belowTabs.includes(folder) ? belowTabs.indexOf(folder) : belowTabs.length;
  assert.deepEqual(upward('web', height), []);
});

test('the page and the runner include only the public headers of the core', () => {
  assert.deepEqual(
    includes('{web,shell}', 'core').filter(({ to }) => to !== 'public'),
    [],
  );
});
