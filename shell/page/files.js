// Files and the clipboard: what comes into the page and goes out of it.
import { canvas } from './elements.js';
import { wake } from './loop.js';

const picker = Object.assign(document.createElement('input'), { type: 'file', accept: '.txt,.log,.json,text/plain' });

/**
 * @param {string} name
 * @param {Blob} blob
 */
function saveBlob(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function download(name, type, text) {
  // Without a byte order mark, Excel reads a table in the system's code page.
  saveBlob(name, new Blob(type === 'text/csv' ? ['\ufeff', text] : [text], { type }));
}

/**
 * Saves a part of the frame that has just been drawn; once the browser has shown it, it can no longer be read.
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 */
export function downloadPicture(name, x, y, width, height) {
  const scale = canvas.width / canvas.clientWidth;
  const picture = Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale });
  picture.getContext('2d')?.drawImage(canvas, -Math.round(x * scale), -Math.round(y * scale));
  picture.toBlob((blob) => blob && saveBlob(name, blob));
}

export function pickFile() {
  picker.click();
}

/**
 * The old way to copy, for plain HTTP and for frames that are denied the clipboard.
 * @param {string} text
 */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return copied;
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether the browser allowed it
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}

/** @param {import('./sandtable.js').Module} module */
export function connectFiles(module) {
  /** @param {File | undefined} file */
  const open = async (file) => {
    if (!file) return;
    const bytes = file.size <= module.largestFile() ? await file.arrayBuffer().catch(() => null) : null;
    if (bytes) module.openFile(new Uint8Array(bytes));
    else module.refuseFile(file.name, file.size);
    wake();
  };
  picker.addEventListener('change', () => {
    void open(picker.files?.[0]);
    picker.value = '';
  });
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  });
}
