// The saved battles. A battle's record is changed only by Slot.save, which never destroys a text: what a write does not
// plainly continue is kept as a version or as a battle of its own, and a record that somebody else has written to is
// left to them.
import { BATTLE, idsUnder, newId, parseRecord, readRaw, spellRecord, VERSIONS, writeRaw } from './records.js';
import { areVersions, continues, hasTaken, sharesLittle, withVersion } from './versions.js';

/**
 * `draft` is typing that the battle has not taken, and `design` is one that is not yet placed. Either may be ''.
 * @typedef {{ title: string, text: string, draft: string, design: string }} Contents
 * @typedef {Contents & { savedAt: number }} Battle
 * @typedef {{ battle: string | null, versions: string | null }} Stored the two records of a battle, unparsed
 */

/**
 * @param {string | null} raw
 * @returns {Battle | null}
 */
export function parseBattle(raw) {
  const { title, text, savedAt, draft = '', design = '' } = parseRecord(raw) ?? {};
  const whole = [title, text, draft, design].every((field) => typeof field === 'string') && typeof savedAt === 'number';
  return whole ? { title, text, draft, design, savedAt } : null;
}

/**
 * @param {string | null} raw
 * @returns {import('./versions.js').Version[] | null} null if they cannot be read
 */
export function parseVersions(raw) {
  const versions = raw === null ? [] : parseRecord(raw)?.versions;
  return areVersions(versions) ? versions : null;
}

/** @param {Contents} contents */
export function spellBattle({ title, text, draft, design }) {
  return spellRecord({ title, text, savedAt: Date.now(), draft: draft || undefined, design: design || undefined });
}

/**
 * @param {Contents | null} a
 * @param {Contents | null} b
 */
export const sameContents = (a, b) => !!a && !!b && a.text === b.text && a.draft === b.draft && a.design === b.design;

/** @param {string} id */
export const readBattle = (id) => parseBattle(readRaw(BATTLE + id));
/** @param {string} id */
export const readVersions = (id) => parseVersions(readRaw(VERSIONS + id));

/**
 * @param {Battle} old
 * @param {Contents} next
 * @param {boolean} milestone
 */
function displaced(old, next, milestone) {
  const { savedAt } = old;
  const keepsText = milestone ? old.text === next.text : continues(old.text, next.text);
  const keepsDraft = continues(old.draft, next.draft) || hasTaken(next.text, old.draft);
  return [
    ...(keepsText ? [] : [{ savedAt, text: old.text }]),
    ...(keepsDraft ? [] : [{ savedAt, draft: true, text: old.draft }]),
  ];
}

/** Where one tab keeps one battle. */
export class Slot {
  /** Empty until there is a record. */
  id = '';
  /** @type {Contents | null} what the record held when this slot last read or wrote it */
  held = null;

  /** @param {string} id of the record to go on in, as it stands now */
  constructor(id = '') {
    this.held = readBattle(id);
    if (this.held) this.id = id;
  }

  /**
   * @param {Contents} contents
   * @param {boolean} milestone whether the earlier text is worth a version even if this one continues it
   * @returns {import('./records.js').Problem | 'copied'} 'copied' if it had to go on in a new record
   */
  save(contents, milestone = false) {
    const old = readBattle(this.id);
    const versions = readVersions(this.id);
    if (sameContents(old, contents)) {
      this.held = old;
      return '';
    }
    const ours = old && versions && sameContents(old, this.held);
    if (ours && !milestone && old.title !== contents.title && sharesLittle(old.text, contents.text)) {
      return this.#moveTo(contents, old);
    }
    const id = ours ? this.id : newId();
    /** @type {[string, string][]} */
    const entries = [[BATTLE + id, spellBattle(contents)]];
    const kept = ours ? displaced(old, contents, milestone) : [];
    if (kept.length > 0)
      entries.unshift([VERSIONS + id, spellRecord({ versions: kept.reduce(withVersion, versions ?? []) })]);
    const problem = writeRaw(entries);
    if (problem) return problem;
    this.id = id;
    this.held = contents;
    return old && !ours ? 'copied' : '';
  }

  /**
   * For another battle in the place of this one, as after a paste over the whole text, or the undoing of that.
   * @param {Contents} contents
   * @param {Contents} old
   */
  #moveTo(contents, old) {
    const other = new Slot(idsUnder(BATTLE).find((id) => sameContents(readBattle(id), contents)));
    const problem = other.save(contents);
    if (problem) return problem;
    // For a moment, the other battle was this one's draft.
    if (old.draft && hasTaken(contents.text, old.draft))
      writeRaw([[BATTLE + this.id, spellBattle({ ...old, draft: '' })]]);
    Object.assign(this, other);
    return '';
  }
}

/** The battles come newest first. `unreadable` has the keys of records that are damaged, newer, or of no battle. */
export function listBattles() {
  const battles = [];
  const unreadable = [];
  for (const id of idsUnder(BATTLE)) {
    const battle = readBattle(id);
    if (battle) battles.push({ id, ...battle, versions: readVersions(id)?.length ?? 0 });
    else unreadable.push(BATTLE + id);
  }
  for (const id of idsUnder(VERSIONS)) {
    if (!readVersions(id) || readRaw(BATTLE + id) === null) unreadable.push(VERSIONS + id);
  }
  return { battles: battles.sort((a, b) => b.savedAt - a.savedAt), unreadable };
}

/**
 * @param {string} id
 * @returns {Stored}
 */
export const storedAs = (id) => ({ battle: readRaw(BATTLE + id), versions: readRaw(VERSIONS + id) });

/**
 * Adds records as they are, under another id if this one is taken.
 * @param {string} id
 * @param {Stored} stored
 */
export function addStored(id, { battle, versions }) {
  const free = id && Object.values(storedAs(id)).every((raw) => raw === null) ? id : newId();
  /** @type {[string, string][]} */
  const entries = [];
  if (versions !== null) entries.push([VERSIONS + free, versions]);
  if (battle !== null) entries.push([BATTLE + free, battle]);
  return writeRaw(entries);
}
