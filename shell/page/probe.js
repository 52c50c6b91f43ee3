// What the browser tests and the benchmark see of the canvas. It is not public, and exists only when they have made a
// `window.sandtableProbe` object before the page loads.
import { editorFrame } from './elements.js';
import { translationIsLoading } from './language.js';
import { isDrawing } from './loop.js';
import { editorIsLoading } from './text-pane.js';

/** @param {import('./sandtable.js').Module} module */
function seen(module) {
  const frame = module.probe();
  const shown = editorFrame.style.visibility === 'visible';
  const lines = shown ? [...editorFrame.querySelectorAll('.cm-line')] : [];
  const rows = lines.flatMap((line) => [line.textContent, ...(line.getAttribute('data-messages')?.split('\n') ?? [])]);
  const inputPending = frame.inputPending || editorIsLoading() || translationIsLoading();
  return { ...frame, texts: [...frame.texts, ...rows], inputPending };
}

/**
 * @param {import('./sandtable.js').Module} module
 * @returns {() => number} the function that draws a frame
 */
export function withProbe(module) {
  const probe = Reflect.get(window, 'sandtableProbe');
  if (!probe) return () => module.frame();
  module.probe();
  Object.assign(probe, { frames: 0, isDrawing, seen: () => seen(module) });
  return () => {
    probe.frames++;
    return module.frame();
  };
}
