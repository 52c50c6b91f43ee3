// Seeded scenarios of every ruleset.

const FIGHTERS = `warrior archer swordsman hunter soldier rogue berserker vampire werewolf demon wizard healer priest
  warlock necromancer gambler slime`.split(/\s+/);
const DESIGNS = 'clubman spear_thrower bowman pikeman knight horse_archer ballista tank'.split(' ');
const TEAMS = ['red', 'blue', 'зелёные'];

const DEFINITIONS = `DEFINE status poisoned turns=3: on turn, damage self by 4
DEFINE ability dart attack=shot range=3 chance=70 pick=random: damage target by 9, give target poisoned
DEFINE unit gambler from rogue can=dart,melee: dodge 25%
DEFINE unit droplet from warrior hp=15 strength=5
DEFINE unit slime from warrior hp=40: on death, summon droplet, summon droplet`;

function dice(seed) {
  let state = BigInt(seed);
  const between = (least, most) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return least + (Number(state >> 33n) % (most - least + 1));
  };
  return { between, pick: (choices) => choices[between(0, choices.length - 1)] };
}

export function generate(ruleset, seed) {
  const { between, pick } = dice(seed);
  const [width, height] = [between(12, 24), between(8, 16)];
  const teams = TEAMS.slice(0, between(2, 3));
  const lines = [
    `RULESET ${ruleset}`,
    `SEED ${seed}`,
    `RULE distance ${pick(['chebyshev', 'euclidean'])}`,
    `RULE damage_spread ${pick([0, 10, 50])}`,
    'RULE tick_limit 60',
  ];
  if (ruleset !== 'squads') {
    lines.push(`RULE steps ${pick([4, 8])}`, `RULE counterattack ${pick([0, 50, 120])}`, DEFINITIONS);
  }
  if (ruleset === 'skirmish') lines.push(`RULE dead_act ${pick(['on', 'off'])}`);
  if (ruleset === 'army')
    lines.push(`RULE mana_regen ${pick([0, 5])}`, `RULE infection_converts ${pick(['on', 'off'])}`);
  lines.push(`CREATE_MAP ${width} ${height}`);

  const extras = {
    skirmish: () => 'order=advance',
    army: () => pick(['', '', 'mount=horse']),
    squads: () => `count=${pick([1, 10, 37, 1_000_000_000])}`,
  }[ruleset];
  const strip = Math.floor(width / teams.length);
  teams.forEach((team, index) => {
    if (ruleset !== 'skirmish') {
      lines.push(`CONTROL ${team} ${index === 0 ? pick(['greedy', 'tactician']) : pick(['greedy', 'hold', 'human'])}`);
    }
    for (let group = between(2, 4); group > 0; group--) {
      const type = pick(ruleset === 'squads' ? DESIGNS : FIGHTERS);
      const area = `${index * strip} 0 ${(index + 1) * strip - 1} ${height - 1}`;
      lines.push(`SCATTER ${type} ${between(1, 3)} ${area} team=${team} ${extras()}`);
    }
  });
  const march = () => `MARCH ${between(1, 4)} ${between(0, width - 1)} ${between(0, height - 1)}`;
  lines.push(march(), `WAIT ${between(1, 5)}`, march());
  return `${lines.join('\n')}\n`;
}
