// The page's look, in the colours of web/ui/theme.hpp.
import { EditorView } from '@codemirror/view';

const BACKGROUND = '#0f1115';
const PANEL = '#171a20';
const RAISED = '#21252d';
const HOVER = '#2b303a';
const OUTLINE = '#3a414d';
const TEXT = '#eceef2';
const MUTED = '#a0a8b6';
const FAINT = '#737b89';
const ACCENT = '#f2c46d';
const DANGER = '#ff8f85';

const MONO = 'sandtable-mono, ui-monospace, monospace';
const SANS = 'sandtable-regular, system-ui, sans-serif';
// page.css sets these two by the device, and overlay.js sets --pane-width.
const FONT_SIZE = 'var(--typing-size)';
const CONTROL = 'var(--control-height)';

const text = {
  '&': { height: '100%', background: BACKGROUND, color: TEXT, fontSize: FONT_SIZE },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    fontFamily: MONO,
    lineHeight: '1.55',
    overscrollBehavior: 'contain',
    scrollbarWidth: 'thin',
    scrollbarColor: `${OUTLINE} transparent`,
  },
  '.cm-content': { padding: '8px 0 48px', caretColor: ACCENT },
  // A wrapped line hangs, so that it does not read as a new command.
  '.cm-line': { padding: '0 8px 0 calc(6px + 2ch)', textIndent: '-2ch' },
  '& ::selection': { background: `${ACCENT}47` },
  '.cm-gutters': { background: BACKGROUND, color: FAINT, border: 'none' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '3ch', padding: '0 4px 0 8px' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
  '&.cm-focused .cm-activeLine': { background: '#ffffff0a' },
  '&.cm-focused .cm-activeLineGutter': { color: TEXT },
};

// By the names in core/assist/editing.hpp.
const colours = {
  '.command': { color: ACCENT },
  '.keyword': { color: '#b49cff' },
  '.key': { color: '#8fb8f0' },
  '.number': { color: '#6fd39a' },
  '.parameter': { color: '#f0a3d0' },
  '.prose': { color: '#d9cdb4' },
  '.comment': { color: '#828b9b' },
  '.punctuation': { color: MUTED },
};

const marks = {
  '.warning': { '--tone': ACCENT, '--wash': `${ACCENT}17` },
  '.error': { '--tone': DANGER, '--wash': `${DANGER}17` },
  '.cm-content .cm-line.chosen': { background: `${ACCENT}1f` },
  '.cm-content .cm-line.faulty': { background: 'var(--wash)' },
  '.fault': { textDecoration: 'underline wavy var(--tone)', textDecorationSkipInk: 'none', textUnderlineOffset: '3px' },
  '.faulty::after': {
    content: 'attr(data-messages)',
    display: 'block',
    padding: '2px 0 5px',
    color: 'var(--tone)',
    font: `12px/1.45 ${SANS}`,
    textIndent: '0',
    whiteSpace: 'pre-line',
  },
  // A word that is being completed is no mistake yet.
  '.cm-content[aria-controls] .cm-activeLine::after': { display: 'none' },
};

const tooltips = {
  '.cm-tooltip': {
    background: RAISED,
    border: `1px solid ${OUTLINE}`,
    borderRadius: '6px',
    boxShadow: '0 4px 14px #0008',
    overflow: 'hidden',
  },
  '.help': {
    maxWidth: 'min(380px, calc(var(--pane-width) - 40px))',
    padding: '7px 10px',
    font: `12px/1.45 ${SANS}`,
    overflowWrap: 'anywhere',
  },
  '.help code': { display: 'block', marginBottom: '2px', color: ACCENT, fontFamily: MONO },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': {
    minWidth: '0',
    maxWidth: 'min(440px, calc(var(--pane-width) - 16px))',
    maxHeight: '15em',
    fontFamily: MONO,
    scrollbarWidth: 'thin',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '0 10px', lineHeight: `calc(${CONTROL} - 4px)` },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: `${ACCENT}29`, color: ACCENT },
  '.cm-completionDetail': { marginLeft: '12px', color: MUTED, font: `12px ${SANS}` },
};

const control = { boxSizing: 'border-box', height: CONTROL, margin: '0', borderRadius: '6px', color: TEXT };

const search = {
  '.cm-panels': { background: PANEL, color: MUTED, font: `13px ${SANS}` },
  '.cm-panels.cm-panels-top': { borderBottom: `1px solid ${HOVER}` },
  '.cm-panel.cm-search': { display: 'grid', gridTemplateColumns: '1fr auto auto auto', gap: '6px', padding: '8px' },
  '.cm-panel.cm-search :is(br, label, [name=select])': { display: 'none' },
  '.cm-panel.cm-search .cm-textfield': {
    ...control,
    gridColumn: '1',
    width: '100%',
    padding: '0 8px',
    background: BACKGROUND,
    border: `1px solid ${OUTLINE}`,
    outline: 'none',
    font: `${FONT_SIZE} ${MONO}`,
  },
  '.cm-panel.cm-search .cm-textfield:focus': { borderColor: ACCENT },
  '.cm-panel.cm-search button': { ...control, padding: '0 10px', background: RAISED, border: 'none', font: 'inherit' },
  '.cm-panel.cm-search button:hover': { background: HOVER, cursor: 'pointer' },
  '.cm-panel.cm-search [name=replaceAll]': { gridColumn: '3 / 5' },
  '.cm-panel.cm-search [name=close]': { position: 'static', gridArea: '1 / 4', width: CONTROL, fontSize: '18px' },
  '.cm-searchMatch': { background: `${ACCENT}33` },
  '.cm-searchMatch.cm-searchMatch-selected': { background: `${ACCENT}59`, outline: `1px solid ${ACCENT}` },
};

export const theme = EditorView.theme({ ...text, ...colours, ...marks, ...tooltips, ...search }, { dark: true });
