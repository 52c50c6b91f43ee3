// The CPU time of the page's main thread, from a Chromium trace. Unlike wall time, it leaves out the moments when
// software WebGL or anything else has the core.

/** @typedef {{ name: string, pid: number, tid: number, ts: number, dur: number, tdur?: number, args?: any }} TraceEvent */

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
const OWN = /^(FunctionCall|RunMicrotasks|MinorGC|MajorGC)$/;

/** @param {TraceEvent[]} events by time */
function outermost(events) {
  let end = 0;
  return events.filter(({ ts, dur }) => ts >= end && (end = ts + dur));
}

/**
 * @param {TraceEvent[]} events
 * @param {TraceEvent[]} starts
 */
function byFrame(events, starts) {
  const frames = [];
  for (const event of events) {
    if (starts[frames.length]?.ts <= event.ts + event.dur) frames.push(0);
    if (frames.length > 0) frames[frames.length - 1] += event.tdur / 1000;
  }
  return frames;
}

/**
 * Runs `act`, and returns milliseconds: of each task, and of each frame, which lasts until the next one starts.
 * A frame's `own` time is that of every call into the page's code, with its WebGL calls and garbage collection.
 * Its `thread` time adds the browser's work on that thread, such as hit tests, and the cost of tracing and of the driver.
 * Neither has the `overtime`: slices that the engine works between frames once it has fallen behind.
 * @param {import('playwright-core').Page} page
 * @param {() => Promise<unknown>} act
 */
export async function traceMainThread(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await act();
  /** @type {TraceEvent[]} */
  const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((a, b) => a.ts - b.ts);
  const starts = events.filter((event) => event.args?.data?.functionName === 'onAnimationFrame');
  const [{ pid, tid }] = starts;
  const timed = events.filter((event) => event.tdur && event.pid === pid && event.tid === tid);
  const tasks = timed.filter((event) => event.name === 'RunTask');
  const slices = new Set(
    timed.filter((event) => event.args?.data?.functionName === 'onOvertime' && event.name === 'FunctionCall'),
  );
  const overtime = new Set();
  let current;
  for (const event of timed) {
    if (event.name === 'RunTask') current = event;
    if (slices.has(event)) overtime.add(current);
  }
  const calls = outermost(timed.filter((event) => OWN.test(event.name)));
  return {
    overtime: [...slices].map((slice) => slice.tdur / 1000),
    tasks: tasks.map((task) => task.tdur / 1000),
    own: byFrame(
      calls.filter((call) => !slices.has(call)),
      starts,
    ),
    thread: byFrame(
      tasks.filter((each) => !overtime.has(each)),
      starts,
    ),
  };
}
