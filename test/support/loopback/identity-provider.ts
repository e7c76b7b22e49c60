import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';
import { createClient } from '../api-client.js';

/** A real OpenID provider. `people` maps a login name to its claims at userinfo; `inToken` holds those of its ID token. */
export async function startIdentityProvider(redirectUri) {
  const people = new Map();
  const http = createServer();
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${http.address().port}`;
  const provider = new Provider(issuer, {
    clients: [{ client_id: 'clauseway', client_secret: 'client-secret', redirect_uris: [redirectUri] }],
    claims: { email: ['email', 'email_verified'], profile: ['name', 'groups'] },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    pkce: { required: () => true },
    conformIdTokenClaims: false,
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: (use) => ({ sub, ...(use === 'id_token' ? people.get(sub).inToken : people.get(sub)) }),
    }),
  });
  http.on('request', provider.callback());

  /** Fills in the provider's sign-in and consent forms, and returns the path that it sends the browser back to. */
  async function approve(url, login) {
    const browser = createClient('');
    const prompts = ['login', 'consent'];
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    while (!url.startsWith(redirectUri)) {
      const form = () => new URLSearchParams({ prompt: prompts.shift(), login }).toString();
      const reply = await (url.includes('/interaction/') ? browser.post(url, form(), { headers }) : browser.get(url));
      if (!reply.headers.has('location')) throw new Error(`The provider answered ${reply.status}.`);
      url = new URL(reply.headers.get('location'), issuer).href;
    }
    return url.slice(new URL(url).origin.length);
  }

  return { issuer, people, approve, close: () => http.close().closeAllConnections() };
}
