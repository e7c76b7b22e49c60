import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { auditPageSchema, auditQuerySchema, chainVerdictSchema } from '../../contract/audit.js';
import { organizationScope } from '../platform/admin/organization-scope.js';
import type { Feature } from '../platform/feature.js';
import { attachmentHeader } from '../platform/http/attachment-header.js';
import { defineRoute } from '../platform/http/define-route.js';
import { changeTenant } from '../platform/tenants/tenant-transaction.js';
import { publicKeyOf } from './checkpoint-signature.js';
import { exportChain } from './export-chain.js';
import { listEntries } from './list-entries.js';
import { signChain } from './sign-chain.js';
import { MAY_SPLIT_SIGNING_KEY, maySplitSigningKey, readSigningKey } from './signing-key.js';
import { pruneEveryChain, signEveryChain, verifyEveryChain } from './tend-chains.js';
import { verifyChain } from './verify-chain.js';

export const auditFeature = {
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/audit',
      summary: "List the organisation's audit entries, newest first",
      access: 'organization.readAudit',
      query: auditQuerySchema,
      reply: auditPageSchema,
      handle: ({ platform, scope, query }) => listEntries(platform, scope, query),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/audit/verify',
      summary: 'Sign the end of the audit log if it is sound, and check all of it',
      access: 'organization.readAudit',
      reply: chainVerdictSchema,
      async handle({ platform, scope }) {
        await signChain(platform, scope);
        return verifyChain(platform, scope);
      },
    }),
    defineRoute({
      method: 'GET',
      url: '/api/audit/export',
      summary: 'Download the audit log with its signed checkpoints, for `clauseway audit verify`',
      access: 'organization.readAudit',
      reply: { contentType: 'application/x-ndjson' },
      async handle({ platform, scope, reply }) {
        await changeTenant(platform, scope, async (tx) => tx.audit('audit.exported', null));
        reply.header('content-disposition', attachmentHeader('audit-log.jsonl'));
        return Readable.from(exportChain(platform, scope));
      },
    }),
  ],
  async setUp({ settings, log }) {
    if (maySplitSigningKey(settings)) log.warn(MAY_SPLIT_SIGNING_KEY);
  },
  jobs: [
    { name: 'sign-audit-chains', schedule: '7 * * * *', run: signEveryChain },
    { name: 'prune-audit-chains', schedule: '37 3 * * *', run: pruneEveryChain },
  ],
  commands: {
    'verify-audit': verifyEveryChain,
    'sign-audit': signEveryChain,
    'audit-public-key': async (store) => publicKeyOf(await readSigningKey(store)),
    'export-audit': async (store, input) => text(exportChain(store, await organizationScope(store, input))),
  },
} satisfies Feature;
