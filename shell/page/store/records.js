// Browser storage as JSON records, one a key. docs/embedding.md describes them.

export const BATTLE = 'sandtable.battle.';
export const VERSIONS = 'sandtable.versions.';
const VERSION = 1;

/** @typedef {'' | 'full' | 'blocked'} Problem */

let writes = 0;
export const writesSoFar = () => writes;

/**
 * @param {string} key
 * @returns {string | null}
 */
export function readRaw(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string | null} raw
 * @returns {Record<string, any> | null} null for one that is missing, damaged or of another version
 */
export function parseRecord(raw) {
  try {
    const record = JSON.parse(raw ?? '');
    return record.version === VERSION ? record : null;
  } catch {
    return null;
  }
}

/** @param {object} fields */
export const spellRecord = (fields) => JSON.stringify({ version: VERSION, ...fields });

/**
 * Writes all of them, in order, or none.
 * @param {[key: string, raw: string][]} entries
 * @returns {Problem}
 */
export function writeRaw(entries) {
  /** @type {[string, string | null][]} */
  const replaced = [];
  try {
    for (const [key, raw] of entries) {
      const before = localStorage.getItem(key);
      localStorage.setItem(key, raw);
      replaced.unshift([key, before]);
    }
    writes++;
    return '';
  } catch (error) {
    for (const [key, before] of replaced) {
      if (before === null) localStorage.removeItem(key);
      else localStorage.setItem(key, before);
    }
    return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
  }
}

/** @param {string} key */
export function removeRaw(key) {
  localStorage.removeItem(key);
  writes++;
}

/** @param {string} prefix */
export function idsUnder(prefix) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
