// Seeded scenarios over the whole language of format 1.
import { playOn } from './moves.js';
import { Random } from './random.js';
import { Hopeless } from './referee.js';
import { Scenario } from './scenario.js';
import { styled } from './styling.js';
import { words } from './vocabulary.js';

/** @import { Referee } from './referee.js' */

const RULESETS = words('army skirmish squads army skirmish army squads skirmish army classic');

/**
 * Whether the text holds a move by hand or an edit after a tick, either of which makes it format 1.
 * @param {string[]} lines
 */
function playedByHand(lines) {
  const firstTick = lines.findIndex((line) => /^(WAIT [1-9]|END_TURN)/.test(line));
  const edited = firstTick >= 0 && lines.slice(firstTick).some((line) => /^(SPAWN|SCATTER|SET|REMOVE)/.test(line));
  return edited || lines.some((line) => /^(MOVE|FACE|ATTACK|USE|CAST) /.test(line));
}

/**
 * A scenario that the referee's runner plays without an error, or null if this seed gives none.
 * @type {(seed: number, referee: Referee) => string | null}
 */
export function generate(seed, referee) {
  const random = new Random(seed);
  try {
    const scenario = new Scenario(random, referee, RULESETS[seed % RULESETS.length]);
    const state = scenario.setUp();
    if (state.units.length < 2) return null;
    playOn(scenario, state);
    const version = playedByHand(scenario.lines) ? [] : ['VERSION 1'];
    for (const body of [styled(random, scenario.lines), scenario.lines]) {
      const lines = [...version, ...body];
      const { status, stdout } = referee.ask(['-'], lines);
      const runaway = stdout.length > 300_000;
      if (status === 0) return runaway ? null : `${lines.join('\n')}\n`;
    }
  } catch (error) {
    if (!(error instanceof Hopeless)) throw error;
  }
  return null;
}
