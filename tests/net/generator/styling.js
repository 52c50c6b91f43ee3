// The ways in which people write the same scenario.
import * as V from './vocabulary.js';

/** @import { Random } from './random.js' */

const REMARKS = V.words('if let (2d6) a+b 50% $round "quoted" GOAL: VERSION ворон');

/** @type {(random: Random, lines: string[]) => string[]} */
function withParameters(random, lines) {
  const filled = [...lines];
  const declarations = [];
  for (const name of random.some(
    1,
    4,
    V.COVETED.filter((word) => !/[-.]/.test(word)),
  )) {
    const index = random.between(0, filled.length - 1);
    const found = [...filled[index].matchAll(/(?<=^|[ =,])[\p{L}\d_.+-]+(?=$|[ %,;:])/gu)];
    if (found.length === 0 || (/^(RULESET|DEFINE)/.test(found[0][0]) && found.length < 4)) continue;
    const word = random.pick(filled[index].startsWith('DEFINE') ? found.slice(1) : found);
    filled[index] = `${filled[index].slice(0, word.index)}$${name}${filled[index].slice(word.index + word[0].length)}`;
    declarations.push(`LET ${name}${random.pick([' ', ' ', '=', ' = '])}${word[0]}`);
  }
  return [...declarations, ...filled];
}

/** @type {(random: Random, line: string) => string} */
function respelt(random, line) {
  const remark = `${random.pick(['//', '#'])} ${random.some(1, 3, REMARKS).join(' ')}`;
  return random.pick([
    line.toLowerCase(),
    line.toUpperCase(),
    line.replace(/ ?([=,;:]) ?/g, ' $1 '),
    line.replace(/([,;:]) /g, '$1'),
    `  ${line.replaceAll(' ', '\t')} `,
    `${line}  ${remark}`,
    `${remark}\n\n${line}`,
  ]);
}

/** @type {(random: Random, lines: string[]) => string[]} */
export function styled(random, lines) {
  const declares = (/** @type {string} */ line) => /^(DEFINE|SEED|RULESET)/.test(line);
  if (random.chance(10)) lines = [...lines.filter((line) => !declares(line)), ...lines.filter(declares)];
  if (random.chance(40)) lines = withParameters(random, lines);
  if (random.chance(25)) lines = lines.map((line) => (random.chance(30) ? respelt(random, line) : line));
  const about = () =>
    random
      .some(
        1,
        4,
        REMARKS.filter((word) => !word.startsWith('$')),
      )
      .join(' ');
  return random.chance(10) ? [`TITLE ${about()}`, `NOTE ${about()}`, ...lines] : lines;
}
