// The time of exact odds: Risk at 30 against 30 beside a peer, and each of the mechanics' cases.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

import { file, inTurn, row, RUNNER, spread, wholeProcess } from './measure.js';

const CASES = join(import.meta.dirname, '../cases/mechanics');
const ARMIES = 30;
const ATTACKER_WINS = 0.676113633;

const risk = (armies) =>
  readFileSync(join(CASES, 'risk.txt'), 'utf8')
    .replace(/^(ATTACK|EXPECT) .*\n/gm, '')
    .replace(/^(SPAWN .* hp=)\d+$/gm, `$1${armies}`);

const output = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' });

function checkAnswer(who, chance) {
  assert.ok(Math.abs(chance - ATTACKER_WINS) < 1e-9, `${who} gives ${chance} for Risk, not ${ATTACKER_WINS}`);
}

/**
 * `peer ATTACKERS DEFENDERS` must print the attacker's chance. Its time on one against one, which is its start-up, is
 * taken off, and ours is not.
 */
export function measureOdds(peer) {
  const ours = [RUNNER, 'odds', file('risk.txt', risk(ARMIES)), '--format', 'json'];
  const theirs = (armies) => [peer, String(armies), String(armies)];
  checkAnswer('the runner', JSON.parse(output(...ours)).wins.att);
  if (peer) checkAnswer('the peer', Number(output(...theirs(ARMIES))));

  const commands = peer ? [ours, theirs(ARMIES), theirs(1)] : [ours];
  const rounds = inTurn(commands.map((command) => wholeProcess(...command)));
  const milliseconds = ([run]) => run.seconds * 1e3;
  row('exact odds: Risk, 30 against 30', spread(rounds, milliseconds, ' ms'));
  if (peer) {
    const seconds = ([, whole, start]) => whole.seconds - start.seconds;
    const speed = (round) => seconds(round) / round[0].seconds;
    row('the peer, same odds', spread(rounds, seconds, ' s'));
    row('speed of exact odds, against the peer', spread(rounds, speed, '×'));
  }
  for (const path of globSync(join(CASES, '*.txt')).sort()) {
    const time = spread(inTurn([wholeProcess(RUNNER, 'odds', path)]), milliseconds, ' ms');
    const { exact, states, samples } = JSON.parse(output(RUNNER, 'odds', path, '--format', 'json'));
    row(`odds: ${basename(path, '.txt')}`, `${time}, ${exact ? `${states} states` : `${samples} samples`}`);
  }
}
