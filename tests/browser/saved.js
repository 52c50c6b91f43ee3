// Browser storage read by its documented format, with none of the page's own code.

const recordsUnder = (storage, prefix) =>
  Object.entries(storage).flatMap(([key, raw]) => (key.startsWith(prefix) ? [JSON.parse(raw)] : []));

/** Newest first. */
export const battlesIn = (storage) => recordsUnder(storage, 'sandtable.battle.').sort((a, b) => b.savedAt - a.savedAt);

/** Every text, draft and earlier version. */
export function textsIn(storage) {
  const texts = battlesIn(storage).flatMap(({ text, draft }) => (draft ? [text, draft] : [text]));
  for (const { versions } of recordsUnder(storage, 'sandtable.versions.')) {
    let newer = '';
    for (const { head, tail, text } of versions) {
      newer = newer.slice(0, head) + text + newer.slice(newer.length - tail);
      texts.push(newer);
    }
  }
  return texts;
}

/** Those of `made` that are neither among `kept` nor an earlier moment of one of them. */
export function unreached(made, kept) {
  const byTick = (text) => text.replace(/^WAIT (\d+)\n/gm, (_, ticks) => 'WAIT\n'.repeat(ticks));
  const timelines = kept.map(byTick);
  return [...made].filter((text) => !timelines.some((timeline) => timeline.startsWith(byTick(text))));
}

export function randomSource(seed) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

export const stored = (app) => app.page.evaluate(() => ({ ...localStorage }));
