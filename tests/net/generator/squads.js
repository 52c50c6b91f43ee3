// DEFINE lines for squads.
import { phrase } from './random.js';
import * as V from './vocabulary.js';

/** @import { Random } from './random.js' */

/** @type {Record<string, string[]>} The built-in parts for each place in a design. A weapon's place is its kind. */
const STOCK = {
  body: V.words('human human giant wagon hull'),
  melee: V.words('club knife sword pike tracks'),
  throw: V.words('javelins'),
  shoot: V.words('bow crossbow cannon'),
  shield: V.words('shield'),
  armour: V.words('hide mail plate'),
  mount: V.words('horse elephant'),
  crewed: V.words('ballista'),
};

/** @type {(random: Random, stat: string) => string} */
const statValue = (random, stat) => `${stat}=${random.figure(1, stat === 'count' ? 60 : stat.includes('_f') ? 6 : 4)}`;

/** @type {(random: Random, most: number) => string[]} */
export const squadValues = (random, most) =>
  random.some(0, most, [...V.SQUAD_STATS, 'count', 'count', 'defence']).map((stat) => statValue(random, stat));

/** @type {(random: Random, name: string, place: string) => string} */
function part(random, name, place) {
  const weapon = V.WEAPONS.find(([stat]) => stat.startsWith(place));
  const stats = weapon ?? (place === 'crewed' ? V.WEAPONS[2] : random.some(1, 3, [...V.DEFENCES, 'defence']));
  const carries = place === 'body' || place === 'mount';
  const origin = random.chance(20) ? `from ${random.pick(STOCK[place])}` : `slot=${weapon ? 'weapon' : place}`;
  return phrase(
    `DEFINE part ${name} ${origin} cost=${random.between(0, 50)}`,
    place === 'body' ? `hands=${random.between(3, 5)} machine=${random.pick(['on', 'off', 'off'])}` : '',
    carries ? `capacity=${random.between(8, place === 'body' ? 30 : 90)}` : `hands=${random.between(0, 1)}`,
    carries || place === 'crewed' ? `speed=${random.between(0, 4)}` : `weight=${random.between(0, 5)}`,
    ...stats.map((stat) => statValue(random, stat)),
  );
}

/**
 * Some of the designs break the Laboratory's rules, and are dropped when the runner says so.
 * @type {(random: Random, most: number) => {lines: string[], designs: string[]}}
 */
export function squadDefinitions(random, most) {
  const free = random.shuffled(V.COVETED.filter((name) => name !== 'hull'));
  /** @type {Record<string, string>} */
  const own = {};
  const lines = random.some(most, 2 * most, Object.keys(STOCK)).map((place) => {
    own[place] = `${free.pop()}`;
    return part(random, own[place], place);
  });
  if (most > 0 && random.chance(10)) lines.push(`DEFINE part hull from hull ${statValue(random, 'defence')} speed=3`);
  if (most > 0 && random.chance(10)) lines.push(`DEFINE part club from club ${statValue(random, 'melee_lethality')}`);

  const designs = random.some(Math.min(most, 1), most, V.COVETED);
  for (const name of designs) {
    const places = [
      'body',
      ...random.some(1, 2, ['melee', 'throw', 'shoot']),
      ...random.some(0, 2, ['shield', 'armour', random.pick(['mount', 'mount', 'crewed'])]),
    ];
    const parts = places.map((place) => own[place] ?? random.pick(STOCK[place].slice(0, random.chance(75) ? 2 : 5)));
    const derived = `from ${random.pick(V.BUILT_IN.design)}${random.maybe(30, ` parts=also ${own.shield ?? 'shield'}`)}`;
    const origin = random.chance(25) ? derived : `parts=${random.shuffled(parts).join(',')}`;
    lines.push(phrase('DEFINE design', name, origin, ...squadValues(random, 2), random.maybe(10, 'cost=70')));
  }
  return { lines, designs };
}
