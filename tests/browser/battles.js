// Small scenarios whose every number the tests can work out by hand.

export const SKIRMISH = `RULESET skirmish
TITLE Ford
CREATE_MAP 10 6
SPAWN warrior 1 0 2 team=blue hp=60 strength=20 order=advance
SPAWN archer 2 0 4 team=blue hp=40 agility=5 range=4 order=advance
SPAWN warrior 3 9 2 team=red hp=50 strength=10 order=advance
`;

export const ARMY = `RULESET army
TITLE Night watch
CREATE_MAP 10 8
CONTROL blue human
CONTROL red passive
SPAWN vampire 1 3 3 team=blue hp=50 max_hp=100 strength=20 speed=3
SPAWN wizard 2 2 5 team=blue
SPAWN soldier 3 4 3 team=red hp=100 strength=20
SPAWN soldier 4 5 6 team=red hp=30 strength=20
`;

export const SQUADS = `RULESET squads
TITLE Clubs
CREATE_MAP 5 3
CONTROL blue human
CONTROL red passive
SPAWN clubman 1 1 1 team=blue
SPAWN clubman 2 2 1 team=red
`;

export const OPEN_FIELD = `RULESET skirmish
TITLE The living and the dead
SEED 6
CREATE_MAP 22 13
SCATTER warrior 8 5 2 6 10 team=blue order=advance
SCATTER berserker 2 7 4 7 8 team=blue order=advance
SCATTER archer 5 3 1 4 11 team=blue order=advance
SCATTER priest 2 2 3 2 9 team=blue order=advance
SCATTER wizard 2 1 3 1 9 team=blue order=advance
SCATTER healer 1 1 6 2 7 team=blue order=advance
SCATTER vampire 7 15 2 16 10 team=red order=advance
SCATTER demon 2 14 4 14 8 team=red order=advance
SCATTER hunter 4 17 1 18 11 team=red order=advance
SCATTER necromancer 3 19 3 19 9 team=red order=advance
SCATTER warlock 2 20 2 20 10 team=red order=advance
`;
