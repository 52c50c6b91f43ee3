// Everything that the module asks of the browser. web/platform/ reaches it as `host()`.
import { announcements, canvas } from './elements.js';

export { takeBack } from './back.js';
export { sendJob, startWorkers, stopWorkers } from './experiments.js';
export { copyText, download, downloadPicture, pickFile } from './files.js';
export { wantText } from './keyboard.js';
export { fetchTranslation, language } from './language.js';
export { wake } from './loop.js';
export { askOdds, stopOdds } from './odds.js';
export { hideOverlay, overlayHasCaret, showOverlay } from './overlay.js';
export { gameIconNames, rasterGlyph, rasterIcon, uploadRaster } from './raster.js';
export * as storage from './storage.js';
export { textEditor } from './text-pane.js';

const KEPT_ANNOUNCEMENTS = 20;
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** @param {string} sentence */
export function announce(sentence) {
  announcements.append(Object.assign(document.createElement('p'), { textContent: sentence }));
  if (announcements.childElementCount > KEPT_ANNOUNCEMENTS) announcements.firstElementChild?.remove();
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/**
 * @param {string} tag
 * @param {string} instructions how to use the canvas without seeing it
 */
export function setLanguage(tag, instructions) {
  document.documentElement.lang = tag;
  canvas.ariaLabel = instructions;
}

export const isApple = () => /Mac|iPhone|iPad/.test(navigator.platform);
export const prefersReducedMotion = () => reducedMotion.matches;
export const fragment = () => location.hash;

export function clearFragment() {
  if (location.hash) history.replaceState(history.state, '', location.pathname + location.search);
}

export function publicAddress() {
  const configured = document.querySelector('meta[name=sandtable-public-url]')?.getAttribute('content');
  return new URL(configured || location.pathname, location.href).href.replace(/#.*/, '');
}

export function publicAddressIsLocal() {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(new URL(publicAddress()).hostname);
}
