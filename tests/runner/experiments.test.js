import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, test } from 'node:test';

import { native, scratchFile, wasm } from './runner.js';

const SCENARIO = `RULESET army
RULE damage_spread 30
LET n 3
CREATE_MAP 8 8
SCATTER soldier $n 0 0 1 7 team=red
SCATTER rogue 2 6 0 7 7 team=blue
SPAWN wizard 99 5 5 team=blue
`;
const melee = scratchFile('melee.txt', SCENARIO);
const clubmen = scratchFile(
  'clubmen.txt',
  'RULESET squads\nCREATE_MAP 8 8\nSPAWN clubman 1 3 3 team=red count=$n\nSPAWN clubman 2 3 3 team=blue count=10\n',
);

const GREEDY = ['--controller', 'greedy'];
const AS_RUN = ['--fixed-order', ...GREEDY];

const EXPERIMENTS = [
  ['sweep', melee, '--vary', 'n=2..4', '--vary', 'counterattack=0,50', '--seeds', '15', ...GREEDY],
  ['solve', melee, '--vary', 'n=1..6', ...GREEDY],
  ['matrix', melee, '--types', 'vampire,priest,archer', '--seeds', '2'],
  ['price', melee, '--types', 'rogue,priest', '--units', '1', '--seeds', '9', ...GREEDY],
  ['compare', melee, '--set', 'n=2', '--seeds', '30', ...GREEDY],
  ['draft', melee, '--team', 'red', '--budget', '300', '--types', 'rogue,archer', '--seeds', '5', ...GREEDY],
];
const [SWEEP] = EXPERIMENTS;

// None of these files has a comma inside a field.
function rowsOf(csv) {
  const [columns, ...lines] = csv
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  return lines.map((fields) => Object.fromEntries(columns.map((column, i) => [column, fields[i]])));
}

function shardsOf(args, count, name = args[0]) {
  return Array.from({ length: count }, (_, i) =>
    scratchFile(`${name}-${i + 1}-of-${count}.json`, native.output([...args, '--shard', `${i + 1}/${count}`])),
  );
}

describe('results', () => {
  test('a sweep has a row for each value, and agrees with run', () => {
    const rows = rowsOf(
      native.output(['sweep', melee, '--vary', 'n=2..4', '--seeds', '6', '--format', 'csv', ...AS_RUN]),
    );
    assert.deepEqual(
      rows.map((row) => `${row.n}:${row.runs}`),
      ['2:6', '3:6', '4:6'],
    );
    const winners = [0, 1, 2, 3, 4, 5].map(
      (seed) => native.state(SCENARIO, '--set', 'n=3', '--seed', `${seed}`).winner,
    );
    for (const team of ['red', 'blue']) {
      assert.equal(Number(rows[1][`wins_${team}`]), winners.filter((winner) => winner === team).length);
    }
  });

  test("a row's link replays a battle of that row, overrides and all", () => {
    const args = ['sweep', melee, '--vary', 'n=1,9', '--seeds', '4', '--seed', '70', '--rule', 'steps=8', ...GREEDY];
    const { rows } = JSON.parse(native.output([...args, '--format', 'json', '--base', 'http://localhost/']));
    const winners = rows.map(({ link }) => JSON.parse(native.output(['run', link, '--format', 'json'])).winner);
    assert.deepEqual(winners, ['blue', 'red']);
    const text = native.output(['show', rows[1].link]);
    for (const line of ['LET n 9', 'SEED 70', 'RULE steps 8']) assert.ok(text.split('\n').includes(line), text);
    assert.ok(native.output([...args, '--links', '--base', 'http://localhost/']).includes(rows[1].link));
  });

  test('an exact scenario is labelled so, with the first-move advantage and how to add randomness', () => {
    const table = native.output(['sweep', clubmen, '--vary', 'n=10']);
    assert.match(table, /10 +exact +50% +50% +\+100/);
    assert.match(table, /RULE damage_spread/);
  });

  test('solve answers in words and in JSON', () => {
    const args = ['solve', clubmen, '--vary', 'n=1..1000', '--team', 'red', ...AS_RUN];
    const { value } = JSON.parse(native.output([...args, '--format', 'json'])).solution;
    assert.match(native.output(args), new RegExp(`Red wins at least 50% from n = ${value}\\.`));
    const winner = (n) => JSON.parse(native.output(['run', clubmen, '--set', `n=${n}`, '--format', 'json'])).winner;
    assert.deepEqual([winner(value - 1), winner(value)], ['blue', 'red']);
  });

  test('a matrix needs no scenario, and states its terms', () => {
    const table = native.output([
      'matrix',
      '--ruleset',
      'squads',
      '--cost',
      '3000',
      '--board',
      '12',
      '--distance',
      '5',
      ...GREEDY,
    ]);
    assert.match(table, /^clubman × 1000 /m);
    assert.match(
      table,
      /cost of 3000 a side, on a board of 12×12 at a distance of 5, with both sides played by greedy/,
    );
  });

  test('compare takes two files, or one with --set or --rule, and bare definitions as a matrix', () => {
    const moved = (...args) => rowsOf(native.output(['compare', ...args, '--format', 'csv', ...GREEDY]));
    const fewer = scratchFile('fewer.txt', SCENARIO.replace('LET n 3', 'LET n 1'));
    const figures = (rows) => rows.map((row) => `${row.measure} ${row.before} ${row.after}`);
    assert.deepEqual(figures(moved(melee, fewer, '--seeds=40')), figures(moved(melee, '--set=n=1', '--seeds=40')));
    assert.match(moved(melee, fewer, '--seeds=40')[0].measure, /^wins_/);
    assert.deepEqual(moved(melee, melee, '--seeds=40'), []);
    assert.ok(moved(scratchFile('bare.txt', 'RULESET army\n'), '--rule=counterattack=0')[0].opponent);
    assert.match(native.refusal(['compare', melee]), /needs a second scenario/);
    assert.match(native.refusal(['compare', scratchFile('old.txt', 'SPAWM\n'), melee]), /old\.txt:1/);
    assert.match(native.refusal(['draft', melee]), /--team and --budget/);
  });

  test('bad input is refused with its cause', () => {
    assert.match(
      native.refusal(['sweep', melee, '--vary', 'n=1..1000', '--seeds', '1000000000', '--fixed-order']),
      /1000000000000 battles/,
    );
    assert.match(native.refusal(['sweep', melee, '--vary', 'n=1,40,2']), /melee\.txt:5:\d+: error: with n=40/);
    assert.match(native.refusal(['sweep', clubmen]), /clubmen\.txt:3:\d+: error: .*\$n/);
    assert.match(native.refusal(['sweep', melee, '--shard', '0/2']), /i from 1 to n/);
    assert.match(native.refusal(['sweep', melee, '--format', 'cvs']), /csv/);
  });
});

describe('the fair question', () => {
  const fault = (name) => `tests/cases/faults/${name}.txt`;
  const json = (...args) => JSON.parse(native.output([...args, '--format', 'json']));

  test('mirrored archers win half each, and moving first is shown to be what decides', () => {
    const [row] = json('sweep', fault('second-team-wins')).rows;
    assert.ok(Math.abs(row.rate_blue - 0.5) < 0.03 && Math.abs(row.rate_red - 0.5) < 0.03, JSON.stringify(row));
    assert.ok(row.first_move_high < -0.5);
    assert.match(native.output(['sweep', fault('second-team-wins'), '--seeds', '5']), /first move/);
    const fixed = native.output(['sweep', fault('second-team-wins'), '--seeds', '5', '--fixed-order']);
    assert.match(fixed, /Only one move order is played/);
    assert.doesNotMatch(fixed, /first move/);
  });

  test('no side of the board is better', () => {
    const [{ rate_north: north }] = json('sweep', fault('north-wins'), '--seeds', '100').rows;
    const [{ rate_west: west }] = json('sweep', fault('west-wins'), '--seeds', '4000', ...GREEDY).rows;
    assert.ok(Math.abs(north - 0.5) <= 0.03 && Math.abs(west - 0.5) <= 0.03, `north ${north}, west ${west}`);
  });

  test('a spread does not take away the smallest blows', () => {
    const [row] = json('sweep', fault('spread-lowers-the-mean'), '--seeds', '2000').rows;
    assert.ok(row.rate_light > 0.99, JSON.stringify(row));
  });

  test('a rate with a few losses in it is not printed as certain', () => {
    const args = ['sweep', fault('rounds-to-certain'), '--seeds', '100000', '--fixed-order'];
    assert.match(native.output(args), />99\.9% \(99\.9\d–99\.9\d\) +<0\.1% +\(0\.0\d–0\.0\d\)/);
    const [row] = json(...args).rows;
    assert.ok(row.wins_red > 0 && row.rate_red > 0 && row.rate_blue < 1 && row.high_blue < 1);
  });

  test('warnings of the battles are told, and --strict makes them errors as it does in run', () => {
    const file = fault('hides-warnings');
    const matrix = ['matrix', file, '--types', 'hedgehog', ...GREEDY];
    for (const args of [
      ['run', file],
      ['sweep', file],
      ['solve', file, '--vary', '1.strength=1,2', ...GREEDY],
      matrix,
    ]) {
      const lenient = native.call(args);
      assert.equal(lenient.status, 0);
      assert.match(lenient.stderr, /warning: .*triggers went 32 deep/);
      const strict = native.call([...args, '--strict']);
      assert.equal(strict.status, 2);
      assert.match(strict.stderr, /error: .*triggers went 32 deep/);
    }
    assert.match(json(...matrix).warnings[0].message, /^with hedgehog against hedgehog: triggers went/);
    const shards = shardsOf(matrix, 2, 'warned');
    assert.match(native.call(['merge', ...shards]).stderr, /hides-warnings\.txt: warning: .*triggers went/);
    assert.equal(native.call(['merge', ...shards, '--strict']).status, 2);
  });

  test('a --vary that would change no unit is refused', () => {
    const refusal = (name) => native.refusal(['solve', fault('varies-nothing'), '--vary', `${name}=1..1000`]);
    assert.match(refusal('vampire.hp'), /SPAWN line of unit 1 sets its hp\. Vary 1\.hp/);
    assert.match(refusal('wizard.hp'), /no unit of this battle is or has wizard/);
    assert.match(refusal('soldier.cost'), /a cost has no part in a battle/);
  });

  test('the matrix names its controller, and marks what depends on skill', () => {
    // Format 1 fixes how greedy and the tactician play.
    const duel = ['matrix', scratchFile('old.txt', 'VERSION 1\nRULESET army\n'), '--types', 'archer,warrior'];
    assert.equal(json(...duel).experiment.controller, 'strategist');
    const args = [...duel, '--controller', 'tactician'];
    const { rows } = json(...args);
    const cell = (table) => table.find((row) => row.type === 'archer' && row.opponent === 'warrior');
    assert.equal(cell(rows).greedy_rate, cell(json(...duel, ...GREEDY).rows).rate);
    assert.notEqual(cell(rows).greedy_rate, cell(rows).rate);
    assert.equal(cell(rows).depends_on_skill, true);
    assert.match(native.output(args), /^archer .*\d\*[^]*played by tactician[^]*depends? on skill/m);
  });
});

describe('the same results', () => {
  for (const args of EXPERIMENTS) {
    test(`${args[0]}: for any jobs and shards, and in WASM`, () => {
      const json = [...args, '--format', 'json'];
      const expected = native.output([...json, '--jobs', '1']);
      assert.equal(native.output([...json, '--jobs', '5']), expected);
      assert.equal(native.output(['merge', ...shardsOf(json, 3).reverse()]), expected);
      assert.equal(wasm.output(json), expected);
    });
  }

  test('under GNU parallel', () => {
    const command = [...native.command, ...SWEEP].map((word) => `'${word}'`).join(' ');
    const line = `parallel --will-cite --quote ${command} --jobs 1 --shard {}/4 ::: 1 2 3 4 | sandtable merge - --format csv`;
    const { status, stdout, stderr } = native.shell(line);
    assert.equal(status, 0, stderr);
    assert.equal(stdout, native.output([...SWEEP, '--format', 'csv']));
  });
});

test('merge refuses shards that are missing, repeated, foreign or cut short', () => {
  const [first, second, third] = shardsOf(SWEEP, 3);
  const foreign = shardsOf([...SWEEP, '--seed', '1'], 3, 'foreign')[2];
  assert.match(native.refusal(['merge', first, third]), /missing shard 2\/3/);
  assert.match(native.refusal(['merge', first, second, third, second]), /shard 2\/3 is repeated/);
  assert.match(native.refusal(['merge', first, second, foreign]), /foreign-3-of-3\.json is from another experiment/);
  assert.match(
    native.refusal(['merge', first, second, scratchFile('empty.json', '')]),
    /empty\.json: error: it is empty/,
  );
  assert.match(native.refusal(['merge', '-'], '{"sandtable_shard":1,"sha'), /not the whole output of a --shard run/);
});

test('merge reads shards that PowerShell has saved', () => {
  const shard = (part) => native.output([...SWEEP, '--shard', part]).replaceAll('\n', '\r\n');
  const saved = Buffer.from(`\ufeff${shard('1/2')}${shard('2/2')}`, 'utf16le');
  assert.equal(native.output(['merge', '-'], saved), native.output(SWEEP));
});

test('on a terminal it shows progress, and Ctrl-C keeps the finished rows', async () => {
  // The first row is exact and the second would take hours. `script` lends the runner a terminal.
  const args = `sweep '${clubmen}' --set n=10 --vary damage_spread=0,20 --seeds 4000000000 --format csv ${AS_RUN.join(' ')}`;
  const child = spawn('script', ['-qec', `exec '${native.command[0]}' ${args}`, '/dev/null'], { timeout: 120_000 });
  let output = '';
  let pressed = false;
  child.stdout.on('data', (data) => {
    output += data;
    if (!pressed && /\[#+-+\] +5\d%/.test(output)) pressed = child.stdin.write('\x03');
  });
  const [status] = await once(child, 'close');
  assert.equal(status, 130, output);
  assert.match(output, /^0,1,true,1,0,/m);
  assert.doesNotMatch(output, /^20,/m);
  assert.match(output, /^ +20 +\d+ +[\d.]+% +\([\d.]+–[\d.]+\)/m, 'the unfinished row was shown as it came');
  assert.match(output, /Interrupted/);
});
