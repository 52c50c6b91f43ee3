// Serves a built site on localhost, for `./dev play` and for the browser tests.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const USUAL_PORT = 8080;

/**
 * @param {string} folder
 * @param {{port?: number, path?: string}} [where] port 0 is any free one; the path starts and ends with a slash
 * @returns {Promise<{url: string, close: () => void}>}
 */
export async function serve(folder, { port = 0, path = '/' } = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });
  await once(server.listen(port, 'localhost'), 'listening');
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://localhost:${address.port}${path}`, close: () => server.close().closeAllConnections() };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = process.argv[2];
  // Browser storage belongs to an address, so the same port finds yesterday's work again.
  const { url } = await serve(folder, { port: Number(process.env.PORT ?? USUAL_PORT) }).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    return serve(folder);
  });
  console.log(`Sandtable is at ${url} (Ctrl+C stops it)`);
}
