// The page's store of saved battles, with a stand-in for the browser's storage.
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';

import { exportBattles, importBattles } from '../../shell/page/store/backup.js';
import { listBattles, readVersions, Slot } from '../../shell/page/store/battles.js';
import { deleteBattle, deleteVersions } from '../../shell/page/store/deleting.js';
import { notedBattle, noteSaved, noteUnsaved } from '../../shell/page/store/tab.js';
import { changedLines, continues, wholeVersions } from '../../shell/page/store/versions.js';
import { randomSource, textsIn, unreached } from '../browser/saved.js';

function fakeStorage(quota = Infinity) {
  const sizeOf = (entries) => Object.entries(entries).reduce((sum, [key, raw]) => sum + key.length + raw.length, 0);
  return Object.create({
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, raw) {
      if (sizeOf({ ...this, [key]: raw }) > quota) throw new DOMException('full', 'QuotaExceededError');
      this[key] = raw;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

const use = (name, value) => Object.defineProperty(globalThis, name, { value, configurable: true });
const contents = (text, more) => ({ title: '', text, draft: '', design: '', ...more });
const versionsOf = (slot) => Array.from(wholeVersions(readVersions(slot.id)), ({ text }) => text);

beforeEach(() => use('localStorage', fakeStorage()));

/** A tab of the page, as far as the store can tell. */
class Tab {
  session = fakeStorage();
  slot = new Slot();
  now = contents('');
  undone = [];
  refused = false;

  open(slot, now = slot.held) {
    Object.assign(this, { slot, undone: [] });
    return this.change(now, true);
  }

  change(now, milestone) {
    use('sessionStorage', this.session);
    this.undone.push(this.now);
    this.now = now;
    this.refused = this.slot.save(now, milestone) === 'full';
    if (this.refused) noteUnsaved(now, 0);
    else noteSaved(this.slot.id);
  }

  reload() {
    use('sessionStorage', this.session);
    const noted = notedBattle();
    assert.equal(noted.id, this.refused ? '' : this.slot.id);
    if (this.refused) assert.equal(noted.contents.text, this.now.text);
    this.open(new Slot(noted.id), noted.contents);
  }
}

function deedsOf({ below, pick }, tabs) {
  const line = () => `SPAWN ${pick(['soldier', 'демон', '🐉', '🐲'])} ${below(1000)}\n`;
  const scenario = () => Array.from({ length: 1 + below(4) }, line).join('');
  const edited = (text) => {
    const lines = text.split(/(?<=\n)/);
    return lines.toSpliced(below(lines.length), below(3), ...(below(2) ? [line()] : [])).join('') || line();
  };
  const waited = (text) => text.replace(/(?:WAIT (\d+)\n)?$/, (_, ticks = 0) => `WAIT ${Number(ticks) + 1}\n`);
  const anySaved = () => new Slot(pick(listBattles().battles)?.id);
  const open = (tab, slot = anySaved()) => tab.open(slot, slot.held ?? contents(scenario()));
  const set = (tab, fields) => tab.change({ ...tab.now, ...fields });
  return {
    open,
    paste: (tab) => open(tab, new Slot()),
    pasteOver: (tab) => set(tab, { text: scenario(), title: pick(['', 'Ford']) }),
    edit: (tab) => set(tab, { text: edited(tab.now.text) }),
    play: (tab) => set(tab, { text: `${tab.now.text}MOVE ${below(9)}\n` }),
    wait: (tab) => set(tab, { text: waited(tab.now.text) }),
    undo: (tab) => tab.undone.length > 1 && set(tab, pick(tab.undone.slice(1))),
    type: (tab) => set(tab, { draft: `${edited(tab.now.draft || tab.now.text)}SPA` }),
    revert: (tab) => set(tab, { draft: '' }),
    link: (tab, slot = anySaved()) => tab.open(slot, contents(edited(slot.held?.text ?? ''))),
    restore: (tab, slot = anySaved()) => tab.open(slot, contents(pick(versionsOf(slot)) ?? line())),
    secondTab: (tab) => open((tabs[below(tabs.length + 1) % 3] = new Tab()), new Slot(tab.slot.id)),
    reload: (tab) => tab.reload(),
  };
}

for (const [name, quota] of [
  ['with room to spare', Infinity],
  ['as storage fills up', 4000],
]) {
  test(`every text that was saved can still be reached after random work, ${name}`, (t) => {
    // Battles are picked from a list by date, so the clock is part of the seed.
    t.mock.timers.enable({ apis: ['Date'] });
    let refusals = 0;
    for (let seed = 1; seed <= 60; seed++) {
      use('localStorage', fakeStorage(quota));
      const random = randomSource(seed);
      const tabs = [new Tab()];
      const deeds = deedsOf(random, tabs);
      const made = new Set();
      deeds.paste(tabs[0]);
      for (let step = 0; step < 80; step++) {
        for (const tab of tabs.filter(({ refused }) => !refused)) made.add(tab.now.text).add(tab.now.draft);
        const deed = random.pick(Object.keys(deeds));
        const before = { ...localStorage };
        const tab = random.pick(tabs);
        t.mock.timers.tick(1);
        deeds[deed](tab);
        if (tab.refused && deed !== 'secondTab') {
          assert.deepEqual({ ...localStorage }, before, 'a refused write changes nothing');
          refusals++;
        }
      }
      assert.deepEqual(unreached(made, textsIn(localStorage)), [], `seed ${seed}`);

      const file = exportBattles(null);
      assert.equal(importBattles(file).added, 0);
      use('localStorage', fakeStorage());
      importBattles(file);
      assert.deepEqual(unreached(made, textsIn(localStorage)), [], `seed ${seed}, after export and import`);
    }
    assert.equal(refusals > 0, quota < Infinity);
  });
}

test('only more lines and a longer last wait are a plain continuation', () => {
  assert.ok(continues('A\nWAIT 9\n', 'A\nWAIT 10\nMOVE\n'));
  assert.ok(continues('A\n', 'A\nB\n'));
  for (const later of ['A\nWAIT 8\n', 'B\nWAIT 10\n', 'A\n', 'A\nB\nWAIT 9\n'])
    assert.ok(!continues('A\nWAIT 9\n', later));
});

test('playing on keeps no versions, and an edit of a long text costs a few characters', () => {
  const slot = new Slot();
  const long = `${'SPAWN soldier\n'.repeat(1000)}`;
  for (let ticks = 1; ticks < 12; ticks++) slot.save(contents(`SEED 0\n${long}WAIT ${ticks}\n`));
  assert.deepEqual(versionsOf(slot), []);
  for (let seed = 1; seed <= 100; seed++) slot.save(contents(`SEED ${seed}\n${long}WAIT 11\n`));
  assert.equal(versionsOf(slot).length, 100);
  assert.ok(localStorage[`sandtable.versions.${slot.id}`].length < long.length + 100 * 70);
});

test('a record that another tab has changed, or whose versions cannot be read, is left as it is', () => {
  for (const interfere of [
    (id) => new Slot(id).save(contents('A\n', { design: 'theirs' })),
    (id) => localStorage.setItem(`sandtable.versions.${id}`, '{"version":2}'),
    (id) =>
      localStorage.setItem(
        `sandtable.versions.${id}`,
        '{"version":1,"versions":[{"savedAt":1,"head":9,"tail":9,"text":""}]}',
      ),
  ]) {
    const slot = new Slot();
    slot.save(contents('A\n'));
    interfere(slot.id);
    const before = { ...localStorage };
    assert.equal(slot.save(contents('B\n')), 'copied');
    assert.deepEqual({ ...localStorage, ...before }, { ...localStorage });
  }
});

test('a deleted battle comes back with its versions and its date', () => {
  const slot = new Slot();
  for (const text of ['A\n', 'B\n']) slot.save(contents(text));
  const before = { ...localStorage };
  const undo = deleteBattle(slot.id);
  assert.deepEqual({ ...localStorage }, {});
  undo();
  assert.deepEqual({ ...localStorage }, before);
});

test('deleted versions come back behind those kept since, and what has no room to comes back as a file', () => {
  const slot = new Slot();
  for (const text of ['A\n1\n', 'A\n2\n', 'A\n3\n']) slot.save(contents(text));
  const undoVersions = deleteVersions(slot.id);
  slot.save(contents('A\n4\n'));
  assert.equal(undoVersions(), '');
  assert.deepEqual(versionsOf(slot), ['A\n3\n', 'A\n2\n', 'A\n1\n']);

  const before = { ...localStorage };
  const undo = deleteBattle(slot.id);
  use('localStorage', fakeStorage(10));
  const file = undo();
  use('localStorage', fakeStorage());
  importBattles(file);
  assert.deepEqual({ ...localStorage }, before);
});

test('another battle in the place of this one gets a record of its own, and Undo goes back to the first', () => {
  const [ford, raid] = [contents('A\nB\nC\n', { title: 'Ford' }), contents('A\nX\nY\n', { title: 'Raid' })];
  const slot = new Slot();
  const ids = [ford, raid, ford, { ...ford, text: 'A\nB\nD\n', title: 'Renamed' }].map(
    (each) => slot.save(each) || slot.id,
  );
  assert.deepEqual(ids, [ids[0], ids[1], ids[0], ids[0]]);
  assert.deepEqual(
    listBattles()
      .battles.map(({ title }) => title)
      .sort(),
    ['Raid', 'Renamed'],
  );
});

test('a draft is kept though its words happen to stand within the next text', () => {
  const slot = new Slot();
  slot.save(contents('A\nB\nC\n', { draft: 'B\nC' }));
  slot.save(contents('A\nB\nC\n'));
  assert.deepEqual(versionsOf(slot), ['B\nC']);
});

test('a battle that was pasted over another does not stay behind as its draft', () => {
  const slot = new Slot();
  slot.save(contents('A\n', { title: 'Ford', draft: 'X\n' }));
  slot.save(contents('VERSION 2\nX\n', { title: 'Raid' }));
  assert.deepEqual(textsIn(localStorage).sort(), ['A\n', 'VERSION 2\nX\n']);
});

test('an import adds what is new, beside a battle that has gone another way, and refuses other files', () => {
  const [parted, outgrown] = [new Slot(), new Slot()];
  parted.save(contents('A\n'));
  outgrown.save(contents('X\n'));
  localStorage.setItem('sandtable.battle.damaged', '{"vers');
  const home = { ...localStorage };
  new Slot(parted.id).save(contents('A\nthere\n'));
  const file = exportBattles(contents('unsaved\n'));

  use('localStorage', Object.assign(fakeStorage(), home));
  parted.save(contents('A\nhere\n'));
  outgrown.save(contents('Y\n'));
  assert.deepEqual(importBattles(file), { added: 2, known: 2, refused: 0, wins: 0, winsRefused: 0 });
  assert.deepEqual(importBattles(file), { added: 0, known: 4, refused: 0, wins: 0, winsRefused: 0 });
  const texts = listBattles().battles.map(({ text }) => text);
  assert.deepEqual(texts.sort(), ['A\nhere\n', 'A\nthere\n', 'Y\n', 'unsaved\n']);

  use('localStorage', fakeStorage(10));
  assert.deepEqual(importBattles(file), { added: 0, known: 0, refused: 4, wins: 0, winsRefused: 0 });
  const others = [
    '',
    '{}',
    file.slice(0, -9),
    file.replace('"version":1', '"version":2'),
    file.replace('[{', '[null,{'),
  ];
  for (const other of others) assert.equal(importBattles(other), null);
});

test('an import tells of wins that it cannot keep, and leaves a record that it cannot read', () => {
  const fileOf = (missions) => JSON.stringify({ version: 1, sandtable: 'battles', battles: [], missions });
  const later = '{"version":2,"value":"9"}';
  localStorage.setItem('sandtable.setting.mission.moon', later);
  assert.partialDeepStrictEqual(importBattles(fileOf({ moon: 3, unknown: 2 })), { wins: 1, winsRefused: 1 });
  assert.equal(localStorage.getItem('sandtable.setting.mission.moon'), later);
  for (const odd of [null, 7, 'text', [3], { beacon: 1.5 }]) assert.equal(importBattles(fileOf(odd)).wins, 0);
  assert.deepEqual(JSON.parse(exportBattles(null)).missions, { unknown: 2 });

  use('localStorage', fakeStorage(10));
  assert.partialDeepStrictEqual(importBattles(fileOf({ moon: 3 })), { wins: 0, winsRefused: 1 });
});

test('the lines in which two versions differ are whole', () => {
  assert.deepEqual(changedLines('A\nhp=5 x\nC\n', 'A\nhp=7 x\nC\n'), { lost: ['hp=5 x'], gained: ['hp=7 x'] });
  assert.deepEqual(changedLines('A\nC\n', 'A\nB\nC\n'), { lost: [], gained: ['B'] });
  assert.deepEqual(changedLines('A\nB\nC\n', 'A\n'), { lost: ['B', 'C'], gained: [] });
});
