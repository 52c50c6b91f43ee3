// The battles that the benchmark plays.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const lines = (...all) => all.flat().join('\n') + '\n';

export function crowd(units) {
  const script = fileURLToPath(new URL('crowd.py', import.meta.url));
  return execFileSync('python3', [script, String(units)], { encoding: 'utf8', maxBuffer: 1 << 28 });
}

export const crowdWithRange50 = (units) => crowd(units).replace(/^(SPAWN_ARCHER .*) \d+$/gm, '$1 50');

// The same units with the same orders, on a map with no free cell.
export function packedCrowd(units) {
  const side = Math.ceil(Math.sqrt(units));
  const place = (id) => (id * 7919) % units; // a prime, so creation order and position are unrelated
  const cell = (id) => [place(id) % side, Math.floor(place(id) / side)];
  const mirror = (id) => cell(id).map((coordinate) => side - 1 - coordinate);
  return crowd(units)
    .replace(/^CREATE_MAP.*/, `CREATE_MAP ${side} ${side}`)
    .replace(/^(SPAWN_\w+) (\d+) \d+ \d+/gm, (_, verb, id) => `${verb} ${id} ${cell(id).join(' ')}`)
    .replace(/^MARCH (\d+).*/gm, (_, id) => `MARCH ${id} ${mirror(id).join(' ')}`);
}

// Two teams of the given shares of types, each on a tenth of its half of the map, `gap` map widths apart.
function twoTeams(ruleset, units, shares, gap, settings = '') {
  const side = Math.ceil(Math.sqrt(units * 10));
  const half = Math.floor(side / 2);
  const width = 2 * half + Math.round(gap * side) + 2;
  const team = (name, left) =>
    Object.entries(shares).map(
      ([type, share]) =>
        `SCATTER ${type} ${Math.round((units / 2) * share)} ${left} 0 ${left + half - 1} ${side - 1} team=${name} ${settings}`,
    );
  return lines(`RULESET ${ruleset}`, `CREATE_MAP ${width} ${side}`, team('blue', 0), team('red', width - half));
}

const evenly = (types) => Object.fromEntries(types.map((type) => [type, 1 / types.length]));
const ARMY = 'soldier archer rogue berserker vampire werewolf wizard healer priest necromancer'.split(' ');
const SQUADS = 'clubman spear_thrower bowman horse_archer knight'.split(' ');

export const advancingTeams = (units) => twoTeams('skirmish', units, { warrior: 0.7, archer: 0.3 }, 1, 'order=advance');
export const largeArmies = (units) => twoTeams('army', units, evenly(ARMY), 0);
export const largeSquads = (units) => twoTeams('squads', units, evenly(SQUADS), 0);

export const clubmen = lines(
  'RULESET squads',
  'CREATE_MAP 8 8',
  'SPAWN clubman 1 3 3 team=blue count=10',
  'SPAWN clubman 2 3 3 team=red count=10',
);

const tenASide = (ruleset, typeAt) =>
  lines(
    `RULESET ${ruleset}`,
    'CREATE_MAP 16 16',
    ARMY.map((_, i) => `SPAWN ${typeAt(i)} ${i + 1} ${2 - (i % 2)} ${i + 3} team=blue`),
    ARMY.map((_, i) => `SPAWN ${typeAt(i)} ${i + 11} ${13 + (i % 2)} ${12 - i} team=red`),
  );

export const tenMixedASide = tenASide('army', (i) => ARMY[i]);

// Ten different line-ups, in each of which some types stand twice and some are missing.
export const lineUps = (ruleset) => {
  const types = ruleset === 'army' ? ARMY : SQUADS;
  return ARMY.map((_, shift) => tenASide(ruleset, (i) => types[(shift + ((i * (i + shift)) >> 1)) % types.length]));
};

// Each is played with this many units, and with ten times as many.
export const growing = [
  ['crowd with range 50', crowdWithRange50, 1e4],
  ['packed crowd', packedCrowd, 1e4],
  ['two teams advancing from afar', advancingTeams, 1e4],
  ['army under greedy', largeArmies, 1e3],
  ['squads under greedy', largeSquads, 1e3],
];

// Two teams of the unit `u`, on a quarter of the cells, for three ticks.
const farReaching =
  (definitions, settings = 'order=advance', ground = []) =>
  (units) => {
    const side = 2 * Math.ceil(Math.sqrt(units));
    const team = (name, left) =>
      `SCATTER u ${units / 2} ${left} 0 ${left + side / 2 - 1} ${side - 1} team=${name} ${settings}`;
    return {
      text: lines(
        'RULESET skirmish',
        definitions,
        `CREATE_MAP ${side} ${side}`,
        ground,
        team('a', 0),
        team('b', side / 2),
        'WAIT 3',
      ),
    };
  };
const using = (ability, settings) =>
  farReaching([`DEFINE ability x range=1000 lock=off ${ability}`, 'DEFINE unit u can=x'], settings);
const having = (clause) => farReaching(['DEFINE status s: strength +1; take 90%', `DEFINE unit u: ${clause}`]);
const piped = (line) => (count) => ({
  text: lines(
    'RULESET skirmish',
    'CREATE_MAP 100 100',
    'SPAWN warrior 1 0 99 team=a',
    'SPAWN warrior 2 1 99 team=b speed=0',
  ),
  input: lines(Array.from({ length: count }, (_, i) => line(i, count))),
});

// Each could cost the square of its size, and goes through the whole runner at this size and at ten times it.
export const prone = [
  ['units that each watch all the others', having('on turn, watch everyone within 1000'), 200],
  ['units that shoot anybody at random', using('attack=shot pick=random: damage target by 3'), 5e3],
  ['units that shoot the weakest of all', using('attack=shot pick=weakest: damage target by 3'), 5e3],
  [
    'units that heal the most wounded of all',
    using('target=ally pick=wounded: heal target by 3', 'hp=50 max_hp=99'),
    5e3,
  ],
  ['units with an aura of radius 32', having('aura s for allies within 32'), 1e3],
  ['units that count all who have a status', having('deal +(count of enemies within 1000 without s at most 3)'), 5e3],
  ['units that look for somebody weak enough to finish off', using('pick=weakest: kill target if target hp < 10'), 5e3],
  [
    'units that shoot as far as they can see in a forest',
    farReaching(
      ['DEFINE ability x range=1000 lock=off attack=shot: damage target by 3', 'DEFINE unit u can=x'],
      undefined,
      'PATCHES forest 30% size=4',
    ),
    1e3,
  ],
  [
    'units with an aura that count all who have a trait',
    having('aura s for allies within 2; deal +(count of allies without undead at most 3)'),
    5e3,
  ],
  [
    'ticks in which two strategists are idle',
    (ticks) => ({
      text: lines(
        'RULESET army',
        'DEFINE unit u speed=0',
        'CREATE_MAP 16 16',
        ['blue', 'red'].map((team, i) => `SCATTER u 5 ${6 * i} 0 ${6 * i + 2} 9 team=${team}`),
        ['blue', 'red'].map((team) => `CONTROL ${team} strategist`),
        `WAIT ${ticks}`,
      ),
    }),
    1e5,
  ],
  [
    'idle units, for a million ticks',
    (units) => ({ text: `${farReaching('DEFINE unit u range=0 reach=0', '')(units).text}WAIT 1000000\n` }),
    1e3,
  ],
  ['SET lines piped into play', piped((i) => `SET 1 hp=${i + 1}`), 200],
  ['SPAWN lines piped into play', piped((i) => `SPAWN warrior ${i + 3} ${i % 100} ${Math.floor(i / 100)} team=a`), 500],
  [
    'DEFINE and SPAWN lines in turn, piped into play',
    piped((i) =>
      i % 2 ? `SPAWN t${i - 1} ${i + 3} ${i % 100} ${Math.floor(i / 100)} team=a` : `DEFINE unit t${i} hp=${i + 1}`,
    ),
    500,
  ],
  [
    'SET lines and then as many of undo, piped into play',
    piped((i, count) => (2 * i < count ? `SET 1 hp=${i + 1}` : 'undo')),
    1e3,
  ],
];

// Each is played this many times.
export const small = [
  ['ten clubmen against ten', clubmen, 5e5],
  ['ten mixed army units a side', tenMixedASide, 5e3],
  ['ten mixed squads a side', tenASide('squads', (i) => SQUADS[i % SQUADS.length]), 5e3],
];
