// On a phone no two controls overlap, none is under 40 px, and none is cut off, in every tab and dialog. The same
// tour finds what is left in English on a Russian page.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { ARMY, SKIRMISH, SQUADS } from './battles.js';
import { open } from './harness.js';

const FINGERTIP = 40;
const SLACK = 0.5;
const SCREENS = [
  { width: 320, height: 568, locale: 'ru-RU' },
  { width: 915, height: 360, locale: 'en-US' },
];

const edges = ([x, y, width, height]) => ({ left: x, top: y, right: x + width, bottom: y + height });
const common = (a, b) => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});
const hasArea = ({ left, top, right, bottom }) => right - left > SLACK && bottom - top > SLACK;
const inSight = (control) => common(edges(control.area), edges(control.clip));

// The probe also lists the controls that a panel has yet to be scrolled to.
function faultsOf(controls) {
  const faults = [];
  for (const [index, control] of controls.entries()) {
    const [, , width, height] = control.area;
    if (Math.min(width, height) < FINGERTIP - SLACK) faults.push(`${control.name} is ${width} × ${height}`);
    const shown = inSight(control);
    const cutAcross = shown.right - shown.left < width - 1;
    const cutShort = !control.scrolls && shown.bottom - shown.top < height - 1;
    const [, , , room] = control.clip;
    if (cutAcross || cutShort || room < FINGERTIP) faults.push(`${control.name} is cut off`);
    for (const other of controls.slice(0, index).filter(({ layer }) => layer === control.layer)) {
      const together = other.panel === control.panel;
      if (hasArea(together ? common(edges(control.area), edges(other.area)) : common(shown, inSight(other)))) {
        faults.push(`${control.name} overlaps ${other.name}`);
      }
    }
  }
  return faults;
}

// Commands are in capitals, and the names of the language in small letters.
const NOT_TRANSLATED = /^(Sandtable|English|Ctrl|Shift|Enter|Esc|Tab|Home|End|Del|Night watch|Ford|Clubs)\b/;
const isEnglish = (text) => /^[A-Z][a-z]/.test(text) && !NOT_TRANSLATED.test(text);

test('the check finds a small, an overlapping and a cut control', () => {
  const control = (name, area) => ({ name, area, clip: [0, 0, 100, 100], panel: 1, layer: 1, scrolls: false });
  assert.deepEqual(
    faultsOf([control('a', [0, 0, 40, 39]), control('b', [30, 0, 40, 40]), control('c', [0, 70, 40, 40])]),
    ['a is 40 × 39', 'b overlaps a', 'c is cut off'],
  );
});

class Tour {
  faults = new Set();

  constructor(app, inRussian) {
    this.app = app;
    this.inRussian = inRussian;
  }

  async check() {
    // A panel that has just grown, as when its odds arrive, learns a frame later that it scrolls.
    if (faultsOf((await this.app.seen()).controls).length > 0) await this.app.hover({ x: 1, y: 1 });
    const { controls, texts } = await this.app.seen();
    assert.ok(controls.length > 5);
    for (const fault of faultsOf(controls)) this.faults.add(fault);
    for (const text of this.inRussian ? texts.filter(isEnglish) : []) this.faults.add(`“${text}” is in English`);
  }

  async names(start) {
    return Object.keys((await this.app.seen()).widgets).filter((name) => name.startsWith(start));
  }

  /** Scrolls to each control in turn, taps it and checks what comes of it. */
  async tap(...places) {
    for (const place of places) {
      if (!`${place}`.startsWith('toast.')) await this.dismissToasts();
      if (typeof place === 'string') await this.reveal(place);
      await this.app.click(place);
      await this.check();
    }
  }

  async dismissToasts() {
    for (let close; (close = (await this.app.seen()).widgets['toast.0.close']);) {
      const [x, y, width, height] = close;
      await this.app.click({ x: x + width / 2, y: y + height / 2 });
    }
  }

  reveal(name) {
    return this.app.until(
      async () => {
        const { widgets, controls } = await this.app.seen();
        const hidden = name in widgets ? undefined : controls.find((control) => control.name === name);
        if (!hidden) return name in widgets;
        const [x, y, width, height] = hidden.clip;
        await this.app.hover({ x: x + width / 2, y: y + height / 2 });
        await this.app.page.mouse.wheel(0, Math.sign(hidden.area[1] - y) * 100);
        await this.app.settle();
        return false;
      },
      async () => `${name} among ${await this.names('')}`,
    );
  }

  async everyPane() {
    await this.tap(...(await this.names('pane.')));
  }

  async load(scenario) {
    await this.app.api('load', scenario);
    await this.check();
  }
}

async function play(tour) {
  await tour.tap('top.menu', 'top.menu.examples', 'gallery.page.saved', 'gallery.close');
  await tour.tap('top.menu', 'top.menu.campaign', 'campaign.close');
  await tour.tap('top.menu', 'top.menu.quick', 'quick.pick', 'quick.close');
  await tour.tap('top.menu', 'top.menu.keys', 'keys.close');
  await tour.tap([3, 3], [4, 3], 'order.confirm');
  await tour.app.press('+');
  await tour.tap('board.fit', [2, 5], 'order.use.fireball');
  await tour.tap('time.hint', 'order.cancel', 'pane.console', 'log.0', 'blow.close');
  await tour.tap('pane.roster', 'roster.control.blue', 'roster.control.blue.greedy', 'sheet.fold', 'sheet.fold');
  await tour.tap('time.speed', 'time.speed.2', 'time.end', 'end.share', 'toast.0.close');
  await tour.load(SQUADS);
  await tour.tap('board.unit.1');
  await tour.load(SKIRMISH);
  await tour.tap('board.unit.1', 'time.step', 'pane.console', 'console.input');
  await tour.app.type('help\n');
  await tour.tap('help.close');
}

async function edit(tour) {
  await tour.tap('tab.edit', 'edit.new', 'edit.new_battle.close');
  for (const scenario of [SQUADS, SKIRMISH, ARMY]) {
    await tour.load(scenario);
    await tour.tap('tab.edit', (await tour.names('pane.'))[0], 'edit.tool.select', 'board.unit.1');
    await tour.everyPane();
  }
  await tour.tap('pane.palette', 'edit.layer.ground', 'edit.terrain.flag', [0, 0], 'edit.layer.goals', 'edit.goal.add');
}

async function laboratory(tour) {
  await tour.load(SQUADS);
  await tour.tap('tab.laboratory');
  for (const pane of await tour.names('pane.')) {
    await tour.tap(pane);
    if (await tour.app.has('laboratory.icon')) await tour.tap('laboratory.icon', 'laboratory.icons.close');
  }
}

async function experiments(tour) {
  await tour.load(ARMY);
  await tour.tap('tab.experiments');
  await tour.app.api('exec', 'SET 3 hp=10'); // so that there is an earlier version to compare with
  const [form] = await tour.names('pane.');
  for (const kind of await tour.names('experiment.kind.')) {
    await tour.tap(form, kind, 'experiment.run');
    await tour.app.until(async () => (await tour.names('result.')).length > 0);
    await tour.everyPane();
    await tour.tap(form);
    if (await tour.app.has('experiment.stop')) await tour.tap('experiment.stop');
  }
}

for (const { locale, ...viewport } of SCREENS) {
  for (const visits of [
    [play, edit],
    [laboratory, experiments],
  ]) {
    const tabs = visits.map((visit) => visit.name).join(' and ');
    test(`${tabs} at ${viewport.width} × ${viewport.height}: a finger can hit every control`, async (t) => {
      const tour = new Tour(await open(t, { phone: true, viewport, locale, scenario: ARMY }), locale === 'ru-RU');
      assert.ok(await tour.app.has('sheet.fold'), 'it has the layout of a phone');
      for (const visit of visits) await visit(tour);
      assert.equal([...tour.faults].slice(0, 30).join('; '), '');
    });
  }
}
