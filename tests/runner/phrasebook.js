// What there is to translate, and what the PO files say.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '../..');
const LITERAL = /"((?:[^"\\\n]|\\.)*)"/g;
const CALL = new RegExp(String.raw`(?<![\w.])(?:say|tr)\(\s*((?:${LITERAL.source}\s*)*)(\S{0,8})`, 'g');

const read = (patterns) =>
  globSync(patterns, { cwd: root })
    .sort()
    .map((path) => ({ path, text: readFileSync(join(root, path), 'utf8') }));

// C++ and PO agree on neighbouring literals and on escapes.
const unquote = (literals) =>
  [...literals.matchAll(LITERAL)]
    .map((match) => match[1].replace(/\\(.)/g, (_, escaped) => (escaped === 'n' ? '\n' : escaped)))
    .join('');

const lineOf = (text, index) => text.slice(0, index).split('\n').length;

/** Each say() and tr() of a source file. `english` is null where the pattern is not a literal. */
export function callsIn({ path, text }) {
  const code = text.replace(/^ *\/\/.*$/gm, '');
  return [...code.matchAll(CALL)]
    .filter((match) => match[1] || !/^(pattern|std::str)/.test(match[3]))
    .map((match) => ({ english: match[1] ? unquote(match[1]) : null, place: `${path}:${lineOf(code, match.index)}` }));
}

/** The names, titles and notes of a scenario, as the page shows them. */
export function wordsIn({ path, text }) {
  const displayName = (name) => name[0].toUpperCase() + name.slice(1).toLowerCase().replaceAll('_', ' ');
  return text.split('\n').flatMap((line, index) => {
    const code = line.replace(/^\s*(\/\/|#).*| (\/\/|# ).*/, '').trim();
    const prose = code.match(/^(?:TITLE|NOTE)\s+(.+)/i);
    const names = [...code.matchAll(/(?:^DEFINE\s+\w+\s+|\b(?:team|form)=)([a-z]\w*)/gi)];
    const found = prose ? [prose[1]] : names.map((match) => displayName(match[1]));
    return found.map((english) => ({ english, place: `${path}:${index + 1}` }));
  });
}

export function entriesIn({ path, text }) {
  const entry = /^msgid((?:\s*".*")+)\s*^msgstr((?:[ \n]*".*")+)/gm;
  return [...text.matchAll(entry)]
    .map((match) => ({
      english: unquote(match[1]),
      translated: unquote(match[2]),
      place: `${path}:${lineOf(text, match.index)}`,
    }))
    .filter(({ english }) => english);
}

export const calls = () => read(['core/**/*.?pp', 'web/**/*.?pp']).flatMap(callsIn);

export const phrases = () => [
  ...calls().filter(({ english }) => english !== null),
  ...read(['assets/catalog/*.txt', 'assets/examples/**/*.txt', 'assets/campaign/*.txt']).flatMap(wordsIn),
  ...['Red', 'Blue', 'Green', 'Yellow'].map((english) => ({ english, place: 'core/words/names.cpp:1' })),
];

export const languages = () => globSync('*', { cwd: join(root, 'assets/translations') });

export const entries = (language) => read(`assets/translations/${language}/*.po`).flatMap(entriesIn);
