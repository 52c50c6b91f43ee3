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
