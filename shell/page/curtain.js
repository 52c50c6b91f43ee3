// What covers the canvas while the page loads, and when it cannot run. The module may be missing then, so these few
// messages carry their own translations.
import { curtain, notice, progress } from './elements.js';

const messages = {
  wasm: {
    en: 'Sandtable needs WebAssembly, which this browser lacks or has turned off. Try a recent Firefox, Chrome or Safari.',
    ru: 'Для Sandtable нужен WebAssembly, а в этом браузере его нет или он выключен. Попробуйте свежий Firefox, Chrome или Safari.',
  },
  webgl: {
    en: 'Sandtable needs WebGL2, which this browser lacks or has turned off. Try turning on hardware acceleration.',
    ru: 'Для Sandtable нужен WebGL2, а в этом браузере его нет или он выключен. Попробуйте включить аппаратное ускорение.',
  },
  download: {
    en: 'Sandtable could not be loaded. Check the connection and reload the page.',
    ru: 'Не удалось загрузить Sandtable. Проверьте соединение и обновите страницу.',
  },
  context: {
    en: 'The browser has taken the graphics away. The battle will be back with them, or after a reload.',
    ru: 'Браузер отключил графику. Бой вернётся вместе с ней или после обновления страницы.',
  },
  crash: {
    en: 'Sandtable has stopped on an error. Reload the page to go on from the last autosave.',
    ru: 'Sandtable остановился из-за ошибки. Обновите страницу, чтобы продолжить с последнего автосохранения.',
  },
};

/**
 * @param {keyof typeof messages} problem
 * @returns {string} what the curtain now says
 */
export function showProblem(problem) {
  const message = messages[problem][navigator.language.startsWith('ru') ? 'ru' : 'en'];
  notice.textContent = message;
  progress.hidden = true;
  curtain.hidden = false;
  return message;
}

/** @param {number} fraction */
export function showProgress(fraction) {
  progress.value = fraction;
}

export function raiseCurtain() {
  curtain.hidden = true;
}
