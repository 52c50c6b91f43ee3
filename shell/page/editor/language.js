// Colours, completion and help, all asked of the module: no word of the language is written here.
import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  completionStatus,
  moveCompletionSelection,
  selectedCompletion,
} from '@codemirror/autocomplete';
import { EditorState, Prec } from '@codemirror/state';
import { Decoration, hoverTooltip, keymap, ViewPlugin } from '@codemirror/view';

/** @typedef {import('../sandtable.js').Module} Module */
/** @typedef {import('@codemirror/view').EditorView} EditorView */

// The rest of a longer line stays plain.
const MOST_COLOURED = 4000;

/** @param {Module} core */
function colouring(core) {
  /** @param {EditorView} view */
  const paint = ({ state: { doc }, viewport }) => {
    const spans = [];
    for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
      const line = doc.line(number);
      for (const { from, to, colour } of core.coloursOf(line.text.slice(0, MOST_COLOURED))) {
        spans.push(Decoration.mark({ class: colour }).range(line.from + from, line.from + to));
      }
    }
    return Decoration.set(spans);
  };
  return ViewPlugin.define(
    (view) => ({
      colours: paint(view),
      update(update) {
        if (update.docChanged || update.viewportChanged) this.colours = paint(view);
      },
    }),
    { decorations: (plugin) => plugin.colours },
  );
}

/**
 * Enter takes a candidate only once the arrows have chosen it, so it always ends a line that is typed in full.
 * @param {Module} core
 */
function completion(core) {
  /** @type {import('@codemirror/autocomplete').CompletionSource} */
  const source = ({ pos, explicit }) => {
    const { from, candidates } = core.completeAt(pos);
    if (from === pos && !explicit) return null;
    const options = candidates.map(({ word, note }) => ({ label: word, detail: note }));
    return { from, options, filter: false };
  };
  /** @param {EditorView} view */
  const acceptFirst = (view) => {
    if (completionStatus(view.state) === null) return false;
    if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
    acceptCompletion(view);
    return true;
  };
  /**
   * A list that has not appeared yet must not use up the Esc that leaves the editor.
   * @param {EditorView} view
   */
  const dropUnseen = (view) => {
    if (!view.dom.querySelector('.cm-tooltip-autocomplete')) closeCompletion(view);
    return false;
  };
  return [
    Prec.highest(keymap.of([{ key: 'Escape', run: dropUnseen }])),
    autocompletion({ override: [source], selectOnOpen: false, icons: false, interactionDelay: 0 }),
    Prec.high(keymap.of([{ key: 'Tab', run: acceptFirst }])),
  ];
}

/** @param {Module} core */
function help(core) {
  return hoverTooltip(
    (_, offset) => {
      const found = core.helpAt(offset);
      if (!found) return null;
      const dom = Object.assign(document.createElement('div'), { className: 'help' });
      if (found.usage) dom.append(Object.assign(document.createElement('code'), { textContent: found.usage }));
      dom.append(found.summary);
      return { pos: found.from, end: found.to, above: true, create: () => ({ dom }) };
    },
    { hideOnChange: true },
  );
}

/** @param {Module} core */
export function language(core) {
  const comments = EditorState.languageData.of(() => [{ commentTokens: { line: '//' } }]);
  return [colouring(core), completion(core), help(core), comments];
}
