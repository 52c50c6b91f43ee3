// Keeps the editor's element over its pane of the canvas, as web/platform/overlay.cpp says in each frame.
import { canvas, editorFrame } from './elements.js';

/** @typedef {[left: number, top: number, right: number, bottom: number]} Edges */

/**
 * @param {Edges} piece
 * @param {Edges} cover
 * @returns {Edges[]} what is left of the piece above, below, to the left and to the right of the cover
 */
function without([left, top, right, bottom], cover) {
  const [upper, lower] = [Math.max(top, cover[1]), Math.min(bottom, cover[3])];
  /** @type {Edges[]} */
  const parts = [
    [left, top, right, Math.min(bottom, cover[1])],
    [left, Math.max(top, cover[3]), right, bottom],
    [left, upper, Math.min(right, cover[0]), lower],
    [Math.max(left, cover[2]), upper, right, lower],
  ];
  return parts.filter((part) => part[0] < part[2] && part[1] < part[3]);
}

/**
 * A clip lets the pointer through as well as the picture.
 * @param {Edges} area
 * @param {Edges[]} covers
 */
function clipPath(area, covers) {
  if (covers.length === 0) return '';
  const [x, y] = area;
  const pieces = covers.reduce((rest, cover) => rest.flatMap((piece) => without(piece, cover)), [area]);
  const outlines = pieces.map(([l, t, r, b]) => `M${l - x} ${t - y}H${r - x}V${b - y}H${l - x}Z`);
  return `path("M0 0${outlines.join('')}")`;
}

export const overlayHasCaret = () => editorFrame.contains(document.activeElement);

function returnKeyboard() {
  if (overlayHasCaret()) canvas.focus({ preventScroll: true });
}

/**
 * `blocked` is for an open menu or dialog, and `dragging` for a drag that began on the canvas.
 * @param {{area: Edges, covers: Edges[], blocked: boolean, dimmed: boolean, dragging: boolean}} place
 */
export function showOverlay({ area, covers, blocked, dimmed, dragging }) {
  if (blocked) returnKeyboard();
  const [left, top, right, bottom] = area;
  Object.assign(editorFrame.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
    clipPath: clipPath(area, covers),
    opacity: dimmed ? '0.25' : '',
    pointerEvents: dragging ? 'none' : '',
    visibility: 'visible',
  });
  editorFrame.style.setProperty('--pane-width', `${right - left}px`);
  editorFrame.toggleAttribute('inert', blocked);
}

export function hideOverlay() {
  returnKeyboard();
  // It stays in the layout, and so keeps its scroll.
  editorFrame.style.visibility = '';
}
