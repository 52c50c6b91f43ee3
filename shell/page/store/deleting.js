// Deleting, which is done only at the user's word. Each function returns another that takes the deletion back, and
// gives '' or, where there is no room for that, an export of what was deleted.
import { exportOf } from './backup.js';
import { addStored, parseVersions, storedAs } from './battles.js';
import { BATTLE, readRaw, removeRaw, spellRecord, VERSIONS, writeRaw } from './records.js';

/** @param {string} id */
export function deleteBattle(id) {
  const stored = storedAs(id);
  for (const prefix of [BATTLE, VERSIONS]) removeRaw(prefix + id);
  return () => addStored(id, stored) && exportOf([[id, stored]]);
}

/**
 * For a battle's versions, or a record that cannot be read.
 * @param {string} key
 */
export function deleteRecord(key) {
  const id = key.slice((key.startsWith(BATTLE) ? BATTLE : VERSIONS).length);
  const stored = storedAs(id);
  const raw = readRaw(key);
  removeRaw(key);
  const restore = () => {
    if (raw === null) return '';
    if (readRaw(key) === null) return writeRaw([[key, raw]]);
    // The first version of a list is whole, so one list can follow another.
    const [newer, older] = [readRaw(key), raw].map(parseVersions);
    if (newer && older) return writeRaw([[key, spellRecord({ versions: [...newer, ...older] })]]);
    return addStored(id, stored);
  };
  return () => restore() && exportOf([[id, stored]]);
}

/** @param {string} id */
export const deleteVersions = (id) => deleteRecord(VERSIONS + id);
