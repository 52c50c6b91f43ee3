// Turns icons into short SVG paths.

/** For each command, which of its numbers are an x (0) or a y (1). The last ones are where it ends. */
const AXES = { m: '01', l: '01', t: '01', h: '0', v: '1', c: '010101', s: '0101', q: '0101', a: '.....01', z: '' };

const tenths = (/** @type {number} */ value) => Math.round(value * 10) / 10;

/**
 * Moves every point by at most half a unit, so that the steps between them are whole. An arc keeps its tenths, for a
 * nearly closed one would swing round.
 * @param {string} path
 */
function coarsened(path) {
  let [exact, drawn, exactStart, drawnStart] = Array.from({ length: 4 }, () => [0, 0]);
  let result = '';
  for (const [, letter, rest] of path.matchAll(/([a-z])([^a-z]*)/gi)) {
    let command = /** @type {keyof AXES} */ (letter.toLowerCase());
    const relative = letter === command;
    const numbers = (rest.match(/-?(\d*\.\d+|\d+)/g) ?? []).map(Number);
    do {
      const [exactFrom, drawnFrom] = [[...exact], [...drawn]];
      const steps = [...AXES[command]].map((role) => {
        const number = Number(numbers.shift());
        if (role === '.') return tenths(number);
        const axis = Number(role);
        exact[axis] = number + (relative ? exactFrom[axis] : 0);
        const step =
          command === 'a' ? tenths(exact[axis] - exactFrom[axis]) : Math.round(exact[axis] - drawnFrom[axis]);
        drawn[axis] = drawnFrom[axis] + step;
        return step;
      });
      result += command + steps.join(' ').replaceAll(' -', '-');
      if (command === 'z') [exact, drawn] = [[...exactStart], [...drawnStart]];
      if (command === 'm') [exactStart, drawnStart, command] = [[...exact], [...drawn], 'l'];
    } while (numbers.length > 0);
  }
  return result;
}

/**
 * What to fill for a drawing that is 512 units wide.
 * @param {string} svg
 */
export const filledOutline = (svg) =>
  [...svg.matchAll(/ d="([^"]+)"/g)].map(([, path]) => coarsened(path)).join('M0 0');

/** @type {Record<string, (attributes: Record<string, number>) => string>} */
const SHAPES = {
  line: ({ x1, y1, x2, y2 }) => `M${x1} ${y1}L${x2} ${y2}`,
  circle: ({ cx, cy, r }) => `M${cx - r} ${cy}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`,
  rect: ({ x, y, width, height, rx: r = 0 }) => {
    const corner = `a${r} ${r} 0 0 1 `;
    const [across, down] = [width - 2 * r, height - 2 * r];
    return (
      `M${x + r} ${y}h${across}${corner}${r} ${r}v${down}${corner}${-r} ${r}` +
      `h${-across}${corner}${-r} ${-r}v${-down}${corner}${r} ${-r}z`
    );
  },
};

/**
 * What to stroke for a drawing of lines.
 * @param {string} svg
 */
export function strokedOutline(svg) {
  const shapes = [...svg.matchAll(/<(?!svg)(\w+)([^>]*)>/g)].map(([, shape, rest]) => {
    const attributes = [...rest.matchAll(/(\w+)="([^"]*)"/g)];
    const path = attributes.find(([, name]) => name === 'd')?.[2];
    if (path) return path.startsWith('m') ? `M0 0${path}` : path;
    if (!(shape in SHAPES)) throw new Error(`an icon has a ${shape}, which cannot be drawn`);
    return SHAPES[shape](Object.fromEntries(attributes.map(([, name, value]) => [name, Number(value)])));
  });
  return shapes.join('');
}
