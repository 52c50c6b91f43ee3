// What terrain costs: the same armies on a bare map and among lakes and forests, and a maze as large as a map can be.
import { engine, file, inTurn, number, row, RUNNER, spread, wholeProcess } from './measure.js';

const TICKS = 100;
const LAKES_AND_FORESTS = 'PATCHES water 15%\nPATCHES forest 20%\n';

function armies(ruleset, types) {
  const team = (name, left) =>
    types.map((type) => `SCATTER ${type} 2500 ${left} 0 ${left + 199} 511 team=${name} order=advance\n`).join('');
  return (ground) => `RULESET ${ruleset}\nCREATE_MAP 512 512\n${team('blue', 0)}${team('red', 312)}${ground}`;
}

function marchers(ground) {
  const goals = Array.from({ length: 1e4 }, (_, i) => `MARCH ${i + 1} ${(i * 7919) % 512} ${(i * 104729) % 509}\n`);
  return `RULESET skirmish\nCREATE_MAP 512 512\nSCATTER warrior 10000 0 0 511 511\n${ground}${goals.join('')}`;
}

// One corridor of eight million cells.
function maze() {
  const wall = (x) => (x % 4 === 1 ? `PAINT wall ${x} 0 ${x} 4094\n` : `PAINT wall ${x} 1 ${x} 4095\n`);
  const walls = Array.from({ length: 2047 }, (_, i) => wall(2 * i + 1)).join('');
  return `RULESET army\nCREATE_MAP 4096 4096\n${walls}SCATTER warrior 5 0 0 10 4000 team=blue
SCATTER archer 5 0 0 10 4000 team=blue\nSCATTER wizard 10 4000 0 4090 4000 team=red\nFINISH\nEXPECT outcome=tick_limit\n`;
}

export function measureTerrain() {
  for (const [what, scenario] of [
    ['advancing in a skirmish', armies('skirmish', ['warrior', 'archer'])],
    ['an army under greedy', armies('army', ['warrior', 'archer'])],
    ['squads under greedy', armies('squads', ['clubman', 'bowman'])],
    ['each marching to a goal of its own', marchers],
  ]) {
    const rounds = inTurn(['', LAKES_AND_FORESTS].map((ground) => engine('ticks', TICKS, scenario(ground))));
    const tick = (run) => (run.seconds * 1e3) / run.ticks;
    const time = spread(rounds, ([, rough]) => tick(rough), ' ms');
    const ratio = spread(rounds, ([bare, rough]) => tick(rough) / tick(bare), '×');
    row(`a tick among lakes and forests: 10,000 units, ${what}`, `${time}; ${ratio} that on a bare map`);
  }
  const { seconds, peakBytes } = wholeProcess(RUNNER, 'test', file('maze.txt', maze()))();
  row('100,000 ticks of 20 units in a maze of 4,096 × 4,096', `${number(seconds)} s, ${number(peakBytes / 1e6)} MB`);
}
