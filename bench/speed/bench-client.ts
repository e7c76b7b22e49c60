import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { Secret, TOTP } from 'otpauth';
import { holdsAny, TWO_FACTOR_ROLES } from '../../src/contract/accounts/account-rules.js';
import type { Role } from '../../src/contract/accounts/roles.js';
import { createAccount } from '../../src/server/accounts/create-account.js';
import { createOrganization } from '../../src/server/accounts/create-organization.js';
import type { Store } from '../../src/server/platform/store.js';

/** GETs, or POSTs if given a body, and keeps cookies. Any reply but a success throws. */
export type Client = <Reply>(path: string, body?: object) => Promise<Reply>;

/** A reply that is not JSON is read to its end, and given as its length. */
async function readReply(response: Response): Promise<unknown> {
  if (response.headers.get('content-type')?.startsWith('application/json')) return response.json();
  let length = 0;
  for await (const chunk of response.body ?? []) length += chunk.length;
  return length;
}

/** A large form, encoded beforehand. `fetch` would stall this process to do it, and that would be timed as the server's. */
export class EncodedForm {
  constructor(
    readonly type: string,
    private readonly bytes: Uint8Array,
  ) {}

  static async of(form: FormData): Promise<EncodedForm> {
    const encoded = new Response(form);
    return new EncodedForm(encoded.headers.get('content-type') ?? '', new Uint8Array(await encoded.arrayBuffer()));
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < this.bytes.length; at += 65_536) {
      await setImmediate();
      yield this.bytes.subarray(at, at + 65_536);
    }
  }
}

export interface Member {
  id: string;
  email: string;
  organizationId: string;
  roles: Role[];
}

const password = randomUUID();

export function createClient(url: string): Client {
  const cookies = new Map<string, string>();
  return async <Reply>(path: string, body?: object) => {
    const isJson = body && !(body instanceof FormData) && !(body instanceof EncodedForm);
    const response = await fetch(url + path, {
      method: body ? 'POST' : 'GET',
      body: isJson ? JSON.stringify(body) : body,
      duplex: 'half',
      headers: {
        cookie: [...cookies.values()].join('; '),
        ...(isJson && { 'content-type': 'application/json' }),
        ...(body instanceof EncodedForm && { 'content-type': body.type }),
      },
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    for (const line of response.headers.getSetCookie()) cookies.set(line.replace(/=.*/, ''), line.replace(/;.*/, ''));
    return (await readReply(response)) as Reply;
  };
}

/** In a new organisation, unless one is named. */
export async function addMember(store: Store, roles: Role[], organization?: string): Promise<Member> {
  const organizationId = organization ?? (await createOrganization(store, { name: 'Bench', plan: 'enterprise' })).id;
  const member = { email: `${randomUUID()}@example.com`, organizationId, roles };
  return { ...member, ...(await createAccount(store, { ...member, password })) };
}

export async function signIn(url: string, { email, roles }: Member): Promise<Client> {
  const client = createClient(url);
  await client('/api/auth/login', { email, password });
  if (!holdsAny(roles, TWO_FACTOR_ROLES)) return client;
  const { secret } = await client<{ secret: string }>('/api/auth/two-factor/enable', { password });
  await client('/api/auth/two-factor/verify', { code: new TOTP({ secret: Secret.fromBase32(secret) }).generate() });
  return client;
}
