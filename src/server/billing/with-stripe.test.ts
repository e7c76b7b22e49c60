import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from '../platform/log.js';
import { readServerSettings } from '../platform/settings.js';
import { withStripe } from './with-stripe.js';

async function listen(host: string) {
  const server = createServer();
  await once(server.listen(0, host), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(server, { host: `${host}:${(server.address() as AddressInfo).port}` });
}

test('calls to Stripe go to the proxy in HTTPS_PROXY', async () => {
  const [proxy, stripe] = [await listen('127.0.0.1'), await listen('127.0.0.2')];
  const tunnels = new Set<string | undefined>();
  proxy.on('connect', (request, socket) => {
    tunnels.add(request.url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  for (const name of ['https_proxy', 'HTTPS_PROXY']) vi.stubEnv(name, `http://${proxy.host}`);
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
  onTestFinished(() => void vi.unstubAllEnvs());
  const settings = readServerSettings({
    STRIPE_SECRET_KEY: 'sk_test_example',
    STRIPE_WEBHOOK_SECRET: 'whsec_example',
    STRIPE_BASE_URL: `https://${stripe.host}`,
  });
  const call = withStripe({ settings, log: createLog('silent') }, ({ customers }) => customers.list());
  await expect(call).rejects.toMatchObject({ code: 'payment_provider' });
  expect([...tunnels]).toEqual([stripe.host]);
});
