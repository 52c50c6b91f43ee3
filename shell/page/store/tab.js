// Which battle this tab has open, so that a reload comes back to it.
import { parseBattle, readBattle, spellBattle } from './battles.js';

const SAVED = 'sandtable.tab.saved';
const UNSAVED = 'sandtable.tab.unsaved';
const START = 'sandtable.tab.start';

/**
 * @param {Record<string, string>} entries
 * @returns {boolean} whether the browser took them
 */
function note(entries) {
  try {
    for (const key of [SAVED, UNSAVED, START]) sessionStorage.removeItem(key);
    for (const [key, value] of Object.entries(entries)) sessionStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id */
export const noteSaved = (id) => note({ [SAVED]: id });

/**
 * For an example, a link, or work that storage would not take.
 * @param {import('./battles.js').Contents} contents
 * @param {number} start when it is to be saved, in the page's own terms
 */
export const noteUnsaved = (contents, start) => note({ [START]: String(start), [UNSAVED]: spellBattle(contents) });

/** @returns {{ id: string, contents: import('./battles.js').Contents, start: number } | null} */
export function notedBattle() {
  try {
    const id = sessionStorage.getItem(SAVED) ?? '';
    const contents = id ? readBattle(id) : parseBattle(sessionStorage.getItem(UNSAVED));
    return contents && { id, contents, start: Number(sessionStorage.getItem(START)) };
  } catch {
    return null;
  }
}
