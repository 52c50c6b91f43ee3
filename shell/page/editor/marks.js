// What the module has found in the text: its problems, each under its line, and the selected unit's line.
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

/** @typedef {{from: number, to: number, severity: 'error' | 'warning', message: string}} Problem */
/** @typedef {import('@codemirror/state').Text} Text */

/** @type {import('@codemirror/state').StateEffectType<Problem[]>} */
export const showProblems = StateEffect.define();
/** @type {import('@codemirror/state').StateEffectType<number | null>} */
export const showUnitLine = StateEffect.define();

/**
 * The theme draws a line's messages from its attribute. As elements among the lines they would catch the caret, and a
 * key could take a line break with it.
 * @param {Problem[]} problems
 * @param {Text} doc
 */
function decorate(problems, doc) {
  const clamped = (/** @type {number} */ offset) => Math.min(offset, doc.length);
  const lineOf = (/** @type {Problem} */ { from }) => doc.lineAt(clamped(from)).from;
  const lines = [...new Set(problems.map(lineOf))].map((start) => {
    const found = problems.filter((problem) => lineOf(problem) === start);
    return Decoration.line({
      class: `faulty ${found.some(({ severity }) => severity === 'error') ? 'error' : 'warning'}`,
      attributes: { 'data-messages': found.map(({ message }) => message).join('\n') },
    }).range(start);
  });
  const words = problems.filter(({ from, to }) => from < clamped(to));
  return [...lines, ...words.map(({ from, to }) => Decoration.mark({ class: 'fault' }).range(from, clamped(to)))];
}

/**
 * Decorations that an effect replaces, and that move with the text until then.
 * @template T
 * @param {import('@codemirror/state').StateEffectType<T>} type
 * @param {(value: T, doc: Text) => import('@codemirror/state').Range<Decoration>[]} make
 */
function fieldOf(type, make) {
  return StateField.define({
    create: () => Decoration.none,
    update(decorations, { effects, changes, newDoc }) {
      const effect = effects.find((each) => each.is(type));
      return effect ? Decoration.set(make(effect.value, newDoc), true) : decorations.map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });
}

export const marks = [
  fieldOf(showProblems, decorate),
  fieldOf(showUnitLine, (start) => (start === null ? [] : [Decoration.line({ class: 'chosen' }).range(start)])),
];
