// Loads the WebAssembly module. Nothing here touches the document, so a worker can import it too.
import createModule from './sandtable.js';

/** @type {Record<string, string | undefined>} PO files by language. Every instance reads them from here. */
const translations = {};

/**
 * English is in the module. Russian is fetched only by those who read it.
 * @param {string} tag such as "ru-RU"
 */
export async function loadTranslation(tag) {
  if (!tag.startsWith('ru') || translations.ru) return;
  const response = await fetch(new URL('ru.po', import.meta.url));
  if (!response.ok) throw new Error(`ru.po: HTTP ${response.status}`);
  translations.ru = await response.text();
}

/**
 * @param {number} bytes the file's size, which a compressing server does not tell
 * @param {(fraction: number) => void} onProgress
 */
export async function compileModule(bytes, onProgress) {
  const response = await fetch(new URL('sandtable.wasm', import.meta.url));
  if (!response.ok || !response.body) throw new Error(`sandtable.wasm: HTTP ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      onProgress(received / bytes);
      controller.enqueue(chunk);
    },
  });
  // A response of our own, because not every static host sends the type that streaming asks for.
  const headers = { 'Content-Type': 'application/wasm' };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/**
 * Makes an instance, which does nothing until one of its functions is called.
 * @param {WebAssembly.Module} compiled
 * @param {object} [settings] properties for Emscripten's module object
 * @returns {Promise<import('./sandtable.js').Module>}
 */
export function instantiateModule(compiled, settings = {}) {
  return new Promise((resolve, reject) => {
    /**
     * @param {WebAssembly.Imports} imports
     * @param {(instance: WebAssembly.Instance) => void} receive
     */
    const instantiateWasm = (imports, receive) => WebAssembly.instantiate(compiled, imports).then(receive, reject);
    createModule({ ...settings, translations, instantiateWasm }).then(resolve, reject);
  });
}
