// Stand-ins, on this computer, for the servers that Kinword downloads from.
import { hash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';

/** Starts a server and gives its address. `stop` takes the function that closes it. */
export async function listen(server, stop, scheme = 'http') {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stop(() => server.close().closeAllConnections());
  return `${scheme}://127.0.0.1:${server.address().port}`;
}

/**
 * A hub whose one model, owner/tiny, is a folder. It is its own proxy too, and tunnels to nothing but itself.
 * `intercept(url, response, body)` may answer a request in its place, and then returns true.
 */
export async function startHub(folder, stop) {
  const names = fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile());
  const files = new Map(names.map((name) => [name.replaceAll('\\', '/'), fs.readFileSync(path.join(folder, name))]));
  const listing = [...files].map(([name, bytes]) => ({
    type: 'file',
    path: name,
    size: bytes.length,
    lfs: { oid: hash('sha256', bytes) },
  }));
  const hub = { intercept: () => false, requests: [], tunnels: 0 };
  const server = http.createServer(({ url, headers }, response) => {
    const from = Number(/\d+/.exec(headers.range ?? '0')[0]);
    const body = files.get(url.split('/resolve/main/')[1])?.subarray(from);
    hub.requests.push({ url, from });
    if (hub.intercept(url, response, body)) return;
    if (!url.includes('/owner/tiny/')) response.writeHead(401, { 'x-error-code': 'RepoNotFound' }).end();
    else if (url.includes('/api/'))
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(listing));
    else response.writeHead(from ? 206 : 200, { 'content-length': body.length }).end(body);
  });
  server.on('connect', (_, socket) => {
    hub.tunnels++;
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    server.emit('connection', socket);
  });
  return Object.assign(hub, { address: await listen(server, stop) });
}
