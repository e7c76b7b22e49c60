import { z } from 'zod';
import { successSchema } from '../../contract/chat/conversations.js';
import {
  documentChangeSchema,
  documentDetailsSchema,
  libraryDocumentSchema,
  librarySchema,
  uploadFieldsSchema,
  uploadReplySchema,
} from '../../contract/documents/library.js';
import { MAX_PORTAL_FILE_BYTES } from '../../contract/limits.js';
import { approvalRequestSchema } from '../../contract/work/approvals.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { receiveFile } from '../platform/http/receive-file.js';
import { DOWNLOAD, sendStoredFile } from '../platform/http/send-download.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { mailReaders } from './acknowledgements/mail-readers.js';
import { acknowledgementRoutes } from './acknowledgements/routes.js';
import { approveVersion, withdrawVersionApproval } from './approve-version.js';
import { changeDocument } from './change-document.js';
import { deleteDocument } from './delete-document.js';
import { documentTitles } from './document-titles.js';
import { readLibrary } from './read-library.js';
import { openVersionFile } from './read-versions.js';
import { tendLibraries } from './tend-libraries.js';
import { resumeLibraries, updateLibrary } from './update-library.js';
import { uploadDocument } from './upload-document.js';
import { versionSubject } from './version-subject.js';

const FORM = { fileField: 'file', maxBytes: MAX_PORTAL_FILE_BYTES, fields: uploadFieldsSchema };
const VERSION_FORM = { ...FORM, fields: documentDetailsSchema };
const params = z.object({ id: z.uuid() });

export const libraryFeature = {
  listeners: [documentTitles, versionSubject],
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/library/documents',
      summary: "List the organisation's documents with their versions and progress",
      access: 'document.read',
      reply: librarySchema,
      handle: ({ platform, scope, language }) => readLibrary(platform, scope, { language }),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/library/documents',
      summary: 'Add a file to the library',
      description: 'If a document has its name, the reply is 409 `name_taken` unless `sameName` says what to do.',
      access: 'document.upload',
      upload: FORM,
      reply: uploadReplySchema,
      handle: ({ platform, scope, request, language }) =>
        receiveFile(platform, request, FORM, (received) => uploadDocument(platform, scope, { ...received, language })),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/library/documents/:id/versions',
      summary: 'Upload a new version of a document',
      access: 'document.upload',
      params,
      upload: VERSION_FORM,
      reply: uploadReplySchema,
      handle: ({ platform, scope, request, params: { id }, language }) =>
        receiveFile(platform, request, VERSION_FORM, (received) =>
          uploadDocument(platform, scope, { ...received, id, language }),
        ),
    }),
    defineRoute({
      method: 'PATCH',
      url: '/api/library/documents/:id',
      summary: "Set a document's owner or review date",
      access: 'document.update',
      params,
      body: documentChangeSchema,
      reply: libraryDocumentSchema,
      handle: ({ platform, scope, params, body, language }) =>
        changeDocument(platform, scope, { ...body, ...params, language }),
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/library/documents/:id',
      summary: 'Delete a document with its versions, vectors and quotes',
      access: 'document.delete',
      params,
      reply: successSchema,
      async handle({ platform, scope, params }) {
        await deleteDocument(platform, scope, params);
        return { success: true as const };
      },
    }),
    defineRoute({
      method: 'GET',
      url: '/api/library/versions/:id/file',
      summary: 'Download a version as it was uploaded',
      access: 'document.read',
      params,
      reply: DOWNLOAD,
      async handle({ platform, scope, params, reply }) {
        const file = await readTenant(platform, scope, (tx) => openVersionFile(tx, params.id));
        return sendStoredFile(platform, reply, file);
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/library/versions/:id/approval',
      summary: 'Approve a version in your own name',
      access: 'approval.give',
      params,
      body: approvalRequestSchema,
      reply: libraryDocumentSchema,
      handle: ({ platform, scope, params, body, language }) =>
        approveVersion(platform, scope, { ...body, ...params, language }),
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/library/versions/:id/approval',
      summary: "Withdraw a version's approval",
      access: 'approval.withdraw',
      params,
      reply: libraryDocumentSchema,
      handle: ({ platform, scope, params, language }) =>
        withdrawVersionApproval(platform, scope, { ...params, language }),
    }),
    ...acknowledgementRoutes,
  ],
  jobs: [
    mailReaders,
    updateLibrary,
    { name: 'resume-libraries', schedule: '* * * * *', run: (platform) => resumeLibraries(platform, 'expired') },
  ],
  tendMemory: tendLibraries,
  // The embedded database has one server, so at its start no claim can still be held.
  setUp: (platform) => resumeLibraries(platform, platform.database.kind === 'embedded' ? 'all' : 'expired'),
} satisfies Feature;
