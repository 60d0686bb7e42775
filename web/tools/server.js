// A static file server for the loopback address.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free
 */
export async function serve(folder, port) {
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { server, origin: `http://127.0.0.1:${address.port}` };
}
