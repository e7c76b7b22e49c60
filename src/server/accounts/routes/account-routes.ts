import { z } from 'zod';
import {
  type Account,
  accountChangeSchema,
  accountSchema,
  apiKeyRequestSchema,
  apiKeySchema,
  doneSchema,
  newApiKeySchema,
} from '../../../contract/accounts/accounts.js';
import type { Scope } from '../../platform/access/authorize.js';
import { defineRoute } from '../../platform/http/define-route.js';
import type { Store } from '../../platform/store.js';
import { createApiKey, listApiKeys, revokeApiKey } from '../api-keys/manage-api-keys.js';
import { changeAccount } from '../change-account.js';
import { ownAccount } from '../own-account.js';
import { hasPassword } from '../passwords/store-password.js';
import { DONE, idParams } from './route-parts.js';

async function presentAccount(store: Store, scope: Scope): Promise<Account> {
  const { id, email, name, notifications, organizationName, domain } = await ownAccount(store, scope);
  const organization = { name: organizationName, domain };
  return { email, name, notifications, organization, hasPassword: await hasPassword(store, id) };
}

export const accountRoutes = [
  defineRoute({
    method: 'GET',
    url: '/api/auth/account',
    summary: 'Your settings',
    access: 'account.manage',
    reply: accountSchema,
    handle: ({ platform, scope }) => presentAccount(platform, scope),
  }),
  defineRoute({
    method: 'PATCH',
    url: '/api/auth/account',
    summary: 'Change your name, address or notification switches',
    access: 'account.manage',
    body: accountChangeSchema,
    reply: accountSchema,
    async handle({ platform, scope, body }) {
      await changeAccount(platform, scope, body);
      return presentAccount(platform, scope);
    },
  }),
  defineRoute({
    method: 'GET',
    url: '/api/api-keys',
    summary: "Your API keys; for an administrator, the organisation's",
    access: 'apiKey.manage',
    reply: z.array(apiKeySchema),
    handle: ({ platform, scope }) => listApiKeys(platform, scope),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/api-keys',
    summary: 'Make an API key',
    access: 'apiKey.manage',
    body: apiKeyRequestSchema,
    reply: newApiKeySchema,
    handle: ({ platform, scope, body }) => createApiKey(platform, scope, body),
  }),
  defineRoute({
    method: 'DELETE',
    url: '/api/api-keys/:id',
    summary: 'Revoke an API key',
    access: 'apiKey.manage',
    params: idParams,
    reply: doneSchema,
    handle: ({ platform, scope, params }) => revokeApiKey(platform, scope, params.id).then(() => DONE),
  }),
];
