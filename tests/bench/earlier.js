// This build's times against those of an earlier commit's. Below 1× is faster.
import { existsSync } from 'node:fs';
import { join } from 'node:path';

import { BUILD, engine, file, inTurn, json, number, row, spread, wholeProcess } from './measure.js';
import * as scenarios from './scenarios.js';

// One battle a row, in every build.
const TRIVIAL_ROW = `RULESET squads
RULE turn_order normal
CREATE_MAP 8 8
CONTROL red greedy
CONTROL blue greedy
SPAWN clubman 1 3 3 team=red count=$n
SPAWN clubman 2 3 3 team=blue count=10
`;

/** `earlier` is the other checkout's `build` folder. */
export function compareWith(earlier) {
  const compare = (what, measurementIn, cost = (run) => run.seconds) => {
    const rounds = inTurn([BUILD, earlier].map(measurementIn));
    row(
      `time against the earlier build: ${what}`,
      spread(rounds, ([ours, theirs]) => cost(ours) / cost(theirs), '×'),
    );
    return rounds[0];
  };

  const crowd = file('crowd.txt', scenarios.crowd(1e5));
  const [ours, theirs] = compare('crowd of 100,000', (build) => wholeProcess(join(build, 'native/sandtable'), crowd));
  row('memory against the earlier build: crowd of 100,000', `${number(ours.peakBytes / theirs.peakBytes)}×`);
  for (const [what, scenario, units] of scenarios.growing) {
    const text = scenario(10 * units);
    compare(what, (build) => engine('ticks', 20, text, build));
  }
  for (const [what, text, battles] of scenarios.small) {
    compare(what, (build) => engine('battles', battles, text, build));
  }
  const rows = ['sweep', file('rows.txt', TRIVIAL_ROW), '--vary', 'n=1..20000', '--jobs', '1'];
  for (const format of ['table', 'csv', 'json']) {
    compare(`a sweep of 20,000 trivial rows, as ${format}`, (build) =>
      wholeProcess(join(build, 'native/sandtable'), ...rows, '--format', format),
    );
  }
  const typed = file('typed-rows.txt', TRIVIAL_ROW.replace(' count=$n', ''));
  compare("the same as a table, where a type's stat is varied", (build) =>
    wholeProcess(join(build, 'native/sandtable'), 'sweep', typed, '--vary', 'clubman.count=1..20000', '--jobs', '1'),
  );
  const defined = file('defined-rows.txt', `${TRIVIAL_ROW}DEFINE trait tough: take $n%\n`);
  compare('a sweep of 2,000 rows, each with a catalog of its own', (build) =>
    wholeProcess(join(build, 'native/sandtable'), 'sweep', defined, '--vary', 'n=1..2000', '--jobs', '1'),
  );
  for (const ruleset of ['army', 'squads']) {
    for (const opponent of ['greedy', 'tactician']) {
      const texts = scenarios
        .lineUps(ruleset)
        .map((text) => `${text}CONTROL red tactician\nCONTROL blue ${opponent}\n`);
      compare(`ten battles of ten a side in ${ruleset}, tactician against ${opponent}`, (build) => () => ({
        seconds: texts.reduce((sum, text) => sum + engine('battles', 1, text, build)().seconds, 0),
      }));
    }
  }
  compare(
    "the tactician's slowest turns",
    (build) => () => json(join(build, 'native/bench_tactician'), []),
    (run) => run.army_turn_ms + run.squads_turn_ms,
  );
  compare("the strategist's turns of ten units, against that build's tactician", (build) => {
    const who = build === BUILD ? 'strategist' : 'tactician';
    return engine('ticks', 8, `${scenarios.tenMixedASide}\nCONTROL red ${who}\nCONTROL blue ${who}\n`, build);
  });
  if (!existsSync(join(earlier, 'web/sandtable.js'))) return;
  const checked = file('checked.txt', `${scenarios.crowd(1e5)}FINISH\nEXPECT outcome=idle\n`);
  compare('crowd in WASM', (build) => wholeProcess(process.execPath, join(build, 'web/sandtable.js'), 'test', checked));
}
