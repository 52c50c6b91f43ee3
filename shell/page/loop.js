// Draws frames while something is happening, and none otherwise.
import { showProblem } from './curtain.js';
import { Overtime } from './overtime.js';

// ImGui answers an event in one frame and shows the result in the next; a popup takes one more to find its size.
const FRAMES_AFTER_EVENT = 3;

/** @type {{frame: () => number, keepUp: () => number} | undefined} */
let page;
let framesOwed = 0;
let request = 0;
let alarm = 0;

const overtime = new Overtime(() => call('keepUp'), requestFrame);

/** @param {'frame' | 'keepUp'} name */
function call(name) {
  try {
    return page?.[name]() ?? -1;
  } catch (error) {
    stopLoop();
    showProblem('crash');
    throw error;
  }
}

function onAnimationFrame() {
  request = 0;
  clearTimeout(alarm);
  framesOwed = Math.max(framesOwed - 1, 0);
  const began = performance.now();
  const delay = call('frame');
  overtime.afterFrame(began, delay === 0 && framesOwed === 0);
  if ((delay === 0 || framesOwed > 0) && !overtime.holdsFrame) requestFrame();
  else if (delay > 0) alarm = window.setTimeout(requestFrame, delay);
}

function requestFrame() {
  request ||= requestAnimationFrame(onAnimationFrame);
}

export function wake() {
  framesOwed = FRAMES_AFTER_EVENT;
  requestFrame();
}

/** WebKit lets a frame use the clipboard or the file picker only if it was requested inside the user's gesture. */
export function wakeInGesture() {
  cancelAnimationFrame(request);
  request = 0;
  wake();
}

/**
 * Each returns the milliseconds until it is next wanted, or -1 if it is not.
 * @param {() => number} frame draws
 * @param {() => number} keepUp works between frames
 */
export function startLoop(frame, keepUp) {
  page = { frame, keepUp };
  wake();
}

export function stopLoop() {
  page = undefined;
}

export const isDrawing = () => request !== 0 || overtime.holdsFrame;
