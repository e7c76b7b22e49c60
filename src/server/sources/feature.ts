import { z } from 'zod';
import { successSchema } from '../../contract/conversations.js';
import { MAX_PORTAL_FILE_BYTES } from '../../contract/limits.js';
import { ROLES } from '../../contract/roles.js';
import { ownSourceSchema } from '../../contract/standards.js';
import { DocumentError } from '../../engine/documents/document-error.js';
import { ImportError, type ImportedSource } from '../../engine/knowledge/import/imported-source.js';
import { encodeOwnCatalogue } from '../../engine/knowledge/import/own-catalogue.js';
import { readSource } from '../../engine/knowledge/import/read-source.js';
import { withRole } from '../platform/access/access-rule.js';
import { organizationScope } from '../platform/admin/organization-scope.js';
import { ApiError, notFound } from '../platform/api-error.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { readUpload } from '../platform/http/read-upload.js';
import { requestLanguage } from '../platform/http/request-language.js';
import { untilClientLeaves } from '../platform/http/until-client-leaves.js';
import { limitConcurrency } from '../platform/limit-concurrency.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { addSource, ensureRoomFor } from './add-source.js';
import { listSources } from './list-sources.js';
import { removeSource } from './remove-source.js';

const IMPORT_SECONDS = 20 * 60;
const FORM = { fileField: 'file', maxBytes: MAX_PORTAL_FILE_BYTES, fields: z.object({ name: z.string().optional() }) };
const inTurn = limitConcurrency({ running: 1, waiting: 4 });

interface CommandInput {
  id: string;
  source: ImportedSource;
  /** In base64. */
  vectors: string;
}

export const sourcesFeature: Feature = {
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/sources',
      summary: 'List the texts that the organisation imported',
      access: withRole(...ROLES),
      reply: z.array(ownSourceSchema),
      handle: ({ platform, scope }) => readTenant(platform, scope, listSources),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/sources',
      summary: 'Import EUR-Lex HTML, an OSCAL catalogue, or a CSV or XLSX of clauses',
      access: withRole('org_admin'),
      upload: FORM,
      reply: ownSourceSchema,
      async handle({ platform, scope, request, reply }) {
        const signal = untilClientLeaves(reply, IMPORT_SECONDS);
        const { bytes, fileName, fields } = await readUpload(request, FORM);
        return inTurn(
          async () => {
            const source = await readSource({ bytes, fileName, name: fields.name }, signal).catch((error: unknown) => {
              if (error instanceof DocumentError)
                throw new ApiError('unreadable_source', error.messageIn(requestLanguage(request)));
              throw error instanceof ImportError ? new ApiError('unreadable_source', error.message) : error;
            });
            await readTenant(platform, scope, (tx) => ensureRoomFor(tx, source.name));
            const vectors = await encodeOwnCatalogue(platform.engine.models, source, { signal });
            return changeTenant(platform, scope, (tx) => addSource(tx, source, vectors));
          },
          { signal },
        );
      },
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/sources/:id',
      summary: 'Remove an imported text with its vectors',
      access: withRole('org_admin'),
      params: z.object({ id: z.uuid() }),
      reply: successSchema,
      async handle({ platform, scope, params }) {
        await changeTenant(platform, scope, (tx) => removeSource(tx, params.id));
        return { success: true as const };
      },
    }),
  ],
  commands: {
    'list-sources': async (store, input) => readTenant(store, await organizationScope(store, input), listSources),
    async 'add-source'(store, input) {
      const { source, vectors } = input as CommandInput;
      const scope = await organizationScope(store, input);
      return changeTenant(store, scope, (tx) => addSource(tx, source, Buffer.from(vectors, 'base64')));
    },
    async 'remove-source'(store, input) {
      const id = z.guid().safeParse((input as CommandInput).id).data;
      if (!id) throw notFound('Source');
      await changeTenant(store, await organizationScope(store, input), (tx) => removeSource(tx, id));
      return null;
    },
  },
};
