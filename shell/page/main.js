// Starts the page: checks the browser, loads the module, and connects the two.
import { createApi } from './api.js';
import { raiseCurtain, showProblem, showProgress } from './curtain.js';
import { canvas, stage } from './elements.js';
import { connectFiles } from './files.js';
import * as host from './host.js';
import { connectKeyboard, focusKeyboard } from './keyboard.js';
import { startLoop, stopLoop, wake, wakeInGesture } from './loop.js';
import { compileModule, instantiateModule, loadTranslation } from './module.js';
import { keepOfflineCopy } from './offline.js';
import { withProbe } from './probe.js';
import { loadArt } from './raster.js';
import { connectTextPane } from './text-pane.js';

/** @typedef {import('./sandtable.js').Module} Module */

const GESTURES = ['keydown', 'mousedown', 'mouseup', 'touchend'];
// prettier-ignore
const WAKING_EVENTS = [
  'keyup', 'mousemove', 'mouseout', 'wheel', 'touchstart', 'touchmove', 'touchcancel', 'resize', 'focus', 'blur',
];

async function loadModule() {
  if (typeof WebAssembly !== 'object') throw new Error(showProblem('wasm'));
  // The first request for a context decides its attributes.
  if (!canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false })) {
    throw new Error(showProblem('webgl'));
  }
  try {
    const [compiled] = await Promise.all([
      compileModule(Number(document.body.dataset.moduleBytes), showProgress),
      loadArt(),
      loadTranslation(host.language()),
    ]);
    return await instantiateModule(compiled, { canvas, host, compiled });
  } catch (cause) {
    throw new Error(showProblem(cause instanceof WebAssembly.CompileError ? 'wasm' : 'download'), { cause });
  }
}

// SDL measures the canvas only when the window is resized. It would miss a phone's keyboard, and another screen.
function followViewport() {
  const resize = () => window.dispatchEvent(new Event('resize'));
  const viewport = window.visualViewport;
  viewport?.addEventListener('resize', () => {
    stage.style.height = `${Math.round(viewport.height * viewport.scale)}px`;
    window.scrollTo(0, 0);
    resize();
  });
  const watchDensity = () => {
    const onChange = () => resize() && watchDensity();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
  };
  watchDensity();
}

/**
 * @param {Module} module
 * @param {() => number} frame
 */
function surviveLostContext(module, frame) {
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
    stopLoop();
    module.save();
    module.dropGraphics();
    showProblem('context');
  });
  canvas.addEventListener('webglcontextrestored', () => {
    module.restoreGraphics();
    raiseCurtain();
    startLoop(frame, module.keepUp);
  });
}

async function start() {
  const module = await loadModule();
  const frame = withProbe(module);
  connectKeyboard(module);
  connectFiles(module);
  connectTextPane(module);
  module.start();
  followViewport();
  surviveLostContext(module, frame);
  for (const type of GESTURES) window.addEventListener(type, wakeInGesture, { capture: true, passive: true });
  for (const type of WAKING_EVENTS) window.addEventListener(type, wake, { capture: true, passive: true });
  window.addEventListener('hashchange', () => {
    module.openAddress();
    wake();
  });
  window.addEventListener('pagehide', () => module.save());
  document.addEventListener('visibilitychange', () => module.save());
  window.addEventListener('beforeunload', (event) => module.save() || event.preventDefault());
  raiseCurtain();
  // An embedded page leaves the keyboard with its parent until it is clicked.
  if (window.parent === window) focusKeyboard();
  startLoop(frame, module.keepUp);
  keepOfflineCopy();
  return module;
}

Object.assign(window, { sandtable: createApi(start()) });
