// The words of format 1. They are listed here, not asked of the runner, because the runner's lists grow.

/** @param {string} text */
export const words = (text) => text.trim().split(/\s+/);

export const RULESETS = words('skirmish army squads');
export const CONTROLLERS = words('human passive hold greedy tactician');
export const DIRECTIONS = words('n ne e se s sw w nw');
export const EFFECTS = words('damage heal recharge give cure toggle turn infect summon watch kill');
export const AREAS = words('enemies allies others everyone');
export const KINDS_OF_DAMAGE = words('physical magical pure');
export const CLAUSES = words('deal take cast dodge cannot ignore aura on');
export const MOMENTS = words('attack hit struck hurt kill death watched_death turn enemy');
export const AIMS = words('enemy ally other self cell empty');
export const PICKS = words('nearest weakest wounded random');
export const SLOTS = words('body weapon shield armour mount crewed');
export const CHANGEABLE_STATS = words('max_hp max_mana strength agility range reach speed');
export const STATS = ['hp', 'mana', ...CHANGEABLE_STATS];
export const DEFENCES = words('near_front near_flank near_rear far_front far_flank far_rear');
export const WEAPONS = [
  words('melee_lethality melee_frequency'),
  words('throw_lethality throw_frequency throw_range ammo'),
  words('shoot_lethality shoot_frequency shoot_range'),
];
export const SQUAD_STATS = ['count', 'speed', ...WEAPONS.flat(), ...DEFENCES];

/** @type {Record<string, string[]>} */
export const RULES = {
  distance: words('chebyshev euclidean'),
  steps: words('4 8'),
  turn_order: words('normal reversed'),
  damage_spread: words('0 10 35% 100'),
  counterattack: words('0 33 50% 100 250'),
  mana_regen: words('0 3 25'),
  infection_converts: words('on off'),
  target_lock: words('on off'),
  dead_act: words('on off'),
  pierce_limit: words('1 2 5 40'),
  patience: words('1 3 10'),
  edges: words('strict inclusive'),
  march_outside: words('error clamp'),
  archer_order: words('late early'),
};

export const BUILT_IN = {
  unit: words(`warrior archer swordsman hunter soldier rogue berserker vampire werewolf demon wizard healer priest
    warlock necromancer`),
  ability: words('melee shoot slash snipe train transform infect summon'),
  spell: words('fireball lightning frost heal renewal ward'),
  trait: words('undead cursed drain elusive spellproof smite reaper battle_mage healing_mage'),
  status: words('chilled warded'),
  form: words('wolf'),
  mount: words('horse'),
  design: words('clubman spear_thrower bowman pikeman knight horse_archer ballista tank'),
  part: words(`human giant wagon hull club knife sword pike javelins bow crossbow tracks cannon shield hide mail plate
    horse elephant ballista`),
};

/** Users' names that a later built-in or keyword might want, or that already mean something elsewhere in a line. */
export const COVETED = words(`hull forest water ship strategist let if push d6 round distance count stat kind terrain
  goal strikes first cooldown odds raven tower highest lowest of be else not and or any has is on at least most rounded
  up down behind with without within set to by credit giver full bump enter paint walk sail fly sight travel hill
  mountain swamp shallows bridge road wall shrine galley boat airship balloon dragon griffin wings rotor sails king
  envoy armour fire poison morale rage luck chance target self allies enemies dealt strength hp defence d20 d1 hp-2 a.b
  half-orc version format draw stalemate random cautious map ground grass sand lava fort village лес ворон Ёж ŝipo 塔`);

export const EVENTS = words(`MAP_CREATED UNIT_SPAWNED MARCH_STARTED MARCH_ENDED UNIT_MOVED UNIT_ATTACKED UNIT_DIED
  UNIT_EDITED UNIT_REMOVED UNIT_FACED ABILITY_USED UNIT_COUNTERATTACKED UNIT_DAMAGED UNIT_HEALED UNIT_RECHARGED
  ATTACK_DODGED CHANCE_FAILED SPELL_IGNORED STATE_GAINED STATE_LOST TYPE_CHANGED TEAM_CHANGED WATCH_STARTED
  SQUAD_STRUCK EFFECTS_FIZZLED`);
