import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';

/** Runs apart, because a process reads its proxy settings once, and the test files share theirs. */
const CALL_STRIPE = `
  import { withStripe } from './dist/server/billing/with-stripe.js';
  const settings = { ...process.env, STRIPE_SECRET_KEY: 'sk_test_example', STRIPE_WEBHOOK_SECRET: 'whsec_example' };
  await withStripe({ settings, log: console }, ({ customers }) => customers.list()).catch(({ code }) => console.log(code));
`;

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
  const env = { HTTPS_PROXY: `http://${proxy.host}`, STRIPE_BASE_URL: `https://${stripe.host}` };
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', CALL_STRIPE], {
    env,
  });
  expect([stdout.trim(), ...tunnels]).toEqual(['payment_provider', stripe.host]);
});
