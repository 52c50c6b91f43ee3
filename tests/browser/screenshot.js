// Takes a picture of the page.
//
//   node tests/browser/screenshot.js OUT.png [--phone] [--scale 2] [--ru] [--scenario FILE] [STEP…]
//
// A step is a widget's name or a cell such as 3,4 to click, or one of hover:PLACE, key:KEY, type:TEXT, exec:LINE,
// wait:MILLISECONDS, shot:OTHER.png, and `widgets`, which prints the names on the screen.
import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';

import { startSite } from './site.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    phone: { type: 'boolean' },
    ru: { type: 'boolean' },
    scale: { type: 'string', default: '1' },
    scenario: { type: 'string' },
  },
});
const [out, ...steps] = positionals;
const site = await startSite();
try {
  const app = await site.open({
    phone: values.phone,
    locale: values.ru ? 'ru-RU' : 'en-US',
    deviceScaleFactor: Number(values.scale),
    reducedMotion: 'no-preference',
    scenario: values.scenario && (await readFile(values.scenario, 'utf8')),
  });
  const place = (text) => (/^\d+,\d+$/.test(text) ? text.split(',').map(Number) : text);
  const verbs = {
    hover: (text) => app.hover(place(text)),
    key: (text) => app.press(text),
    type: (text) => app.type(text),
    exec: (text) => app.api('exec', text),
    wait: (text) => app.page.waitForTimeout(Number(text)),
    shot: (path) => app.page.screenshot({ path }),
    widgets: async () => console.log(Object.keys((await app.seen()).widgets).join(' ')),
  };
  try {
    for (const step of steps) {
      const [verb, ...rest] = step.split(':');
      await (verbs[verb] ? verbs[verb](rest.join(':')) : app.click(place(step)));
    }
  } finally {
    await verbs.shot(out);
    for (const error of app.errors) console.error(error);
  }
} finally {
  await site.close();
}
