// Serves the built site, from a sub-path, to a headless Chromium. SANDTABLE_SITE names another folder to serve.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

import { serve } from '../../shell/serve.js';
import { Driver } from './driver.js';

export const SITE = process.env.SANDTABLE_SITE ?? fileURLToPath(new URL('../../build/web/site', import.meta.url));

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export async function startSite(folder = SITE) {
  const server = await serve(folder, { path: '/some/where/' });
  const browser = await chromium.launch({
    executablePath: execFileSync('which', [process.env.CHROMIUM ?? 'chromium'], { encoding: 'utf8' }).trim(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking'],
  });

  /**
   * Opens the page in a fresh profile. `link` is a whole link or its part from the # on, `scenario` is text to load,
   * and `before` runs in the page before it does. `url` is another local host of the site. Other options are Playwright's, for the context.
   */
  async function open({
    url = server.url,
    link = '',
    scenario,
    phone = false,
    before,
    starts = true,
    ...options
  } = {}) {
    const context = await browser.newContext({
      ...(phone ? PHONE : DESKTOP),
      locale: 'en-US',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    await context.addInitScript(() => (window.sandtableProbe = {}));
    if (before) await context.addInitScript(before);
    const driver = new Driver(await context.newPage(), phone);
    context.on('request', (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, '')
          .startsWith(new URL(url).origin)
      ) {
        driver.errors.push(`an outside request: ${request.url()}`);
      }
    });
    await driver.page.goto(url + link.replace(/^[^#]*/, ''));
    if (starts) await driver.ready();
    if (scenario) await driver.api('load', scenario);
    return driver;
  }

  async function close() {
    await browser.close();
    server.close();
  }

  return { url: server.url, open, close };
}
