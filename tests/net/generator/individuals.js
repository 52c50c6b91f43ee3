// DEFINE lines for skirmish and army.
import { phrase } from './random.js';
import * as V from './vocabulary.js';

/** @import { Random } from './random.js' */

/** @typedef {'unit' | 'ability' | 'spell' | 'trait' | 'status' | 'form' | 'mount'} Kind */

/** @type {Kind[][]} Kinds that share their names. */
const FAMILIES = [['unit'], ['ability', 'spell'], ['trait', 'status', 'form', 'mount']];
const SCHOOLS = V.words('battle battle healing fire water first');
const SHORT_STATS = V.words('range reach speed');

/** @type {(random: Random, stat: string) => string} */
export function statValue(random, stat) {
  if (SHORT_STATS.includes(stat)) return `${stat}=${random.figure(random.chance(85) ? 1 : 0, 4)}`;
  if (stat.endsWith('hp')) return `${stat}=${random.figure(1, 120)}`;
  return `${stat}=${random.figure(0, stat.endsWith('mana') ? 120 : 30)}`;
}

/** @type {(random: Random, most: number) => string[]} */
export function statValues(random, most) {
  const stats = random.some(0, most, V.STATS);
  // Keeps a level from passing its maximum.
  return stats.filter((stat) => !stats.includes(`max_${stat}`)).map((stat) => statValue(random, stat));
}

export class Individuals {
  /** @type {Record<Kind, string[]>} */
  own = { unit: [], ability: [], spell: [], trait: [], status: [], form: [], mount: [] };

  /**
   * @param {Random} random
   * @param {number} most definitions of each kind
   */
  constructor(random, most) {
    this.random = random;
    for (const family of FAMILIES) {
      const free = random.shuffled(V.COVETED);
      for (const kind of family) {
        const least = Math.min(most, ['unit', 'ability', 'status'].includes(kind) ? 1 : 0);
        this.own[kind] = free.splice(
          0,
          random.between(least, ['form', 'mount'].includes(kind) ? Math.min(most, 1) : most),
        );
      }
    }
  }

  /** @param {Kind[]} kinds */
  name(...kinds) {
    const own = kinds.flatMap((kind) => this.own[kind]);
    return this.random.pick(own.length > 0 && this.random.chance(75) ? own : kinds.flatMap((kind) => V.BUILT_IN[kind]));
  }

  lines() {
    const { random } = this;
    return FAMILIES.flat().flatMap((kind) => {
      const lines = this.own[kind].map((name, index) => {
        const base = random.maybe(30, random.pick([...V.BUILT_IN[kind], ...this.own[kind].slice(0, index)]));
        return this.#definition(kind, name, base);
      });
      if (lines.length > 0 && random.chance(8)) {
        const replaced = this.name(kind);
        const builtIn = random.pick(V.BUILT_IN[kind]);
        lines.push(this.#definition(kind, replaced, replaced), this.#definition(kind, builtIn, builtIn));
      }
      return lines;
    });
  }

  /** @type {(kind: Kind, name: string, base: string) => string} */
  #definition(kind, name, base) {
    const { random } = this;
    const extras = [random.maybe(8, `cost=${random.between(0, 300)}`), random.maybe(4, 'icon=fangs')];
    const head = phrase('DEFINE', kind, name, base && `from ${base}`, ...extras, ...this.#keys(kind, base));
    if (kind === 'ability' || kind === 'spell') return head + random.maybe(base ? 60 : 100, `: ${this.#effects(true)}`);
    const clauses = random.several(1, 3, () => this.#clause(kind));
    return head + random.maybe(kind === 'unit' ? 55 : 90, `: ${clauses.join('; ')}${random.maybe(3, ';')}`);
  }

  /** @type {(kind: Kind, base: string) => string[]} */
  #keys(kind, base) {
    const { random } = this;
    if (kind === 'status') return [random.maybe(70, `turns=${random.between(1, 4)}`)];
    if (kind === 'ability' || kind === 'spell') return this.#abilityKeys(kind, base);
    if (kind !== 'unit') return [];
    /** @type {(key: string, kinds: Kind[], last: string) => string} */
    const list = (key, kinds, last) => {
      const names = random.several(1, 3, () => this.name(...kinds)).join(',') + last;
      return `${key}=${random.chance(4) ? 'none' : random.maybe(30, 'also ') + names}`;
    };
    const stats = statValues(random, 5);
    if (!stats.some((stat) => stat.includes('mana'))) stats.push(random.maybe(70, statValue(random, 'mana')));
    return [
      ...stats,
      random.maybe(90, list('can', ['ability', 'spell'], random.maybe(70, ',melee'))),
      random.maybe(65, list('has', ['trait'], '')),
      random.maybe(5, 'form=natural'),
    ];
  }

  /** @type {(kind: Kind, base: string) => string[]} */
  #abilityKeys(kind, base) {
    const { random } = this;
    const attack = kind === 'ability' && random.chance(50);
    const aim = attack ? random.maybe(base ? 100 : 10, 'enemy') : random.maybe(70, random.pick(V.AIMS));
    const distance = () => random.pick(V.words('1 2 2 3 4 6 reach range speed reach+1 range-1 speed+2'));
    const switched = () => random.pick(['on', 'off', 'off']);
    return random.shuffled([
      attack ? `attack=${random.pick(['melee', 'shot'])}` : '',
      kind === 'ability' && !attack ? random.maybe(base ? 100 : 10, 'attack=off') : '',
      kind === 'spell' ? random.maybe(60, `school=${random.pick(SCHOOLS)}`) : '',
      aim && `target=${aim}`,
      random.maybe(70, `range=${distance()}`),
      random.maybe(10, `min_range=${random.pick(V.words('0 1 2 2 reach reach+1'))}`),
      random.maybe(attack ? 15 : 55, `mana=${random.between(0, 30)}`),
      random.maybe(30, `chance=${random.pick([0, 25, 50, 60, 75, 90, 100])}${random.maybe(30, '%')}`),
      random.maybe(12, `unless=${random.chance(10) ? 'none' : this.name('trait', 'status')}`),
      random.maybe(35, `pick=${random.pick(V.PICKS)}`),
      ...['engaged', 'auto', 'lock'].map((key) => random.maybe(10, `${key}=${switched()}`)),
    ]);
  }

  /** @param {boolean} hasTarget */
  #effects(hasTarget) {
    return this.random.several(1, 3, () => this.#effect(hasTarget)).join(', ');
  }

  /** @param {boolean} hasTarget */
  #effect(hasTarget) {
    const { random } = this;
    const verb = random.chance(35) ? 'damage' : random.pick([...V.EFFECTS, 'give', 'give', 'heal']);
    const kindly = ['heal', 'recharge', 'toggle'].includes(verb);
    const single = hasTarget && random.chance(kindly ? 40 : 85) ? 'target' : 'self';
    const who = verb === 'summon' ? '' : random.chance(25) ? this.#area() : single;
    const odds = random.maybe(verb === 'kill' ? 80 : 20, `with chance ${random.pick([0, 10, 25, 50, 80, 100])}%`);
    return phrase(verb, who, this.#details(verb, hasTarget), odds);
  }

  /** @type {(verb: string, hasTarget: boolean) => string} */
  #details(verb, hasTarget) {
    const { random } = this;
    const state = () => (random.chance(70) ? this.name('status') : this.name('form', 'mount'));
    switch (verb) {
      case 'damage':
        return phrase('by', this.#amount(hasTarget), random.maybe(35, random.pick(V.KINDS_OF_DAMAGE)));
      case 'heal':
      case 'recharge':
        return `by ${this.#amount(hasTarget)}`;
      case 'give':
        return state();
      case 'cure':
        return `of ${state()}`;
      case 'toggle':
        return this.name('form', 'status', 'mount');
      case 'turn':
        return `into ${this.name('unit')}`;
      case 'summon': {
        const type = random.chance(60) ? random.pick(V.BUILT_IN.unit) : this.name('unit');
        return phrase(
          random.maybe(30, `${random.between(1, 3)}`),
          type,
          random.maybe(80, `up to ${random.between(1, 3)}`),
        );
      }
      default:
        return '';
    }
  }

  /** @param {boolean} hasTarget */
  #amount(hasTarget) {
    const { random } = this;
    const stat = () => random.pick([...V.STATS, 'strength', 'strength']);
    const number = `${random.figure(0, 35)}`;
    const basis = random.pick([number, number, number, stat(), stat(), 'dealt', `target ${stat()}`]);
    const share = random.maybe(basis.endsWith('hp') ? 85 : 25, `${random.pick([0, 7, 25, 33, 50, 150, 333])}% of`);
    return phrase(share, hasTarget || random.chance(50) ? basis : number);
  }

  #area() {
    return `${this.random.pick(V.AREAS)} within ${this.random.pick([0, 1, 1, 2, 2, 3, 9])}`;
  }

  /** @param {number} most */
  #change(most) {
    const { random } = this;
    if (random.chance(50)) return `${random.chance(2) ? 1_000_000 : random.pick([0, 33, 50, 75, 110, 150, 200])}%`;
    return `${random.pick(['+', '-'])}${random.figure(0, most)}`;
  }

  /** @param {Kind} owner */
  #clause(owner) {
    const { random } = this;
    const word = random.chance(30) ? 'on' : random.pick([...V.CLAUSES, 'stat', 'stat']);
    switch (word) {
      case 'deal':
      case 'take': {
        const against = random.maybe(25, `against ${this.name('trait', 'status', 'form')}`);
        return phrase(word, random.maybe(50, random.pick(V.KINDS_OF_DAMAGE)), this.#change(9), against);
      }
      case 'cast':
        return `cast ${random.pick(SCHOOLS)} ${this.#change(9)}`;
      case 'dodge':
        return `dodge ${random.pick([0, 10, 25, 50, 75, 100])}%`;
      case 'cannot':
        return `cannot ${random.pick(['move', 'act', 'counterattack'])}`;
      case 'ignore':
        return `ignore ${random.pick(['spells', 'counterattacks'])}`;
      case 'aura':
        return `aura ${owner === 'status' ? 'chilled' : this.name('status')} for ${this.#area()}`;
      case 'on': {
        const moment = random.pick(V.MOMENTS);
        const near = moment === 'enemy' ? ` within ${random.between(1, 3)}` : '';
        return `on ${moment}${near}, ${this.#effects(moment !== 'turn')}`;
      }
      default: {
        const stat = random.pick(V.CHANGEABLE_STATS);
        return `${stat} ${this.#change(SHORT_STATS.includes(stat) ? 2 : 20)}`;
      }
    }
  }
}
