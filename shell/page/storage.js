// Browser storage, one JSON record a key. A record that cannot be read is reported and left as it is.

const VERSION = 1;
const BATTLE = 'sandtable.battle.';
const SETTING = 'sandtable.setting.';

/** @typedef {{ id: string, title: string, text: string, savedAt: string }} SavedBattle */

/**
 * @param {string} key
 * @param {object} fields
 * @returns {'' | 'full' | 'blocked'} what went wrong
 */
function write(key, fields) {
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, ...fields }));
    return '';
  } catch (error) {
    return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

/** @param {string} key */
function read(key) {
  try {
    const record = JSON.parse(localStorage.getItem(key) ?? '');
    return record.version === VERSION ? record : null;
  } catch {
    return null;
  }
}

function keys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/**
 * @param {string} id
 * @param {string} title
 * @param {string} text
 */
export function saveBattle(id, title, text) {
  return write(BATTLE + id, { title, text, savedAt: Date.now() });
}

/** @param {string} id */
export function forgetBattle(id) {
  localStorage.removeItem(BATTLE + id);
}

/** @returns {{ battles: SavedBattle[], unreadable: SavedBattle[] }} the battles come newest first */
export function savedBattles() {
  const battles = [];
  const unreadable = [];
  for (const key of keys().filter((name) => name.startsWith(BATTLE))) {
    const id = key.slice(BATTLE.length);
    const { title, text, savedAt } = read(key) ?? {};
    const whole = typeof title === 'string' && typeof text === 'string' && typeof savedAt === 'number';
    if (whole) battles.push({ id, title, text, savedAt });
    else unreadable.push({ id, title: '', savedAt: '', text: localStorage.getItem(key) ?? '' });
  }
  battles.sort((a, b) => b.savedAt - a.savedAt);
  /** @param {number} time */
  const spelled = (time) =>
    new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'short' });
  return { battles: battles.map((battle) => ({ ...battle, savedAt: spelled(battle.savedAt) })), unreadable };
}

/** @param {string} id */
export function savedText(id) {
  return String(read(BATTLE + id)?.text ?? '');
}

export function newBattleId() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** @param {string} name */
export function setting(name) {
  return String(read(SETTING + name)?.value ?? '');
}

/**
 * @param {string} name
 * @param {string} value
 */
export function saveSetting(name, value) {
  return write(SETTING + name, { value });
}
