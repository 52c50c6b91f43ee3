import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

const web = join(import.meta.dirname, '../../web');
// Lowest first. Any other folder is a tab, which stands on these and below the frame.
const shared = ['platform', 'ui', 'board', 'app', 'panels', 'play'];

const height = (folder) =>
  folder === 'frame' ? Infinity : shared.includes(folder) ? shared.indexOf(folder) : shared.length;

test('a folder of web/ includes only from those below it', () => {
  const includes = globSync('*/**/*.{cpp,hpp}', { cwd: web }).flatMap((file) =>
    [...readFileSync(join(web, file), 'utf8').matchAll(/#include "web\/(\w+)\//g)].map(([, to]) => ({
      file,
      from: file.split('/')[0],
      to,
    })),
  );
  assert.ok(includes.length > 0);
  assert.deepEqual(
    includes.filter(({ from, to }) => from !== to && height(to) >= height(from)),
    [],
  );
});
