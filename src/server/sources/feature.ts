import { z } from 'zod';
import { successSchema } from '../../contract/chat/conversations.js';
import { ownSourceSchema, sourcePreviewSchema } from '../../contract/compliance/standards.js';
import { tableChoiceSchema } from '../../contract/documents/tables.js';
import { MAX_PORTAL_FILE_BYTES } from '../../contract/limits.js';
import type { ImportedSource } from '../../engine/knowledge/import/imported-source.js';
import { organizationScope } from '../platform/admin/organization-scope.js';
import { notFound } from '../platform/api-error.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { readUpload } from '../platform/http/read-upload.js';
import { requestLanguage } from '../platform/http/request-language.js';
import { untilClientLeaves } from '../platform/http/until-client-leaves.js';
import { provideTitles } from '../platform/subjects/audit-titles.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { addSource } from './add-source.js';
import { encodeSource, resumeImports } from './encode-source.js';
import { listSources } from './list-sources.js';
import { previewSource } from './read-source-file.js';
import { removeSource } from './remove-source.js';
import { startImport, waitForImport } from './start-import.js';

const LONGEST_REQUEST_SECONDS = 20 * 60;
const FORM = {
  fileField: 'file',
  maxBytes: MAX_PORTAL_FILE_BYTES,
  fields: tableChoiceSchema.extend({
    name: z.string().optional(),
    waitSeconds: z.coerce.number().min(0).max(LONGEST_REQUEST_SECONDS).default(20),
  }),
};

interface CommandInput {
  id: string;
  source: ImportedSource;
  /** In base64. */
  vectors: string;
}

export const sourcesFeature = {
  listeners: [provideTitles('source', async (tx) => (await listSources(tx)).map(({ id, name }) => [id, name]))],
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/sources',
      summary: 'List the texts that the organisation imported',
      access: 'organization.enter',
      reply: z.array(ownSourceSchema),
      handle: ({ platform, scope }) => readTenant(platform, scope, listSources),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/sources',
      summary: 'Import EUR-Lex HTML, an OSCAL catalogue, or a CSV or XLSX of clauses',
      description:
        'The import goes on in the background. The reply comes when it has ended, or after `waitSeconds` with the `status` "importing"; the list of sources then shows its progress.',
      access: 'organization.manageSources',
      upload: FORM,
      reply: ownSourceSchema,
      async handle({ platform, scope, request, reply }) {
        const signal = untilClientLeaves(reply, LONGEST_REQUEST_SECONDS);
        const { bytes, fileName, fields } = await readUpload(request, FORM);
        const language = requestLanguage(request);
        const source = await startImport(platform, scope, {
          bytes,
          fileName,
          name: fields.name,
          table: fields,
          language,
          signal,
        });
        return waitForImport(platform, scope, { source, seconds: fields.waitSeconds, signal });
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/sources/preview',
      summary: 'Show what an import would read, and store nothing',
      access: 'organization.manageSources',
      upload: FORM,
      reply: sourcePreviewSchema,
      async handle({ scope, request, reply }) {
        const signal = untilClientLeaves(reply, LONGEST_REQUEST_SECONDS);
        const { bytes, fileName, fields } = await readUpload(request, FORM);
        return previewSource(scope, {
          bytes,
          fileName,
          name: fields.name,
          table: fields,
          language: requestLanguage(request),
          signal,
        });
      },
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/sources/:id',
      summary: 'Remove an imported text with its vectors, or cancel its import',
      access: 'organization.manageSources',
      params: z.object({ id: z.uuid() }),
      reply: successSchema,
      async handle({ platform, scope, params }) {
        await changeTenant(platform, scope, (tx) => removeSource(platform, tx, params.id));
        return { success: true as const };
      },
    }),
  ],
  jobs: [encodeSource, { name: 'resume-imports', schedule: '*/5 * * * *', run: resumeImports }],
  commands: {
    'list-sources': async (store, input) => readTenant(store, await organizationScope(store, input), listSources),
    async 'add-source'(store, input) {
      const { source, vectors } = input as CommandInput;
      const scope = await organizationScope(store, input);
      return changeTenant(store, scope, (tx) => addSource(tx, source, Buffer.from(vectors, 'base64')));
    },
    async 'remove-source'(store, input, features) {
      const id = z.guid().safeParse((input as CommandInput).id).data;
      if (!id) throw notFound('source');
      await changeTenant(store, await organizationScope(store, input), (tx) => removeSource(features, tx, id));
      return null;
    },
  },
} satisfies Feature;
