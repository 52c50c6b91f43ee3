// Gzip looks back only 32 kB, so a module shrinks by a twentieth when functions that are alike lie side by side.
import { execFileSync } from 'node:child_process';

const CODE_SECTION = 10;
const PHRASE = 6; // bytes
const WINDOW = 16_000; // bytes
const TOO_COMMON = 300; // functions; such a phrase is in every window anyway
// prettier-ignore
const FEATURES = [
  'bulk-memory', 'exception-handling', 'multivalue', 'mutable-globals', 'nontrapping-float-to-int', 'reference-types',
  'sign-ext',
];

/** @param {Buffer} wasm */
function functionBodies(wasm) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (wasm[at] & 0x7f) << shift;
      if (wasm[at++] < 0x80) return value;
    }
  };
  const sized = () => {
    const size = number();
    return wasm.subarray(at, (at += size));
  };
  while (wasm[at++] !== CODE_SECTION) sized();
  number();
  return Array.from({ length: number() }, sized);
}

/**
 * The phrases of each function, each with the functions that have it too.
 * @param {Buffer[]} bodies
 */
function phrasesOf(bodies) {
  /** @type {Map<number, {users: number[], inWindow: number}>} */
  const all = new Map();
  return bodies.map((body, index) => {
    const own = [];
    for (let at = 0; at + PHRASE <= body.length; at++) {
      const bytes = body.readUIntLE(at, PHRASE);
      const phrase = all.get(bytes) ?? { users: [], inWindow: 0 };
      if (phrase.users.at(-1) === index) continue;
      if (phrase.users.push(index) === 1) all.set(bytes, phrase);
      own.push(phrase);
    }
    return own;
  });
}

/**
 * Takes next the function that has the largest share of its phrases in the last few.
 * @param {Buffer[]} bodies
 */
function orderOf(bodies) {
  const phrases = phrasesOf(bodies);
  const shared = bodies.map(() => 0);
  /**
   * @param {number} index
   * @param {1 | -1} change it enters the window, or leaves it
   */
  const move = (index, change) => {
    for (const phrase of phrases[index]) {
      phrase.inWindow += change;
      if (phrase.inWindow !== Math.max(change, 0) || phrase.users.length > TOO_COMMON) continue;
      for (const user of phrase.users) shared[user] += change;
    }
    return change * bodies[index].length;
  };
  const share = (/** @type {number} */ index) => shared[index] / (phrases[index].length + 20);

  const left = [...bodies.keys()];
  const order = [];
  for (let oldest = 0, bytes = 0; left.length > 0;) {
    const next = left.reduce((best, index) => (share(index) > share(best) ? index : best));
    order.push(...left.splice(left.indexOf(next), 1));
    bytes += move(next, 1);
    while (bytes > WINDOW && order[oldest] !== next) bytes += move(order[oldest++], -1);
  }
  return order;
}

/**
 * @param {number} value
 * @returns {number[]}
 */
const encoded = (value) => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...encoded(value >> 7)]);
const withSize = (/** @type {Iterable<number> & {length: number}} */ bytes) => [...encoded(bytes.length), ...bytes];

/**
 * Binaryen can sort functions by name, so each is named after its place. A module that has names is left as it is.
 * @param {Buffer<ArrayBuffer>} wasm
 * @param {string} wasmOpt
 */
export function withAlikeFunctionsTogether(wasm, wasmOpt) {
  const { Module } = Reflect.get(globalThis, 'WebAssembly'); // the types of Node.js lack it
  const module = new Module(wasm);
  if (Module.customSections(module, 'name').length > 0) return wasm;
  /** @type {{kind: string}[]} */
  const imports = Module.imports(module);
  const imported = imports.filter(({ kind }) => kind === 'function').length;

  const order = orderOf(functionBodies(wasm));
  const names = order.map(() => '');
  order.forEach((index, place) => (names[index] = `f${String(place).padStart(6, '0')}`));
  const entries = names.flatMap((name, index) => [...encoded(imported + index), ...withSize(Buffer.from(name))]);
  const section = [...withSize(Buffer.from('name')), 1, ...withSize([...encoded(names.length), ...entries])];

  const passes = ['--reorder-functions-by-name', '--generate-stack-ir', '--optimize-stack-ir', '--optimize-level=2'];
  return execFileSync(wasmOpt, ['-', '-o', '-', ...passes, ...FEATURES.map((feature) => `--enable-${feature}`)], {
    input: Buffer.concat([wasm, Buffer.from([0, ...withSize(section)])]),
    maxBuffer: Infinity,
  });
}
