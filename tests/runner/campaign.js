// The missions, each with a whole game that blue wins.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { filesIn, ROOT } from './runner.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

export const MISSIONS = filesIn('assets/campaign', '.txt').map((path) => {
  const name = path.match(/\d-(.*)\.txt/)[1];
  return { name, path, text: `VERSION 2\n${read(path)}`, solution: read(`tests/campaign/${name}.txt`) };
});
