// Work between frames, for an engine that the few milliseconds of each frame are not enough for.
import { canvas } from './elements.js';

// Once the engine has been behind for this many milliseconds, frames that nobody asked for wait their turn.
const PATIENCE = 400;
// Such a frame then gets one part in so many of this thread's time.
const PARTS = 5;
// A GPU that is emulated takes the engine's core too, so it rests for as long as it has worked, up to this.
const LONGEST_REST = 1000;

/**
 * Tells when a frame that has just been sent to the GPU has been paid for.
 * @param {number} began
 */
function debtOfFrame(began) {
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext('webgl2'));
  let fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  const sent = performance.now();
  let drawn = sent;
  const forgive = () => {
    gl.deleteSync(fence);
    fence = null;
  };
  const paid = () => {
    if (fence) drawn = performance.now();
    if (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.UNSIGNALED) forgive();
    const due = Math.max(began + PARTS * (sent - began), drawn + Math.min(drawn - sent, LONGEST_REST));
    return !fence && performance.now() >= due;
  };
  return { paid, forgive };
}

export class Overtime {
  // A message, unlike a timer, comes at once.
  #channel = new MessageChannel();
  #posted = false;
  #alarm = 0;
  #behindSince = Infinity;
  /** @type {ReturnType<typeof debtOfFrame> | undefined} */
  #debt;

  /**
   * @param {() => number} work does a slice if one is due, and returns the milliseconds until the next or -1 for none
   * @param {() => void} requestFrame
   */
  constructor(work, requestFrame) {
    this.#channel.port1.onmessage = this.onOvertime.bind(this, work, requestFrame);
  }

  /**
   * @param {() => number} work
   * @param {() => void} requestFrame
   */
  onOvertime(work, requestFrame) {
    this.#posted = false;
    const delay = document.hidden ? -1 : work();
    this.#behindSince = delay === 0 ? Math.min(this.#behindSince, performance.now()) : Infinity;
    if (delay === 0) this.#post();
    if (delay > 0) this.#alarm = window.setTimeout(() => this.#post(), delay);
    if (!this.#debt || (delay === 0 && !this.#debt.paid())) return;
    this.#debt.forgive();
    this.#debt = undefined;
    requestFrame();
  }

  get holdsFrame() {
    return this.#debt !== undefined;
  }

  /**
   * @param {number} began when the frame did
   * @param {boolean} nextCanWait the next frame is wanted, but not for the sake of any input
   */
  afterFrame(began, nextCanWait) {
    this.#debt?.forgive();
    this.#debt = nextCanWait && began - this.#behindSince > PATIENCE ? debtOfFrame(began) : undefined;
    this.#post();
  }

  #post() {
    clearTimeout(this.#alarm);
    if (!this.#posted) this.#channel.port2.postMessage(null);
    this.#posted = true;
  }
}
