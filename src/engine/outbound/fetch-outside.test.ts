import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { createFetch } from './fetch-outside.js';
import { networkCause } from './network-cause.js';

async function listen(host, server = createServer((request, response) => request.pipe(response))) {
  await once(server.listen(0, host), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  return { server, port, url: `http://${host}:${port}` };
}

// A second loopback address stands for another machine, and macOS has none.
test.skipIf(process.platform === 'darwin')('a proxy is used for other machines, and its refusal is named', async () => {
  const [far, near, proxy] = [await listen('127.0.0.2'), await listen('127.0.0.1'), await listen('127.0.0.1')];
  const tunnels = [];
  proxy.server.on('connect', ({ url, headers }, socket) => {
    if (!headers['proxy-authorization']) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    tunnels.push(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket
      .pipe(connect(far.port, '127.0.0.2').on('error', () => {}))
      .pipe(socket)
      .on('error', () => {});
  });
  const settings = { HTTP_PROXY: proxy.url.replace('//', '//user:word@'), HTTPS_PROXY: '', NO_PROXY: '' };
  const echo = async (more, { url }) => {
    const body = new FormData();
    body.set('word', 'echo');
    return (await (await createFetch({ ...settings, ...more }))(url, { method: 'POST', body })).text();
  };

  expect(await echo({}, far)).toMatch(/name="word"\s+echo/);
  await echo({}, near);
  await echo({ NO_PROXY: '127.0.0.2' }, far);
  expect(tunnels).toEqual([`127.0.0.2:${far.port}`]);
  expect(await echo({ HTTP_PROXY: proxy.url }, far).catch(networkCause)).toBe('the proxy answered 403');
});

test('a broken connection is named by its code', async () => {
  const { url } = await listen(
    '127.0.0.1',
    createServer((request) => request.socket.resetAndDestroy()),
  );
  expect(await (await createFetch({}))(url).catch(networkCause)).toBe('ECONNRESET');
});
