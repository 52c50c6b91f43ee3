// `window.sandtable`, which docs/embedding.md describes.
import { wake } from './loop.js';

/** @typedef {import('./sandtable.js').Module} Module */

// A message, unlike a frame or a timer, comes at once in a hidden tab too.
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** @param {Module} module */
async function finishWork(module) {
  while (module.work()) {
    wake();
    await nextTask();
  }
  wake();
}

/** @param {string | Error} result */
function orThrow(result) {
  if (result instanceof Error) throw result;
  return result;
}

/** @param {Module} module */
async function wholeLog(module) {
  /** @type {Promise<string | Error>} */
  const log = new Promise((resolve) => module.writeLog(resolve));
  await finishWork(module);
  return orThrow(await log);
}

/** @param {Promise<Module>} started */
export function createApi(started) {
  /** @type {Promise<unknown>} */
  let previous = Promise.resolve();

  /**
   * Calls take effect in the order in which they were made, each on a battle that has come to rest.
   * @template T
   * @param {(module: Module) => T} call
   */
  const inTurn = (call) => {
    const result = previous.then(async () => {
      const module = await started;
      await finishWork(module);
      return call(module);
    });
    previous = result.catch(() => {});
    return result;
  };

  /**
   * @param {'load' | 'exec'} name
   * @param {unknown} text
   */
  const change = (name, text) =>
    inTurn(async (module) => {
      if (typeof text !== 'string') throw new TypeError(`sandtable.${name} takes a string`);
      module[name](text);
      await finishWork(module);
      const failure = module.failure();
      if (failure) throw new Error(failure);
    });

  return Object.freeze({
    ready: inTurn(() => {}),
    load: (/** @type {string} */ text) => change('load', text),
    exec: (/** @type {string} */ line) => change('exec', line),
    state: () => inTurn((module) => JSON.parse(orThrow(module.state()))),
    log: () => inTurn(wholeLog),
    link: () => inTurn((module) => orThrow(module.link())),
  });
}
