// Draws frames while something is happening, and none otherwise.
import { showProblem } from './curtain.js';

// ImGui answers an event in one frame and shows the result in the next; a popup takes one more to find its size.
const FRAMES_AFTER_EVENT = 3;

/** @type {(() => number) | undefined} */
let drawFrame;
let framesOwed = 0;
let request = 0;
let alarm = 0;

function onAnimationFrame() {
  request = 0;
  if (!drawFrame) return;
  clearTimeout(alarm);
  framesOwed = Math.max(framesOwed - 1, 0);
  try {
    const delay = drawFrame();
    if (delay === 0 || framesOwed > 0) requestFrame();
    else if (delay > 0) alarm = window.setTimeout(requestFrame, delay);
  } catch (error) {
    stopLoop();
    showProblem('crash');
    throw error;
  }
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

/** @param {() => number} frame draws, and returns the milliseconds until the next frame or -1 for none */
export function startLoop(frame) {
  drawFrame = frame;
  wake();
}

export function stopLoop() {
  drawFrame = undefined;
}

export const isDrawing = () => request !== 0;
