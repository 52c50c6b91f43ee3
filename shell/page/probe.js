// What the browser tests and the benchmark see of the canvas. It is not public, and exists only when they have made a
// `window.sandtableProbe` object before the page loads.
import { isDrawing } from './loop.js';

/**
 * @param {import('./sandtable.js').Module} module
 * @returns {() => number} the function that draws a frame
 */
export function withProbe(module) {
  const probe = Reflect.get(window, 'sandtableProbe');
  if (!probe) return () => module.frame();
  module.probe();
  Object.assign(probe, { frames: 0, isDrawing, seen: () => module.probe() });
  return () => {
    probe.frames++;
    return module.frame();
  };
}
