// The browser draws each glyph and icon once, at the size that it is shown, for the module's atlas. So every screen is
// sharp, and a name in a script that our fonts lack falls back on the system's.

/**
 * Pixels in RGBA, and where their corner lies from the pen.
 * @typedef {{ pixels: Uint8Array, width: number, height: number, left: number, top: number, advance: number }} Raster
 */

// In the order of `Face` in web/platform/atlas.hpp.
const FACES = ['regular', 'semibold', 'mono'];
const PATH_SIDE = 512;
const MAX_SIDE = 512;

/** @type {{ paths: Record<string, string | undefined>, symbols: Record<string, number | undefined> }} */
let icons = { paths: {}, symbols: {} };

/** @type {CanvasRenderingContext2D} */
let context;

export async function loadArt() {
  const sheet = Object.assign(document.createElement('canvas'), { width: MAX_SIDE, height: MAX_SIDE });
  context = /** @type {CanvasRenderingContext2D} */ (sheet.getContext('2d', { willReadFrequently: true }));
  context.fillStyle = 'white';
  context.textRendering = 'geometricPrecision';
  const fonts = [...FACES, 'symbols'].map(async (face) => {
    const file = await fetch(new URL(`${face}.woff2`, import.meta.url));
    document.fonts.add(await new FontFace(`sandtable-${face}`, await file.arrayBuffer()).load());
  });
  const table = fetch(new URL('icons.json', import.meta.url)).then((file) => file.json());
  [icons] = await Promise.all([table, ...fonts]);
}

/**
 * Takes what has been drawn and clears the sheet.
 * @param {number} width
 * @param {number} height
 */
function lift(width, height) {
  const { data } = context.getImageData(0, 0, width, height);
  context.clearRect(0, 0, MAX_SIDE, MAX_SIDE);
  return { pixels: new Uint8Array(data.buffer), width, height };
}

/**
 * @param {number} face
 * @param {number} size in device pixels
 * @param {number} codePoint
 * @param {number} shift a fraction of a pixel to the right
 * @returns {Raster}
 */
export function rasterGlyph(face, size, codePoint, shift) {
  const character = String.fromCodePoint(codePoint);
  context.font = `${size}px sandtable-${FACES[face]}, sandtable-regular, system-ui, sans-serif`;
  const metrics = context.measureText(character);
  const left = Math.ceil(metrics.actualBoundingBoxLeft) + 1;
  const top = Math.ceil(metrics.actualBoundingBoxAscent) + 1;
  context.fillText(character, left + shift, top);
  const width = Math.max(left + Math.ceil(metrics.actualBoundingBoxRight) + 2, 1);
  const height = Math.max(top + Math.ceil(metrics.actualBoundingBoxDescent) + 1, 1);
  return { ...lift(width, height), left: -left, top: -top, advance: metrics.width };
}

/**
 * @param {string} name from assets/icons.txt or assets/icons-interface.txt; any other gives a plain figure
 * @param {number} size in device pixels
 * @returns {Raster}
 */
export function rasterIcon(name, size) {
  const symbol = Object.hasOwn(icons.symbols, name) && icons.symbols[name];
  if (symbol) {
    context.font = `${size}px sandtable-symbols`;
    context.fillText(String.fromCodePoint(symbol), 0, size);
  } else {
    context.scale(size / PATH_SIDE, size / PATH_SIDE);
    context.fill(new Path2D(icons.paths[Object.hasOwn(icons.paths, name) ? name : 'person']));
    context.resetTransform();
  }
  return { ...lift(size, size), left: 0, top: 0, advance: size };
}

export function gameIconNames() {
  return Object.keys(icons.paths);
}
