// Runs the examples of the manual, each page in a folder of its own.
//
//   ```sandtable [NAME]   a scenario, which must pass `sandtable test`; with a name, it is kept for the later blocks
//   ```console            each "$ " line that mentions sandtable must succeed, and print the lines under it in order;
//                         there, "…" stands for anything
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { globSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, test } from 'node:test';

import { ROOT, native, scratchFile } from './runner.js';

function blocksOf(markdown) {
  return [...markdown.matchAll(/^```(sandtable|console)(?: +(\S+))?\n(.*?)^```$/gms)].map((match) => ({
    language: match[1],
    name: match[2],
    text: match[3],
    line: markdown.slice(0, match.index).split('\n').length,
  }));
}

function commandsOf(transcript) {
  return transcript
    .replaceAll('\\\n', '')
    .split(/^\$ /m)
    .map((part) => part.split('\n').filter((line) => line.trim()))
    .filter(([command]) => command?.includes('sandtable'))
    .map(([command, ...shown]) => ({ command, shown }));
}

/** The first of the lines shown that the output lacks. */
function firstMissing(shown, output) {
  let rest = output.split('\n').map((line) => line.trim());
  return shown.find((line) => {
    const pattern = new RegExp(`^${line.trim().split('…').map(RegExp.escape).join('.*')}$`);
    if (line.trim() === '…') return false;
    const found = rest.findIndex((printed) => pattern.test(printed));
    rest = rest.slice(found + 1);
    return found < 0;
  });
}

// The runner is on PATH there, and where the build leaves it.
function workspace(page) {
  const folder = dirname(scratchFile(join(page, 'empty'), ''));
  const programs = join(folder, 'build/native');
  mkdirSync(programs, { recursive: true });
  symlinkSync(native.command[0], join(programs, 'sandtable'));
  symlinkSync(join(ROOT, 'assets'), join(folder, 'assets'));
  const env = { ...process.env, PATH: programs + delimiter + process.env.PATH };
  return (command) => {
    const options = { cwd: folder, env, encoding: 'utf8', input: '', maxBuffer: 1 << 28, timeout: 120_000 };
    const { status, stdout } = spawnSync('bash', ['-c', `exec 2>&1; ${command}`], options);
    assert.equal(status, 0, `${command}\n${stdout}`);
    return stdout;
  };
}

test('a transcript is held to its lines and their order', () => {
  const [{ text }] = blocksOf('```sh\nx\n```\n\n```console\n$ cd x\n$ sandtable a \\\n b\none\n…\nt…e\n```\n');
  const [{ command, shown }, ...others] = commandsOf(text);
  assert.deepEqual([command, others], ['sandtable a  b', []]);
  assert.equal(firstMissing(shown, 'one \ntwo\nthree\n'), undefined);
  assert.equal(firstMissing(shown, 'three\none\n'), 't…e');
  assert.equal(firstMissing(shown, 'once\nthree\n'), 'one');
});

for (const page of globSync(['*.md', 'docs/*.md'], { cwd: ROOT }).sort()) {
  describe(page, () => {
    const run = workspace(page);
    for (const { language, name, text, line } of blocksOf(readFileSync(join(ROOT, page), 'utf8'))) {
      test(`line ${line}`, () => {
        if (language === 'sandtable') {
          const file = name ?? `line-${line}.txt`;
          scratchFile(join(page, file), text);
          run(`sandtable test ${file}`);
          return;
        }
        for (const { command, shown } of commandsOf(text)) {
          const output = run(command);
          assert.equal(firstMissing(shown, output), undefined, `${command} printed:\n${output}`);
        }
      });
    }
  });
}
