// The Web Worker that works out odds. It only carries messages: web/app/forecast.cpp decides what to ask.
import { wake } from './loop.js';

/** @type {Worker | undefined} */
let worker;

/**
 * One request at a time.
 * @param {WebAssembly.Module} compiled
 * @param {object} request
 * @param {(answer: object | null) => void} onAnswer gets null if the worker has failed
 */
export function askOdds(compiled, request, onAnswer) {
  const asked = (worker ??= new Worker(new URL('odds-worker.js', import.meta.url), { type: 'module' }));
  /** @param {object | null} answer */
  const hear = (answer) => {
    if (worker !== asked) return;
    if (!answer) stopOdds();
    onAnswer(answer);
    wake();
  };
  asked.onmessage = ({ data }) => hear(data);
  asked.onerror = () => hear(null);
  asked.postMessage({ compiled, request });
}

export function stopOdds() {
  worker?.terminate();
  worker = undefined;
}
