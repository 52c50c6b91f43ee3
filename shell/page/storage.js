// The store as web/platform/storage.cpp sees it.
import { wake } from './loop.js';
import { listBattles, readBattle, readVersions, Slot } from './store/battles.js';
import { parseRecord, readRaw, spellRecord, writeRaw, writesSoFar } from './store/records.js';
import { changedLines, wholeVersions } from './store/versions.js';

export { exportBattles, importBattles } from './store/backup.js';
export { deleteBattle, deleteRecord, deleteVersions } from './store/deleting.js';
export { readRaw } from './store/records.js';
export { notedBattle, noteSaved, noteUnsaved } from './store/tab.js';

const SETTING = 'sandtable.setting.';
const TRIAL = 'sandtable.trial';
const ROOM_WANTED = 256 << 10;
const LONGEST_QUOTE = 200;

let writesElsewhere = 0;
let lasting = false;
let askedToLast = false;

window.addEventListener('storage', ({ key }) => {
  if (key === TRIAL) return;
  writesElsewhere++;
  wake();
});
// Plain HTTP has no `navigator.storage`.
navigator.storage?.persisted().then(
  (granted) => (lasting = granted),
  () => {},
);

export const revision = () => writesElsewhere + writesSoFar();

/** Some browsers ask the user, so the page asks once, and not from a frame. */
export function askToLast() {
  if (lasting || askedToLast || window.parent !== window) return;
  askedToLast = true;
  navigator.storage?.persist().then(
    (granted) => (lasting = granted),
    () => {},
  );
}

/** Browsers do not say how much is left, and each counts it in its own way. */
export function isShort() {
  const problem = writeRaw([[TRIAL, ' '.repeat(ROOM_WANTED)]]);
  if (!problem) localStorage.removeItem(TRIAL);
  return problem === 'full';
}

/**
 * @param {number} time
 * @param {'short' | 'medium'} timeStyle
 */
function spelled(time, timeStyle) {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(document.documentElement.lang, { dateStyle: today ? undefined : 'medium', timeStyle });
}

export function savedBattles() {
  const { battles, unreadable } = listBattles();
  return {
    battles: battles.map((each) => ({ ...each, savedAt: spelled(each.savedAt, 'short') })),
    unreadable,
    lasting,
  };
}

/** @param {string} id */
export const openSlot = (id) => new Slot(id);

/**
 * Each with how it differs from the text that came after it.
 * @param {string} id
 */
export function savedVersions(id) {
  let later = readBattle(id) ?? { text: '', savedAt: 0 };
  return Array.from(wholeVersions(readVersions(id) ?? []), (version) => {
    const { lost, gained } = changedLines(version.text, later.text);
    const seconds = (later.savedAt - version.savedAt) / 1000;
    if (!version.draft) later = version;
    const quote = (lost[0] ?? gained[0] ?? '').slice(0, LONGEST_QUOTE);
    return { savedAt: spelled(version.savedAt, 'medium'), draft: version.draft, lost: lost.length, quote, seconds };
  });
}

/**
 * @param {string} id
 * @param {number} age how many versions are older, which stays true as more are kept
 */
export function versionText(id, age) {
  const versions = readVersions(id) ?? [];
  let left = versions.length;
  for (const { text } of wholeVersions(versions)) if (--left === age) return text;
  return null;
}

/** @param {string} name */
export function setting(name) {
  return String(parseRecord(readRaw(SETTING + name))?.value ?? '');
}

/**
 * @param {string} name
 * @param {string} value
 */
export function saveSetting(name, value) {
  writeRaw([[SETTING + name, spellRecord({ value })]]);
}
