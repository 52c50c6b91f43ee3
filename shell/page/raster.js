// The browser draws each glyph and icon once, at the size that it is shown, for the module's atlas. So every screen is
// sharp, and a name in a script that our fonts lack falls back on the system's.
import { canvas } from './elements.js';

/**
 * The size of the picture that is now on the sheet, and where its corner lies from the pen.
 * @typedef {{ width: number, height: number, left: number, top: number, advance: number }} Raster
 */

// In the order of `Face` in web/platform/atlas.hpp.
const FACES = ['regular', 'semibold', 'mono'];
const PATH_SIDE = 512;
const SYMBOL_SIDE = 24;

/** @type {{ paths: Record<string, string | undefined>, symbols: Record<string, string | undefined> }} */
let icons = { paths: {}, symbols: {} };

const sheet = document.createElement('canvas');
// The hint keeps the sheet off the GPU, where each small picture would cost a round trip.
const context = /** @type {CanvasRenderingContext2D} */ (sheet.getContext('2d', { willReadFrequently: true }));

export async function loadArt() {
  const fonts = FACES.map(async (face) => {
    const file = await fetch(new URL(`${face}.woff2`, import.meta.url));
    document.fonts.add(await new FontFace(`sandtable-${face}`, await file.arrayBuffer()).load());
  });
  const table = fetch(new URL('icons.json', import.meta.url)).then((file) => file.json());
  [icons] = await Promise.all([table, ...fonts]);
}

/**
 * @param {number} width
 * @param {number} height
 */
function blankSheet(width, height) {
  Object.assign(sheet, { width, height });
  context.fillStyle = 'white';
}

/** @param {string} font */
function useFont(font) {
  context.font = font;
  context.textRendering = 'geometricPrecision';
}

/**
 * Copies the sheet into the bound texture. It is never read back, for a browser that resists fingerprinting would give
 * noise.
 * @param {number} x
 * @param {number} y
 */
export function uploadRaster(x, y) {
  const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext('webgl2'));
  gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, sheet);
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
  const font = `${size}px sandtable-${FACES[face]}, sandtable-regular, system-ui, sans-serif`;
  useFont(font);
  const metrics = context.measureText(character);
  const left = Math.ceil(metrics.actualBoundingBoxLeft) + 1;
  const top = Math.ceil(metrics.actualBoundingBoxAscent) + 1;
  const width = Math.max(left + Math.ceil(metrics.actualBoundingBoxRight) + 2, 1);
  const height = Math.max(top + Math.ceil(metrics.actualBoundingBoxDescent) + 1, 1);
  blankSheet(width, height);
  useFont(font);
  context.fillText(character, left + shift, top);
  return { width, height, left: -left, top: -top, advance: metrics.width };
}

/**
 * @param {string} name from assets/icons.txt or assets/icons-interface.txt; any other gives a plain figure
 * @param {number} size in device pixels
 * @returns {Raster}
 */
export function rasterIcon(name, size) {
  const symbol = Object.hasOwn(icons.symbols, name) && icons.symbols[name];
  blankSheet(size, size);
  if (symbol) {
    context.scale(size / SYMBOL_SIDE, size / SYMBOL_SIDE);
    Object.assign(context, { strokeStyle: 'white', lineWidth: 2, lineCap: 'round', lineJoin: 'round' });
    context.stroke(new Path2D(symbol));
  } else {
    context.scale(size / PATH_SIDE, size / PATH_SIDE);
    context.fill(new Path2D(icons.paths[Object.hasOwn(icons.paths, name) ? name : 'person']));
  }
  return { width: size, height: size, left: 0, top: 0, advance: size };
}

export function gameIconNames() {
  return Object.keys(icons.paths);
}
