/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const stage = element('stage');
export const canvas = /** @type {HTMLCanvasElement} */ (element('canvas'));
export const typing = /** @type {HTMLTextAreaElement} */ (element('typing'));
export const editorFrame = element('editor');
export const curtain = element('curtain');
export const progress = /** @type {HTMLProgressElement} */ (element('progress'));
export const notice = element('notice');
export const announcements = element('announcements');
