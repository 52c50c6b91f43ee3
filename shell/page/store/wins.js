// The campaign's progress, which web/app/games.cpp keeps as a setting for each mission.
import { idsUnder, parseRecord, readRaw, spellRecord, writeRaw } from './records.js';

const MISSION = 'sandtable.setting.mission.';

/** @param {unknown} value */
const isRounds = (value) => Number.isInteger(value) && Number(value) > 0 && Number(value) < 2 ** 32;

/** @returns {Record<string, number>} by mission, the fewest rounds in which it has been won */
export function storedWins() {
  const wins = idsUnder(MISSION).map((name) => [name, Number(parseRecord(readRaw(MISSION + name))?.value)]);
  return Object.fromEntries(wins.filter(([, rounds]) => isRounds(rounds)));
}

/**
 * Keeps the better of each two. A mission that this release lacks is kept too, and a record that it cannot read is left.
 * @param {unknown} wins as from storedWins, or whatever a file has in their place
 * @returns {{ wins: number, winsRefused: number }} how many were new or better
 */
export function addWins(wins) {
  const counts = { wins: 0, winsRefused: 0 };
  const here = new Map(Object.entries(storedWins()));
  for (const [name, rounds] of Object.entries(typeof wins === 'object' && !Array.isArray(wins) ? (wins ?? {}) : {})) {
    if (!isRounds(rounds) || rounds >= (here.get(name) ?? Infinity)) continue;
    const unreadable = !here.has(name) && readRaw(MISSION + name) !== null;
    const refused = unreadable || writeRaw([[MISSION + name, spellRecord({ value: String(rounds) })]]);
    counts[refused ? 'winsRefused' : 'wins']++;
  }
  return counts;
}
