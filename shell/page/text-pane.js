// Loads the Text pane's editor when web/edit/text_pane.cpp first asks for it.
import { canvas, editorFrame } from './elements.js';
import { wake } from './loop.js';

/** @type {import('./sandtable.js').Module} */
let core;
/** @type {import('./editor/index.js').Editor | 'loading' | 'failed' | undefined} */
let editor;
let failures = 0;

async function load() {
  editor = 'loading';
  try {
    // A browser remembers that an import has failed, so another try needs another address.
    const address = new URL(`editor/index.js${failures > 0 ? `?try=${failures}` : ''}`, import.meta.url);
    /** @type {typeof import('./editor/index.js')} */
    const { Editor } = await import(address.href);
    editor = new Editor(editorFrame, core, { wake, leave: () => canvas.focus({ preventScroll: true }) });
  } catch {
    failures++;
    editor = 'failed';
  }
  wake();
}

/** @param {boolean} again after a failure */
export function textEditor(again) {
  if (!editor || (again && editor === 'failed')) void load();
  return editor;
}

export const editorIsLoading = () => editor === 'loading';

/** @param {import('./sandtable.js').Module} module */
export function connectTextPane(module) {
  core = module;
}
