import type { Environment } from '../parse-settings.js';

/** A model server on this machine is never reached through a proxy, whatever NO_PROXY leaves out. */
const THIS_MACHINE = ['localhost', '127.0.0.1', '[::1]'];
/** Every caller has a deadline of its own. The default of 300 s would cut off a slow model, and look like a lost request. */
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };

/** A `fetch` that follows HTTPS_PROXY, HTTP_PROXY and NO_PROXY, as Node's own does not. */
export async function createFetch(environment: Environment): Promise<typeof fetch> {
  const undici = await import('undici');
  const direct = new undici.Agent(NO_TIMEOUTS);
  const proxied = new undici.EnvHttpProxyAgent({
    ...NO_TIMEOUTS,
    httpProxy: environment.http_proxy ?? environment.HTTP_PROXY,
    httpsProxy: environment.https_proxy ?? environment.HTTPS_PROXY,
    noProxy: environment.no_proxy ?? environment.NO_PROXY,
  });
  return async (input, { signal, ...init } = {}) => {
    // The library does not know Node's own FormData and Headers, so Node encodes them.
    const request = new Request(input, init);
    const response = await undici.fetch(request.url, {
      method: request.method,
      headers: [...request.headers],
      body: request.body && (await request.arrayBuffer()),
      redirect: request.redirect,
      signal,
      dispatcher: THIS_MACHINE.includes(new URL(request.url).hostname) ? direct : proxied,
    });
    return response as unknown as Response;
  };
}

let created: Promise<typeof fetch> | undefined;

export const fetchOutside: typeof fetch = async (input, init) => {
  created ??= createFetch(process.env);
  return (await created)(input, init);
};
