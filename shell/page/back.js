// A phone's Back button, which would otherwise leave the site from any dialog or tab. While there is something to back
// out of, the page stands on a second entry of the history, with the same address.
import { wake } from './loop.js';

let wanted = false;
let pressed = false;
let guarded = history.state === 'guard';
let address = location.href;

window.addEventListener('popstate', ({ state }) => {
  const leftGuard = guarded && state === 'base';
  guarded = state === 'guard';
  if (!leftGuard) return;
  // The entry below may still name a link that has been played on since.
  history.replaceState('base', '', address);
  pressed = wanted;
  if (!wanted) history.back();
  wake();
});

/**
 * Called in every frame.
 * @param {boolean} canGoBack
 * @returns {boolean} whether Back has been pressed
 */
export function takeBack(canGoBack) {
  wanted = canGoBack && window.parent === window;
  address = location.href;
  const taken = pressed;
  pressed = false;
  if (wanted && !guarded && !taken) {
    history.replaceState('base', '');
    history.pushState('guard', '');
    guarded = true;
  }
  return taken;
}
