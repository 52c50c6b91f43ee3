// One scenario in the making: its definitions, its set-up, and the edits that can follow.
import { Individuals, statValues } from './individuals.js';
import { phrase } from './random.js';
import { squadDefinitions, squadValues } from './squads.js';
import * as V from './vocabulary.js';

/** @import { Random } from './random.js' */
/** @import { Referee, State } from './referee.js' */

export class Scenario {
  /** @type {string[]} */
  lines = [];
  /** @type {string[]} Those of the user's own types that the runner accepted. */
  types = [];

  /**
   * @param {Random} random
   * @param {Referee} referee
   * @param {string} ruleset or "classic"
   */
  constructor(random, referee, ruleset) {
    this.random = random;
    this.referee = referee;
    this.ruleset = ruleset;
    this.squads = ruleset === 'squads';
    this.turnBased = this.squads || ruleset === 'army';
    this.crowd = random.chance(this.turnBased ? 2 : 6);
    this.thinks = this.turnBased && !this.crowd && random.chance(12);
    const side = () => (this.crowd ? random.between(20, 70) : random.between(3, random.chance(85) ? 8 : 24));
    this.width = side();
    this.height = random.chance(3) && !this.crowd ? 2 : side();
    this.richness = ruleset === 'classic' ? 0 : random.pick(this.crowd ? [0, 0, 1] : [0, 1, 1, 2, 2, 3]);
    this.individuals = new Individuals(random, this.squads ? 0 : this.richness);
    const names = random.chance(50) ? V.COVETED : V.words('red blue green Gold 7');
    this.teams = random.some(2, random.chance(75) ? 2 : 4, names);
    this.lastId = random.chance(2) ? 4_294_967_284 : random.pick([-1, 0, 0, 0, 0, 100]);
  }

  /** Adds those of the lines that the runner accepts. */
  add(/** @type {string[]} */ lines) {
    const mended = this.referee.mended([...this.lines, ...lines]);
    this.lines = mended.lines;
    return mended.state;
  }

  setUp() {
    const { random } = this;
    const classic = this.ruleset === 'classic';
    const longest = this.thinks ? random.between(5, 10) : random.between(8, this.crowd ? 25 : 45);
    const endless = classic || (this.richness === 0 && !this.crowd && !this.thinks && random.chance(50));
    const head = [
      classic ? '' : `RULESET ${this.ruleset}`,
      random.maybe(classic ? 30 : 90, `SEED ${random.figure(0, 9999)}`),
      ...random.several(0, classic ? 1 : 5, () => this.rule()),
      endless ? '' : `RULE tick_limit ${longest}`,
      ...this.#definitions(),
      `CREATE_MAP ${this.width} ${this.height}`,
    ].filter(Boolean);
    this.lines = head;
    if (this.richness > 0) this.add([]);
    this.types = this.lines.flatMap((line) => line.match(/^DEFINE (?:unit|design) (\S+?):?(?: |$)/)?.[1] ?? []);

    const controls = classic ? [] : this.teams.map((team) => random.maybe(this.turnBased ? 55 : 3, this.control(team)));
    if (this.thinks) controls.push(`CONTROL ${random.pick(this.teams)} tactician`);
    const groups = this.teams.flatMap((team) => random.several(1, this.thinks ? 2 : 4, () => this.arrival(team)));
    if (this.richness === 1 && !this.squads && !this.thinks && !this.crowd && random.chance(2)) {
      groups.unshift(...this.#storm());
    }
    const state = this.add([...controls.filter(Boolean), ...(random.chance(30) ? random.shuffled(groups) : groups)]);
    const marchers = random.some(classic ? 2 : 0, this.turnBased ? 1 : this.crowd ? 60 : 5, state.units);
    return marchers.length > 0 ? this.add(marchers.map(({ id }) => this.march(id))) : state;
  }

  #definitions() {
    return this.squads ? squadDefinitions(this.random, this.richness).lines : this.individuals.lines();
  }

  /** Two units whose every attack sets off more triggers than the engine allows. */
  #storm() {
    const blows = Array(25).fill('damage target by 1').join(', ');
    const flinches = Array(20).fill('on hurt, cure self of chilled').join('; ');
    return [
      `DEFINE ability flurry attack=melee: ${blows}`,
      `DEFINE unit storm hp=${this.random.between(600, 900)} can=flurry: on struck, ${blows}; ${flinches}`,
      ...[0, 1].map((x) => `SPAWN storm ${500 + x} ${x} 0 team=${this.teams[x]}`),
    ];
  }

  rule() {
    const name = this.random.pick(Object.keys(V.RULES));
    return `RULE ${name} ${this.random.pick(V.RULES[name])}`;
  }

  /** @param {string} team */
  control(team) {
    return `CONTROL ${team} ${this.random.pick(V.words('human passive hold hold greedy greedy'))}`;
  }

  /** A cell of the map, or up to `beyond` past its edge. */
  cell(beyond = 0) {
    return `${this.random.between(0, this.width - 1 + beyond)} ${this.random.between(0, this.height - 1 + beyond)}`;
  }

  /** @param {number} id */
  march(id) {
    return `MARCH ${id} ${this.cell(this.random.chance(12) ? this.random.pick([1, 1, 5]) : 0)}`;
  }

  /** @param {number} most */
  #settings(most) {
    const { random } = this;
    if (this.squads) return [...squadValues(random, most), random.maybe(35, `facing=${random.pick(V.DIRECTIONS)}`)];
    /** @param {'mount' | 'form'} kind */
    const state = (kind) => random.maybe(9, `${kind}=${random.chance(20) ? 'none' : this.individuals.name(kind)}`);
    return [...statValues(random, most), state('mount'), state('form')];
  }

  /** @param {string} team */
  arrival(team) {
    const { random } = this;
    if (this.ruleset === 'classic' ? !this.crowd : !this.squads && random.chance(3)) return this.#classicArrival();
    const stock = this.squads ? V.BUILT_IN.design : V.BUILT_IN.unit.slice(0, this.crowd && random.chance(70) ? 4 : 15);
    const type = random.pick(this.types.length > 0 && random.chance(75) ? this.types : stock);
    const order = random.maybe(this.turnBased ? 3 : 80, `order=${random.chance(95) ? 'advance' : 'none'}`);
    const keys = phrase(random.maybe(94, `team=${team}`), order, ...this.#settings(random.chance(50) ? 2 : 0));
    if (!this.crowd && random.chance(75)) {
      this.lastId += random.pick([1, 1, 1, 3]);
      return phrase('SPAWN', type, this.lastId, this.cell(), keys);
    }
    const count = this.crowd ? random.between(5, this.turnBased ? 20 : 70) : random.between(1, this.thinks ? 2 : 3);
    this.lastId += count;
    return phrase('SCATTER', type, count, this.cell(), this.cell(), keys);
  }

  #classicArrival() {
    const { random } = this;
    const type = random.pick(
      V.words('WARRIOR WARRIOR ARCHER ARCHER SWORDSMAN HUNTER').slice(0, this.width % 2 ? 4 : 6),
    );
    const length = type === 'ARCHER' || type === 'HUNTER' ? 3 : 1;
    const figures = random.several(length, length, () => random.between(random.chance(90) ? 1 : 0, 7));
    return phrase(
      `SPAWN_${type}`,
      ++this.lastId,
      this.cell(random.chance(10) ? 1 : 0),
      random.between(1, 40),
      ...figures,
    );
  }

  /** @param {State} state */
  edit(state) {
    const { random } = this;
    const unit = random.pick(state.units);
    const team = random.pick(this.teams);
    this.lastId = Math.max(this.lastId, ...state.units.map(({ id }) => id));
    if (!unit || random.chance(25)) return this.arrival(team);
    if (this.ruleset === 'classic' && random.chance(85)) return this.march(unit.id);
    const [x, y] = this.cell().split(' ');
    const change = random.pick([`team=${team}`, `x=${x} y=${y}`, `x=${x}`, 'order=advance', 'order=none', 'speed=2']);
    const set = phrase('SET', unit.id, change, ...this.#settings(2));
    return random.pick([set, set, set, `REMOVE ${unit.id}`, this.march(unit.id), this.rule(), this.control(team)]);
  }
}
