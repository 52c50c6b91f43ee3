// Every saved battle and the campaign's progress in one file, and back. Importing only ever adds.
import { addStored, parseBattle, parseVersions, sameContents, spellBattle, storedAs } from './battles.js';
import { BATTLE, idsUnder, newId, parseRecord, spellRecord, VERSIONS } from './records.js';
import { continues, wholeVersions } from './versions.js';
import { addWins, storedWins } from './wins.js';

/** @typedef {import('./battles.js').Stored} Stored */

/** @returns {[string, Stored][]} */
const everyStored = () => [...new Set([...idsUnder(BATTLE), ...idsUnder(VERSIONS)])].map((id) => [id, storedAs(id)]);

/** @param {import('./battles.js').Contents | null} unsaved the open battle, if storage would not take it */
export function exportBattles(unsaved) {
  const all = everyStored();
  if (unsaved) all.push([newId(), { battle: spellBattle(unsaved), versions: null }]);
  return exportOf(all, storedWins());
}

/**
 * @param {[string, Stored][]} all
 * @param {Record<string, number>} [missions]
 */
export function exportOf(all, missions) {
  // A record that cannot be read travels as a string.
  const packed = (/** @type {string | null} */ raw) => parseRecord(raw) ?? raw ?? undefined;
  const battles = all.map(([id, { battle, versions }]) => ({ id, battle: packed(battle), versions: packed(versions) }));
  return spellRecord({ sandtable: 'battles', battles, missions });
}

/**
 * Whether `ours` is `theirs`, or what has become of it since.
 * @param {Stored} ours
 * @param {Stored} theirs
 * @param {boolean} sameId
 */
function covers(ours, theirs, sameId) {
  if (ours.battle === theirs.battle && ours.versions === theirs.versions) return true;
  const [our, their] = [parseBattle(ours.battle), parseBattle(theirs.battle)];
  if (!our || !their || !(sameId || sameContents(our, their))) return false;
  const [ourVersions, theirVersions] = [parseVersions(ours.versions), parseVersions(theirs.versions)];
  if (!ourVersions || !theirVersions || (their.design && their.design !== our.design)) return false;
  const stamps = new Set(ourVersions.map(({ savedAt }) => savedAt));
  /** @param {string} text */
  const reaches = (text) => {
    for (const version of wholeVersions(ourVersions)) if (continues(text, version.text)) return true;
    return continues(text, our.text) || continues(text, our.draft);
  };
  return theirVersions.every(({ savedAt }) => stamps.has(savedAt)) && reaches(their.text) && reaches(their.draft);
}

/**
 * @param {string} file
 * @returns {Record<'added' | 'known' | 'refused' | 'wins' | 'winsRefused', number> | null} null if it is no export of
 *   this version
 */
export function importBattles(file) {
  const { sandtable, battles, missions } = parseRecord(file) ?? {};
  if (sandtable !== 'battles' || !Array.isArray(battles)) return null;
  if (!battles.every((each) => typeof each?.id === 'string' && (each.battle ?? each.versions))) return null;
  const unpacked = (/** @type {unknown} */ record) =>
    typeof record === 'string' ? record : record ? JSON.stringify(record) : null;
  const counts = { added: 0, known: 0, refused: 0, ...addWins(missions) };
  const here = everyStored();
  const texts = here.map(([, { battle }]) => parseBattle(battle)?.text);
  const byId = new Map(here);
  for (const { id, battle, versions } of battles) {
    const theirs = { battle: unpacked(battle), versions: unpacked(versions) };
    const namesake = byId.get(id);
    const text = parseBattle(theirs.battle)?.text;
    const twins = here.filter((_, index) => texts[index] === text);
    if ((namesake && covers(namesake, theirs, true)) || twins.some(([, ours]) => covers(ours, theirs, false)))
      counts.known++;
    else counts[addStored(id, theirs) ? 'refused' : 'added']++;
  }
  return counts;
}
