// The earlier texts of a battle, newest first. Each is kept as what differs from the one before it in the list, so that
// a small edit costs a few dozen characters however long the scenario is.

/**
 * The first `head` and the last `tail` characters of the newer text, with `text` between them.
 * @typedef {{ savedAt: number, draft?: boolean, head: number, tail: number, text: string }} Version
 */

const CLOSING_WAIT = /^WAIT (\d+)\n$/;

/**
 * Whether `later` only goes on from `earlier`: it has more at its end, or its last WAIT has grown.
 * @param {string} earlier
 * @param {string} later
 */
export function continues(earlier, later) {
  if (later.startsWith(earlier)) return true;
  const start = earlier.lastIndexOf('\n', earlier.length - 2) + 1;
  const waited = CLOSING_WAIT.exec(earlier.slice(start));
  const waits = CLOSING_WAIT.exec(later.slice(start, later.indexOf('\n', start) + 1));
  return !!waited && !!waits && Number(waits[1]) >= Number(waited[1]) && later.startsWith(earlier.slice(0, start));
}

/**
 * Whether a draft has become the start of a battle's text, which states its format even if the draft did not.
 * @param {string} text
 * @param {string} draft
 */
export const hasTaken = (text, draft) => [text, text.replace(/^VERSION \d+\n/m, '')].some((it) => it.startsWith(draft));

/**
 * @param {string} a
 * @param {string} b
 */
function sharedEnds(a, b) {
  const most = Math.min(a.length, b.length);
  let head = 0;
  let tail = 0;
  while (head < most && a[head] === b[head]) head++;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return { head, tail };
}

/**
 * @param {Version[]} versions
 * @param {{ savedAt: number, draft?: boolean, text: string }} added
 * @returns {Version[]}
 */
export function withVersion(versions, added) {
  const [newest, ...older] = versions;
  const whole = { ...added, head: 0, tail: 0 };
  if (!newest) return [whole];
  const { head, tail } = sharedEnds(newest.text, added.text);
  return [whole, { ...newest, head, tail, text: newest.text.slice(head, newest.text.length - tail) }, ...older];
}

/** @param {Version[]} versions */
export function* wholeVersions(versions) {
  let text = '';
  for (const version of versions) {
    text = text.slice(0, version.head) + version.text + text.slice(text.length - version.tail);
    yield { savedAt: version.savedAt, draft: version.draft === true, text };
  }
}

/**
 * @param {unknown} list
 * @returns {list is Version[]}
 */
export function areVersions(list) {
  let length = 0;
  /** @param {Version | null} each */
  const follows = (each) => {
    if (typeof each?.text !== 'string' || ![each.savedAt, each.head, each.tail].every(Number.isFinite)) return false;
    const fits = each.head >= 0 && each.tail >= 0 && each.head + each.tail <= length;
    length = each.head + each.text.length + each.tail;
    return fits;
  };
  return Array.isArray(list) && list.every(follows);
}

/**
 * Whether most lines of each text are missing from the other.
 * @param {string} a
 * @param {string} b
 */
export function sharesLittle(a, b) {
  const [ours, theirs] = [a, b].map((text) => new Set(text.split('\n').filter(Boolean)));
  return 2 * [...ours].filter((line) => theirs.has(line)).length <= Math.min(ours.size, theirs.size);
}

/**
 * The lines that only one of two texts has.
 * @param {string} earlier
 * @param {string} later
 */
export function changedLines(earlier, later) {
  const { head, tail } = sharedEnds(earlier, later);
  const start = earlier.slice(0, head).lastIndexOf('\n') + 1;
  const [before, after] = [earlier, later].map((text) => {
    const end = text.indexOf('\n', text.length - tail);
    return new Set(
      text
        .slice(start, end < 0 ? undefined : end)
        .split('\n')
        .filter(Boolean),
    );
  });
  return {
    lost: [...before].filter((line) => !after.has(line)),
    gained: [...after].filter((line) => !before.has(line)),
  };
}
