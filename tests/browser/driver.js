// Drives the page as a person does, with real mouse, key and touch events. The probe only says where things are.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';

const PATIENCE = 30_000;

export class Driver {
  /** Console errors and uncaught exceptions. A test that expects one takes it out. */
  errors = [];

  constructor(page, byTouch) {
    this.page = page;
    this.byTouch = byTouch;
    page.setDefaultTimeout(PATIENCE);
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    page.on('pageerror', (error) => this.errors.push(error.stack ?? String(error)));
  }

  async goto(url) {
    await this.page.goto(url);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.evaluate(() => window.sandtable.ready);
    await this.settle();
  }

  /** Waits until the input so far has been taken and its result drawn. */
  settle() {
    return this.page.evaluate(async () => {
      const probe = window.sandtableProbe;
      for (let quiet = 0; quiet < 3; quiet = probe.seen().inputPending ? 0 : quiet + 1) {
        await new Promise(requestAnimationFrame);
      }
    });
  }

  /** Waits until the page has stopped drawing. */
  idle() {
    return this.page.waitForFunction(() => !window.sandtableProbe.isDrawing());
  }

  /** Calls `window.sandtable[name]`. */
  async api(name, ...args) {
    const result = await this.page.evaluate((call) => window.sandtable[call.name](...call.args), { name, args });
    if (args.length > 0) await this.settle();
    return result;
  }

  async unit(id) {
    return (await this.api('state')).units.find((unit) => unit.id === id);
  }

  /** `{widgets, texts}` of the last frame. */
  seen() {
    return this.page.evaluate(() => window.sandtableProbe.seen());
  }

  async has(name) {
    return name in (await this.seen()).widgets;
  }

  /** Every text in the last frame, one a line. */
  async text() {
    return (await this.seen()).texts.join('\n');
  }

  /** Polls until `check` gives something true, and returns it. */
  async until(check, describe = () => String(check)) {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await this.page.waitForTimeout(30)) {
      const result = await check();
      if (result) return result;
    }
    return assert.fail(`waited in vain for ${await describe()}`);
  }

  /** Waits for a text, given as a part of it or as a regular expression. */
  sees(wanted) {
    const matches = (text) => (typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text));
    return this.until(
      async () => matches(await this.text()),
      async () => `${wanted} in:\n${await this.text()}`,
    );
  }

  async rect(name) {
    const [x, y, width, height] = await this.until(
      async () => (await this.seen()).widgets[name],
      async () => `${name} among ${Object.keys((await this.seen()).widgets).join(' ')}`,
    );
    return { x, y, width, height };
  }

  /** A place is a widget's name, a cell as `[x, y]`, or a point as `{x, y}`. */
  async point(place) {
    if (place.x !== undefined) return place;
    const isCell = Array.isArray(place);
    const { x, y, width, height } = await this.rect(isCell ? 'board.origin' : place);
    const [column, row] = isCell ? place : [0, 0];
    return { x: x + (column + 0.5) * width, y: y + (row + 0.5) * height };
  }

  async hover(place) {
    const { x, y } = await this.point(place);
    await this.page.mouse.move(x, y);
    await this.settle();
  }

  /** A tap, on a phone. */
  async click(place, options) {
    const { x, y } = await this.point(place);
    await (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y, options));
    await this.settle();
  }

  async drag(from, to) {
    if (this.byTouch) return this.swipe([from, to]);
    const end = await this.point(to);
    await this.hover(from);
    await this.page.mouse.down();
    await this.settle();
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.settle();
    await this.page.mouse.up();
    await this.settle();
  }

  /** Moves one finger or several at once, each given as `[from, to]`. */
  async swipe(...fingers) {
    const paths = await Promise.all(fingers.map((path) => Promise.all(path.map((place) => this.point(place)))));
    const session = await this.page.context().newCDPSession(this.page);
    const at = (share) =>
      paths.map(([a, b], id) => ({ id, x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }));
    for (const [type, touchPoints] of [
      ['touchStart', at(0)],
      ['touchMove', at(0.2)],
      ['touchMove', at(1)],
      ['touchEnd', []],
    ]) {
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await this.settle();
    }
  }

  /** Turns the wheel over `panel` until the widget `name` is in sight. */
  async scrollTo(panel, name) {
    await this.hover(panel);
    await this.until(async () => {
      if (await this.has(name)) return true;
      await this.page.mouse.wheel(0, 200);
      await this.settle();
    });
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async type(text) {
    await this.page.keyboard.type(text);
    await this.settle();
  }

  /** Replaces a field's text and presses Enter. */
  async fill(name, text) {
    await this.click(name);
    await this.press('Control+a');
    await this.type(text);
    await this.press('Enter');
  }

  /** Types a line in the console, and leaves it. */
  async command(line) {
    await this.click('console.input');
    await this.type(line);
    await this.press('Enter', 'Escape');
  }

  async paste(text) {
    await this.page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await this.press('Control+v');
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Clicks something that downloads a file, and returns `{name, bytes}`. */
  async download(place) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.click(place)]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }
}
