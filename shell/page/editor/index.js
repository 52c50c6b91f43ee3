// The Text pane's editor: CodeMirror, showing the module's draft. The module owns the text, its undo and all that is
// known of the language. web/site/assemble.js bundles this folder, so it imports nothing from the rest of the page.
import { defaultKeymap } from '@codemirror/commands';
import { closeSearchPanel, openSearchPanel, search, searchKeymap, searchPanelOpen } from '@codemirror/search';
import { Compartment, EditorState } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from '@codemirror/view';

import { language } from './language.js';
import { marks, showProblems, showUnitLine } from './marks.js';
import { theme } from './theme.js';

/** @typedef {import('../sandtable.js').Module} Module */

/**
 * The one change that turns a text into another, and leaves the caret and the scroll alone if it can.
 * @param {string} before
 * @param {string} after
 */
function changeBetween(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

export class Editor {
  #core;
  #page;
  #view;
  #wording = new Compartment();
  /** @type {import('@codemirror/state').Extension} */
  #phrases = [];
  #revision = '';
  #following = false;

  /**
   * @param {HTMLElement} frame
   * @param {Module} core
   * @param {{wake: () => void, leave: () => void}} page `leave` gives the keyboard back to the board
   */
  constructor(frame, core, page) {
    this.#core = core;
    this.#page = page;
    this.#view = new EditorView({ parent: frame });
    this.restart();
    // A key may come between a change in the module and the next frame, and must not bring the old text back.
    frame.addEventListener('keydown', () => this.follow(), { capture: true });
  }

  /** For another battle. */
  restart() {
    this.#revision = this.#core.draftRevision();
    this.#view.setState(EditorState.create({ doc: this.#core.draftText(), extensions: this.#extensions() }));
    this.#view.dispatch({ effects: EditorView.scrollIntoView(0) });
  }

  /** @param {boolean} [showChange] whether the caret goes to what has changed */
  follow(showChange = false) {
    const revision = this.#core.draftRevision();
    if (revision === this.#revision) return;
    this.#revision = revision;
    const changes = changeBetween(this.#view.state.doc.toString(), this.#core.draftText());
    if (changes.from === changes.to && !changes.insert) return;
    const selection = showChange ? { anchor: changes.from + changes.insert.length } : undefined;
    this.#following = true;
    this.#view.dispatch({ changes, selection, scrollIntoView: showChange });
    this.#following = false;
  }

  /** @param {Record<string, string>} phrases CodeMirror's own, and the editor's `name` for screen readers */
  setPhrases(phrases) {
    this.#phrases = [EditorState.phrases.of(phrases), EditorView.contentAttributes.of({ 'aria-label': phrases.name })];
    this.#view.dispatch({ effects: this.#wording.reconfigure(this.#phrases) });
  }

  /** @param {import('./marks.js').Problem[]} problems */
  showProblems(problems) {
    this.#view.dispatch({ effects: showProblems.of(problems) });
  }

  /** @param {number} number of the line that places the selected unit, or 0 */
  showUnitLine(number) {
    const { doc } = this.#view.state;
    const start = number >= 1 && number <= doc.lines ? doc.line(number).from : null;
    this.#view.dispatch({ effects: showUnitLine.of(start) });
    if (start === null || this.#view.hasFocus) return;
    this.#view.dispatch({ effects: EditorView.scrollIntoView(start, { yMargin: 40 }) });
  }

  /** @param {number} offset */
  goTo(offset) {
    const anchor = Math.min(offset, this.#view.state.doc.length);
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    this.focus();
  }

  focus() {
    this.#view.focus();
  }

  toggleSearch() {
    (searchPanelOpen(this.#view.state) ? closeSearchPanel : openSearchPanel)(this.#view);
  }

  /** A phone's keyboard takes its room from the pane. */
  keepCaretInSight() {
    if (this.#view.hasFocus) this.#view.dispatch({ effects: EditorView.scrollIntoView(this.caret(), { yMargin: 24 }) });
  }

  caret() {
    return this.#view.state.selection.main.head;
  }

  caretLine() {
    return this.#view.state.doc.lineAt(this.caret()).number;
  }

  /** @param {'undo' | 'redo'} way */
  #travel(way) {
    this.#core[way]();
    this.follow(true);
    this.#page.wake();
    return true;
  }

  /** @param {ClipboardEvent} event */
  #onPaste(event) {
    const { doc, selection } = this.#view.state;
    const left = doc.sliceString(0, selection.main.from) + doc.sliceString(selection.main.to);
    const pasted = this.#view.state.toText(event.clipboardData?.getData('text/plain') ?? '').toString();
    const taken = left.trim() === '' && this.#core.pasteOverDraft(pasted);
    if (taken) this.#page.wake();
    return taken;
  }

  #extensions() {
    // The module hears of each key before anything asks it about the new text.
    const typing = EditorView.updateListener.of((update) => {
      if (update.docChanged && !this.#following) {
        this.#core.typeDraft(update.state.doc.toString());
        this.#revision = this.#core.draftRevision();
      }
      if (update.docChanged || update.selectionSet) this.#page.wake();
    });
    return [
      typing,
      language(this.#core),
      marks,
      theme,
      lineNumbers(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      search({ top: true }),
      tooltips({ position: 'absolute', tooltipSpace: (view) => view.dom.getBoundingClientRect() }),
      EditorView.lineWrapping,
      this.#wording.of(this.#phrases),
      keymap.of([
        { key: 'Mod-z', run: () => this.#travel('undo'), shift: () => this.#travel('redo') },
        { key: 'Mod-y', run: () => this.#travel('redo') },
        ...searchKeymap,
        ...defaultKeymap,
        { key: 'Escape', run: () => (this.#page.leave(), true) },
      ]),
      EditorView.domEventHandlers({
        beforeinput: ({ inputType }) =>
          (inputType === 'historyUndo' && this.#travel('undo')) ||
          (inputType === 'historyRedo' && this.#travel('redo')),
        paste: (event) => this.#onPaste(event),
        // The page opens a dropped file as a battle, where CodeMirror would insert it.
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      }),
    ];
  }
}
