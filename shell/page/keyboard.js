// SDL hears keys on the stage and cancels most of them. This keeps the browser's own shortcuts from it, and takes text
// from a hidden field instead, which is what brings an IME, a phone's keyboard and the real clipboard.
import { canvas, editorFrame, typing } from './elements.js';
import { pickFile } from './files.js';
import { wake } from './loop.js';

const PAGE_SHORTCUTS = /^(Key[ACXYZ]|Arrow\w+|Home|End|Backspace|Delete|Enter|(Control|Meta|Shift)(Left|Right))$/;

// Safari ends a composition before the Enter that confirms it, and only this code tells that key from a real Enter.
const IME_KEY = 229;

// A phone's keyboard reports Backspace only by deleting something, so the field is never left empty.
const PADDING = '\u200b'.repeat(8);

let textWanted = false;
let lastValue = PADDING;

/** @param {EventTarget | null} target */
const inEditor = (target) => target instanceof Node && editorFrame.contains(target);

/**
 * A Latin layout names its shortcuts by letter, and any other by where the key is.
 * @param {KeyboardEvent} event
 */
const shortcutKey = (event) => (/^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code);

/** @param {KeyboardEvent} event */
function belongsToBrowser(event) {
  if (event.isComposing || event.keyCode === IME_KEY || /^F\d+$/.test(event.key)) return true;
  if (event.shiftKey && event.code === 'Insert') return true;
  if (event.ctrlKey || event.metaKey) return event.altKey || !PAGE_SHORTCUTS.test(shortcutKey(event));
  return event.altKey && !textWanted && event.key !== 'Alt';
}

function resetField() {
  typing.value = lastValue = PADDING;
}

/**
 * Sends the change in the field as deletions and new text, so that composition and autocorrection need no special case.
 * @param {import('./sandtable.js').Module} module
 */
function forwardEdit(module) {
  const [before, after] = [[...lastValue], [...typing.value]];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  module.eraseText(before.length - same);
  // A phone's keyboard types what it pastes.
  const added = after.slice(same).join('');
  if (added.trim().includes('\n')) module.paste(added);
  else module.typeText(added);
  lastValue = typing.value;
  wake();
}

export function focusKeyboard() {
  (textWanted ? typing : canvas).focus({ preventScroll: true });
}

/**
 * Called by the module when a text field gains or loses the caret, and when the caret moves.
 * @param {boolean} wanted
 * @param {number} x
 * @param {number} y
 */
export function wantText(wanted, x, y) {
  typing.style.translate = `${x}px ${y}px`;
  if (wanted === textWanted) return;
  textWanted = wanted;
  resetField();
  if (!inEditor(document.activeElement)) focusKeyboard();
}

/**
 * Saving and opening work wherever the caret is.
 * @param {import('./sandtable.js').Module} module
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key was one of theirs
 */
function takeFileShortcut(module, event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return false;
  const action = { KeyS: module.saveScenario, KeyO: pickFile }[shortcutKey(event)];
  if (!action) return false;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) action();
  return true;
}

/** @param {import('./sandtable.js').Module} module */
export function connectKeyboard(module) {
  /**
   * @template {keyof WindowEventMap} Type
   * @param {Type} type
   * @param {(event: WindowEventMap[Type]) => void} listener
   */
  const beforeSdl = (type, listener) => window.addEventListener(type, listener, { capture: true });

  beforeSdl('keydown', (event) => {
    if (takeFileShortcut(module, event) || inEditor(event.target)) return;
    const character = [...event.key].length === 1 && !event.ctrlKey && !event.metaKey;
    if (belongsToBrowser(event) || (character && textWanted)) return event.stopPropagation();
    // A field that has just been clicked asks for text only in the next frame, and must not miss a quick typist's.
    if (character) module.typeText(event.key);
    if (event.ctrlKey || event.metaKey || event.key === 'Enter' || character) event.preventDefault();
  });
  beforeSdl('keypress', (event) => event.stopPropagation());
  // SDL still hears the editor's releases, or a key that was down when the caret went there would stay down.
  editorFrame.addEventListener('keydown', (event) => event.stopPropagation());
  beforeSdl('mousedown', (event) => {
    if (event.target !== canvas) return;
    event.preventDefault();
    focusKeyboard();
  });
  // iOS opens its keyboard only for a focus that is given inside the touch's own handler.
  beforeSdl('touchend', (event) => {
    if (event.target !== canvas || !(textWanted || inEditor(document.activeElement))) return;
    typing.blur();
    focusKeyboard();
  });

  typing.addEventListener('input', (event) => {
    forwardEdit(module);
    if (!(/** @type {InputEvent} */ (event).isComposing)) resetField();
  });
  typing.addEventListener('compositionend', () => {
    forwardEdit(module);
    resetField();
  });
  // Firefox and WebKit aim a paste at the selection, which stays in the editor after the keyboard has left it.
  beforeSdl('paste', (event) => {
    if (inEditor(document.activeElement)) return;
    event.preventDefault();
    event.stopPropagation();
    module.paste(event.clipboardData?.getData('text/plain') ?? '');
    wake();
  });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
}
