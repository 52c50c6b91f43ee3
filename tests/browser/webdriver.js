// Debian's Firefox and WebKit, which Playwright cannot drive. Each is started on a display of its own and spoken to in
// its WebDriver protocol, and gives {visit, run, perform, screenshot}.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const SIZE = { width: 1100, height: 700 };

/** Starts a program, which ends with all its children when `cleanup` is disposed of. */
async function launch(cleanup, program, args, options) {
  const child = spawn(program, args, { detached: true, stdio: 'ignore', ...options });
  await once(child, 'spawn').catch((cause) => {
    throw new Error(`${program} is missing: docs/building.md lists what the tests need`, { cause });
  });
  cleanup.defer(async () => {
    if (child.exitCode !== null || child.signalCode !== null) return;
    process.kill(-child.pid);
    await once(child, 'exit');
  });
  return child;
}

function printed(stream, pattern) {
  let text = '';
  return new Promise((resolve, reject) => {
    stream.on('data', (chunk) => pattern.test((text += chunk)) && resolve(text.match(pattern)[1]));
    stream.on('end', () => reject(new Error(`no ${pattern} in: ${text}`)));
  });
}

/** Firefox has no WebGL2 without a display, even headless. */
async function newDesktop(cleanup) {
  const home = await mkdtemp(join(tmpdir(), 'sandtable-browser-'));
  cleanup.defer(() => rm(home, { recursive: true, maxRetries: 10 }));
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x900x24'];
  const server = await launch(cleanup, 'Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  return {
    PATH: process.env.PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    DISPLAY: `:${await printed(server.stdout, /(\d+)\n/)}`,
  };
}

export async function startFirefox(cleanup, preferences = {}) {
  const env = await newDesktop(cleanup);
  const settings = Object.entries({
    'network.dns.disabled': true,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    ...preferences,
  });
  await writeFile(
    join(env.HOME, 'user.js'),
    settings.map(([name, value]) => `user_pref("${name}", ${value});\n`),
  );
  const args = ['--profile', env.HOME, '--no-remote', '--remote-debugging-port', '0', 'about:blank'];
  const firefox = await launch(cleanup, 'firefox-esr', args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const socket = new WebSocket(`${await printed(firefox.stderr, /listening on (ws:\S+)\n/)}/session`);
  await once(socket, 'open');

  const replies = new EventEmitter();
  socket.onmessage = ({ data }) => replies.emit(String(JSON.parse(data).id), JSON.parse(data));
  socket.onclose = () => replies.listenerCount('error') > 0 && replies.emit('error', new Error('Firefox has gone'));
  let sent = 0;
  async function call(method, params) {
    socket.send(JSON.stringify({ id: ++sent, method, params }));
    const [{ result, error, message }] = await once(replies, String(sent));
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  }

  await call('session.new', { capabilities: {} });
  const [{ context }] = (await call('browsingContext.getTree', {})).contexts;
  await call('browsingContext.setViewport', { context, viewport: SIZE });
  return {
    visit: (url) => call('browsingContext.navigate', { context, url, wait: 'complete' }),
    async run(expression) {
      const reply = await call('script.evaluate', { expression, target: { context }, awaitPromise: true });
      if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.text);
      return reply.result.value;
    },
    perform: (actions) => call('input.performActions', { context, actions }),
    screenshot: async () => (await call('browsingContext.captureScreenshot', { context })).data,
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startWebKit(cleanup) {
  const [env, port] = [await newDesktop(cleanup), await freePort()];
  // On two cores WebKit has one thread to compile with, and workers wait to start while it optimises the page's code.
  env.JSC_useOMGJIT = 'false';
  await launch(cleanup, 'WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env });
  async function call(path, body) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  for (let tries = 0; tries < 100 && !(await call('status').catch(() => null)); tries++) await sleep(100);
  const session = `session/${(await call('session', { capabilities: {} })).sessionId}`;
  await call(`${session}/window/rect`, SIZE);
  return {
    visit: (url) => call(`${session}/url`, { url }),
    run: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    perform: (actions) => call(`${session}/actions`, { actions }),
    screenshot: () => call(`${session}/screenshot`),
  };
}
