// How long a designer waits for a price, a comparison and a draft, with six types, the defaults and two threads.
import { file, inTurn, row, RUNNER, spread, wholeProcess } from './measure.js';

const ROUNDS = 3;
const TYPES = ['--types', 'goblin,slinger,ogre,drummer,shaman,wolf'];

const FACTION = `RULESET army
RULE damage_spread 20
LET hide 220
DEFINE status inspired: strength +10
DEFINE unit goblin cost=70 hp=70 strength=16
DEFINE unit slinger cost=80 hp=50 strength=5 agility=14 range=3 can=shoot,melee
DEFINE unit ogre cost=200 hp=$hide strength=40 speed=2
DEFINE unit drummer cost=70 hp=60 strength=8: aura inspired for allies within 3
DEFINE unit shaman cost=100 hp=55 strength=5 mana=80 can=heal,frost,melee
DEFINE unit wolf cost=80 hp=60 strength=20 speed=5
CREATE_MAP 12 8
SCATTER goblin 2 0 2 1 5 team=raiders
SCATTER slinger 1 0 2 1 5 team=raiders
SCATTER ogre 1 0 2 1 5 team=raiders
SCATTER warrior 3 10 2 11 5 team=guards
SCATTER archer 1 10 2 11 5 team=guards
`;

export function measureDesigners() {
  const faction = file('faction.txt', FACTION);
  for (const [what, kind, ...flags] of [
    ['price of six types', 'price', ...TYPES],
    ['a rough price: its early stages', 'price', ...TYPES, '--seeds', '1'],
    ['compare of a battle of four a side', 'compare', '--set', 'hide=180'],
    ['compare of the matrix of six types', 'compare', '--set', 'hide=180', ...TYPES],
    ['draft from six types', 'draft', '--team', 'raiders', '--budget', '420', ...TYPES],
    [
      'a rough draft: its search and its heat',
      'draft',
      '--team',
      'raiders',
      '--budget',
      '420',
      ...TYPES,
      '--seeds',
      '1',
    ],
  ]) {
    const rounds = inTurn([wholeProcess(RUNNER, kind, faction, ...flags, '--jobs', '2')], ROUNDS);
    row(
      what,
      spread(rounds, ([run]) => run.seconds, ' s'),
    );
  }
}
