// Loads the WebAssembly module. Nothing here touches the document, so a worker can import it too.
import createModule from './sandtable.js';

/** @type {Record<string, string | undefined>} PO files by language. Every instance reads them from here. */
const translations = {};

/**
 * Makes a PO file of what web/site/translation.js has packed.
 * @param {ArrayBuffer} file
 */
function unpacked(file) {
  const bytes = new Uint8Array(file);
  const start = bytes.indexOf(0x0a) + 1;
  const [, count, letters] = /^(\d+) (.*)/s.exec(new TextDecoder().decode(bytes.subarray(0, start))) ?? [];
  if (!count) throw new Error('not a translation');
  const keys = new DataView(file, start, 4 * Number(count));
  const letter = (/** @type {number} */ byte) => (byte < 0x80 ? String.fromCharCode(byte) : letters[byte - 0x80]);
  const messages = Array.from(bytes.subarray(start + keys.byteLength, -1), letter).join('');
  return messages
    .split('\n')
    .map((message, index) => `msgkey "${keys.getUint32(4 * index)}"\nmsgstr "${message}"\n`)
    .join('');
}

/**
 * English is in the module. Russian is fetched only by those who read it.
 * @param {string} tag such as "ru-RU"
 */
export async function loadTranslation(tag) {
  if (!tag.startsWith('ru') || translations.ru) return;
  const response = await fetch(new URL('ru.bin', import.meta.url));
  if (!response.ok) throw new Error(`ru.bin: HTTP ${response.status}`);
  translations.ru = unpacked(await response.arrayBuffer());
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
