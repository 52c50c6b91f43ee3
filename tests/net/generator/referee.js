// Asks a runner what it makes of a text, so that the generator needs no copy of the rules.
import { spawnSync } from 'node:child_process';

/**
 * @typedef {{id: number, type: string, team: string, x: number, y: number, [stat: string]: unknown}} Unit
 * @typedef {{outcome: string, winner: string | null, turn: string | null, tick: number, width: number,
 *   height: number, units: Unit[]}} State
 */

/** A battle that the generator gives up on: it cannot be mended, or it runs away. */
export class Hopeless extends Error {}

/** @type {(diagnostics: string) => Set<number>} */
const linesAtFault = (diagnostics) =>
  new Set([...diagnostics.matchAll(/^<\w+>:(\d+):(?:\d+:)? error/gm)].map(([, line]) => Number(line)));

export class Referee {
  /** @param {string} runner */
  constructor(runner) {
    this.runner = runner;
  }

  /** @type {(args: string[], lines: string[]) => {status: number | null, stdout: string, stderr: string}} */
  ask(args, lines) {
    const input = `${lines.join('\n')}\n`;
    const answer = spawnSync(this.runner, args, { input, encoding: 'utf8', maxBuffer: 2 << 20, timeout: 3000 });
    if (answer.signal) throw new Hopeless();
    if (answer.status === null) throw answer.error;
    return answer;
  }

  /**
   * Drops the lines that are in error, and gives the rest with the state that they lead to.
   * @type {(lines: string[]) => {lines: string[], state: State}}
   */
  mended(lines) {
    const { status, stdout, stderr } = this.ask(['-', '--ticks', '0', '--format', 'json'], lines);
    if (status === 0) return { lines, state: JSON.parse(stdout) };
    const faults = linesAtFault(stderr);
    if (faults.size === 0) throw new Hopeless(stderr);
    return this.mended(lines.filter((_, index) => !faults.has(index + 1)));
  }

  /**
   * Types the commands into the console after the scenario, and tells of each whether it was accepted.
   * @type {(lines: string[], commands: string[]) => boolean[]}
   */
  accepts(lines, commands) {
    const link = this.ask(['link', '-'], lines).stdout.trim();
    const faults = linesAtFault(this.ask(['play', link], commands).stderr);
    return commands.map((_, index) => !faults.has(index + 1));
  }
}
