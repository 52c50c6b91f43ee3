// Runs clang-tidy a folder at a time. Reading the standard library costs it seconds a run, however short the file, so
// each folder's files are included into one unit.
//
//   node .ci/tidy.js CLANG_TIDY FILE…
import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';

/** @typedef {{file: string, command: string, output: string}} Command an entry of compile_commands.json */
/** @typedef {{files: string[], command: Command}} Unit */

const [clangTidy, ...given] = process.argv.slice(2);

/** @type {Command[]} */
const commands = ['fuzz', 'web-debug'].flatMap((preset) =>
  JSON.parse(readFileSync(`build/${preset}/compile_commands.json`, 'utf8')),
);
// The build writes a folder's one unit in its own tree. Its command stands for the sources that it includes.
for (const command of commands) {
  command.file = command.file.replace(/\/build\/[^/]+\/([^/]+)\/CMakeFiles\/.*\/Unity\//, '/$1/');
}
// clang-tidy is installed apart from the compiler, whose headers it borrows.
const builtInHeaders = execFileSync('clang', ['-print-resource-dir'], { encoding: 'utf8' }).trim();
const scratch = mkdtempSync('build/tidy-');
let unitsWritten = 0;

/**
 * A header has no command of its own, and borrows that of its nearest neighbour.
 * @param {string} file
 */
function commandFor(file) {
  let found = commands.find((command) => command.file === file);
  for (let folder = dirname(file); !found; folder = dirname(folder)) {
    found = commands.find((command) => command.file.startsWith(join(folder, '/')));
  }
  return found;
}

/**
 * What of a command decides how the code reads. Warnings are left to the compiler, which sees each file by itself.
 * @param {Command} command
 */
function flagsOf({ command }) {
  const split = 'printf "%s\\0" ' + command;
  const [compiler, ...words] = execFileSync('sh', ['-c', split], { encoding: 'utf8' }).split('\0');
  const flags = words.filter((word, i) => /^-([DI]|std=|isystem$)/.test(word) || words[i - 1] === '-isystem');
  if (compiler.endsWith('em++')) {
    const options = words.filter((word) => /^-(s[A-Z]|fwasm)/.test(word));
    flags.push(
      ...execFileSync(compiler, ['--cflags', ...options], { encoding: 'utf8' })
        .trim()
        .split(' '),
    );
  } else {
    const tools = dirname(dirname(compiler));
    flags.push(`--config=${tools}/bin/x86_64-conda-linux-gnu-clang++.cfg`, '--target=x86_64-conda-linux-gnu');
    flags.push(`--gcc-toolchain=${tools}`);
  }
  return [...flags, `-resource-dir=${builtInHeaders}`, '-w', '-ferror-limit=0'];
}

/**
 * @param {Unit} unit
 * @returns {Promise<{passed: boolean, report: string}>}
 */
function tidy({ files, command }) {
  const source = join(scratch, `${unitsWritten++}.cpp`);
  writeFileSync(source, files.map((file) => `#include "${file}"  // NOLINT\n`).join(''));
  const own = files.map((file) => file.replace(/[^\w/-]/g, '\\$&')).join('|');
  const options = ['--quiet', '--config-file=.clang-tidy', `--header-filter=^(${own})$`];
  return new Promise((done) => {
    execFile(clangTidy, [...options, source, '--', ...flagsOf(command)], { maxBuffer: 1 << 28 }, (error, out, err) =>
      done({ passed: !error, report: out || err || String(error) }),
    );
  });
}

/**
 * Two files may have private helpers of the same name, and then do not compile together.
 * @param {Unit} unit
 * @param {string} report
 * @returns {Unit[]} smaller units to try instead, or none if the report stands
 */
function separate({ files, command }, report) {
  const errors = report.split('\n').filter((line) => line.endsWith('[clang-diagnostic-error]'));
  if (errors.length === 0 || files.length === 1) return [];
  let apart = files.filter((file) => errors.some((line) => line.startsWith(`${file}:`)));
  if (apart.length === 0 || apart.length === files.length) apart = files.slice(files.length / 2);
  return [apart, files.filter((file) => !apart.includes(file))].map((part) => ({ files: part, command }));
}

/** @param {string[]} files */
function gather(files) {
  const target = (/** @type {string} */ file) => commandFor(file).output.split('.dir/')[0];
  const groups = Map.groupBy(files, (file) => `${dirname(file)} ${target(file)}`);
  const units = [...groups.values()].map((group) => ({ files: group, command: commandFor(group[0]) }));
  return units.sort((a, b) => b.files.length - a.files.length);
}

/** @param {Unit[]} queue */
async function work(queue) {
  for (let unit; (unit = queue.shift());) {
    const { passed, report } = await tidy(unit);
    if (passed) continue;
    const parts = separate(unit, report);
    queue.unshift(...parts);
    if (parts.length > 0) continue;
    console.error(report);
    process.exitCode = 1;
  }
}

const queue = gather(given.map((file) => resolve(file)));
const jobs = Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL) || availableParallelism();
await Promise.all(Array.from({ length: jobs }, () => work(queue)));
rmSync(scratch, { recursive: true });
