// The two builds of the runner, and scratch files for them.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');

// Only so that a hang fails its test.
const PATIENCE_MS = 120_000;

function spawn([program, ...args], options) {
  const { status, signal, stdout, stderr, error } = spawnSync(program, args, {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    timeout: PATIENCE_MS,
    ...options,
  });
  // A refusal may come before all of the input is read.
  if (error && error.code !== 'EPIPE') throw error;
  return { status: status ?? signal, stdout, stderr };
}

class Runner {
  constructor(name, command) {
    this.name = name;
    this.command = command;
  }

  /** Gives {status, stdout, stderr}. */
  call(args, input = '') {
    return spawn([...this.command, ...args], { input });
  }

  /** Gives the stdout of a call that must succeed. */
  output(args, input) {
    const { status, stdout, stderr } = this.call(args, input);
    assert.equal(status, 0, stderr);
    return stdout;
  }

  /** Gives the stderr of a call that must be refused as bad input. */
  refusal(args, input) {
    const { status, stderr } = this.call(args, input);
    assert.equal(status, 2, stderr);
    return stderr;
  }

  /** Gives the final state of a scenario's text. */
  state(scenario, ...flags) {
    return JSON.parse(this.output(['run', '-', '--format', 'json', ...flags], scenario));
  }

  /** Runs a line of bash in which `sandtable` is this runner. */
  shell(line, input = '') {
    const script = `runner=("$@"); sandtable() { "\${runner[@]}" "$@"; }; ${line}`;
    return spawn(['bash', '-c', script, 'bash', ...this.command], { input });
  }
}

const built = (variable, path) => resolve(ROOT, process.env[variable] ?? path);
export const native = new Runner('native', [built('SANDTABLE_RUNNER', 'build/native/sandtable')]);
export const wasm = new Runner('WASM', [process.execPath, built('SANDTABLE_WASM_RUNNER', 'build/web/sandtable.js')]);
export const solver = new Runner('solver', [join(dirname(native.command[0]), 'campaign_solve')]);
export const RUNNERS = [native, wasm];

/** The paths, from the root, of a folder's files with this ending. */
export function filesIn(folder, ending) {
  const names = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(ending));
  assert.ok(names.length > 0, `${folder} has no ${ending} files`);
  return names.sort().map((name) => `${folder}/${name}`);
}

let scratch;

/** Writes a file that lasts until the tests end, and gives its path. */
export function scratchFile(name, content) {
  if (!scratch) {
    scratch = mkdtempSync(join(tmpdir(), 'sandtable-runner-'));
    process.on('exit', () => rmSync(scratch, { recursive: true }));
  }
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export const sha256 = (text) => createHash('sha256').update(text).digest('hex');
