// What follows the set-up: ticks, moves by hand, edits and expectations.
import * as V from './vocabulary.js';

/** @import { Scenario } from './scenario.js' */
/** @import { State, Unit } from './referee.js' */

/** @type {(a: Unit, b: Unit) => number} */
const distance = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/**
 * Orders that a player might try with a unit, likely ones among them. The runner takes the first that is legal.
 * @type {(scenario: Scenario, state: State, unit: Unit) => string[]}
 */
function attempts({ random, squads, individuals }, state, unit) {
  const others = state.units.filter((other) => other !== unit).sort((a, b) => distance(unit, a) - distance(unit, b));
  const enemies = others.filter(({ team }) => team !== unit.team).slice(0, 2);
  const near = (/** @type {Unit} */ { x, y }, most = 1) =>
    `${x + random.between(-most, most)} ${y + random.between(-most, most)}`;
  const closer = enemies.flatMap((enemy) => random.several(2, 2, () => near(enemy, squads ? 0 : 1)));
  const moves = [...closer, near(unit, 2), near(unit)].map((cell) => `MOVE ${unit.id} ${cell}`);
  if (squads && random.chance(20)) moves.unshift(`FACE ${unit.id} ${random.pick(V.DIRECTIONS)}`);

  const abilities = [...individuals.own.ability, ...individuals.own.spell];
  abilities.push(...random.some(6, 6, [...V.BUILT_IN.ability, ...V.BUILT_IN.spell]));
  const uses = (squads ? [] : random.shuffled(abilities)).flatMap((ability) => {
    const aims = [random.pick([unit, ...others.slice(0, 3)]).id, enemies[0]?.id, near(enemies[0] ?? unit), ''];
    return random.some(2, 3, aims).map((aim) => `${random.pick(['USE', 'CAST'])} ${unit.id} ${ability} ${aim}`.trim());
  });
  const attacks = random.shuffled(enemies).map(({ id }) => `ATTACK ${unit.id} ${id}`);
  const actions = random.chance(60) ? [...uses, ...attacks] : [...attacks, ...uses.slice(0, 4)];
  return [...(random.chance(75) ? moves : []), ...(random.chance(90) ? actions : [])];
}

/** @type {(scenario: Scenario, state: State) => string[]} */
function turnByHand(scenario, state) {
  const { random } = scenario;
  const own = state.units.filter(({ team }) => team === state.turn);
  const commands = random.some(1, 3, own).flatMap((unit) => attempts(scenario, state, unit));
  if (commands.length === 0) return [];
  const accepted = scenario.referee.accepts(scenario.lines, commands);
  return commands.flatMap((command, index) => {
    if (accepted[index]) return [command];
    return random.chance(command.startsWith('MOVE') || command.startsWith('ATTACK') ? 12 : 2)
      ? [`EXPECT REFUSED ${command}`]
      : [];
  });
}

/** @type {(scenario: Scenario, state: State) => string[]} */
function expectations({ random, squads }, state) {
  const unit = random.pick(state.units);
  const keys = ['type', 'team', 'x', 'y', 'order', ...(squads ? ['facing', ...V.SQUAD_STATS] : ['mount', ...V.STATS])];
  const lines = [`EXPECT outcome=${state.outcome}${state.winner === null ? '' : ` winner=${state.winner}`}`];
  if (!unit) return lines;
  const values = random.some(1, 4, keys).map((key) => `${key}=${unit[key] ?? 'none'}`);
  const gone = state.units.some(({ id }) => id === unit.id - 1) ? [] : [`EXPECT ${unit.id - 1} dead`];
  return [`EXPECT ${unit.id} ${values.join(' ')}`, ...gone, ...(random.chance(30) ? lines : [])];
}

/** @type {(scenario: Scenario, state: State) => void} */
export function playOn(scenario, state) {
  const { random } = scenario;
  const byHand = scenario.turnBased && random.chance(55);
  const edits = random.chance(35);
  for (let stage = byHand ? random.between(1, 5) : edits ? random.between(1, 3) : 0; stage > 0; stage--) {
    const lines = random.chance(15) ? expectations(scenario, state) : [];
    if (edits && state.tick > 1) lines.push(...random.several(0, 2, () => scenario.edit(state)));
    if (byHand && lines.length > 0) state = scenario.add(lines.splice(0));
    if (byHand && state.turn !== null) lines.push(...turnByHand(scenario, state));
    const wait = byHand && random.chance(85) ? random.pick(['END_TURN', 'WAIT 1']) : `WAIT ${random.between(0, 5)}`;
    if (stage > 1 || !byHand || random.chance(70)) lines.push(random.chance(6) ? 'FINISH' : wait);
    state = scenario.add(lines);
  }
  if (edits) scenario.add(random.several(1, 2, () => scenario.edit(state)));
}
