/** Seeded choices, the same on every machine. */
export class Random {
  #state;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = BigInt(seed) * 0x9e3779b97f4a7c15n;
  }

  /** @type {(least: number, most: number) => number} */
  between(least, most) {
    this.#state = BigInt.asUintN(64, this.#state * 6364136223846793005n + 1442695040888963407n);
    return least + (Number(this.#state >> 33n) % (most - least + 1));
  }

  /** @param {number} percent */
  chance(percent) {
    return this.between(0, 99) < percent;
  }

  /** @type {<T>(choices: readonly T[]) => T} */
  pick(choices) {
    return choices[this.between(0, choices.length - 1)];
  }

  /** @type {<T>(items: readonly T[]) => T[]} */
  shuffled(items) {
    const keyed = items.map((item) => ({ item, key: this.between(0, 1 << 30) }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }

  /** @type {<T>(least: number, most: number, items: readonly T[]) => T[]} */
  some(least, most, items) {
    return this.shuffled(items).slice(0, this.between(least, most));
  }

  /** @type {<T>(least: number, most: number, make: () => T) => T[]} */
  several(least, most, make) {
    return Array.from({ length: this.between(least, most) }, make);
  }

  /**
   * The text, that often, and otherwise nothing.
   * @type {(percent: number, text: string) => string}
   */
  maybe(percent, text) {
    return this.chance(percent) ? text : '';
  }

  /**
   * A number in the range, and once in a while one large enough to meet the engine's upper bounds.
   * @type {(least: number, most: number) => number}
   */
  figure(least, most) {
    return this.between(0, 119) === 0 ? this.pick([1000, 70_000, 1_000_000_000]) : this.between(least, most);
  }
}

/** @type {(...parts: (string | number)[]) => string} */
export const phrase = (...parts) => parts.filter((part) => part !== '').join(' ');
