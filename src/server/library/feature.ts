import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { successSchema } from '../../contract/conversations.js';
import {
  documentDetailsSchema,
  LIBRARY_EXTENSIONS,
  libraryDocumentSchema,
  librarySchema,
  MAX_LIBRARY_PAGES,
  type UploadReply,
  uploadReplySchema,
} from '../../contract/library.js';
import { MAX_PORTAL_FILE_BYTES } from '../../contract/limits.js';
import { detectFormat } from '../../engine/documents/detect-format.js';
import { DocumentError } from '../../engine/documents/document-error.js';
import { markPending } from '../assessments/mark-pending.js';
import type { Scope } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { readUpload } from '../platform/http/read-upload.js';
import { DOWNLOAD, sendDownload } from '../platform/http/send-download.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { explainRefusal } from '../reviews/explain-refusal.js';
import { addVersion } from './add-version.js';
import { changeDocument } from './change-document.js';
import { deleteDocument } from './delete-document.js';
import { findDocument, listDocuments } from './list-documents.js';
import { readVersionFile } from './read-versions.js';
import { requestUpdate, resumeLibraries, updateLibrary } from './update-library.js';
import { readViewer } from './viewer.js';

const FORM = { fileField: 'file', maxBytes: MAX_PORTAL_FILE_BYTES, fields: documentDetailsSchema };
const params = z.object({ id: z.uuid() });

async function upload(platform: Platform, scope: Scope, request: FastifyRequest, id?: string): Promise<UploadReply> {
  const viewer = await readViewer(platform, scope, request);
  const file = await readUpload(request, FORM);
  viewer.people.checkOwner(file.fields.ownerId);
  try {
    detectFormat(file.bytes, file.fileName);
  } catch (error) {
    if (error instanceof DocumentError && error.reason === 'extension') {
      throw new ApiError('unsupported_format', `Unsupported format. Allowed formats: ${LIBRARY_EXTENSIONS.join(', ')}`);
    }
    throw explainRefusal(error, viewer.language, MAX_LIBRARY_PAGES);
  }
  return changeTenant(platform, scope, async (tx) => {
    const { outcome, documentId } = await addVersion(tx, file, id);
    if (outcome !== 'duplicate') {
      await markPending(tx, 'documents');
      await requestUpdate(platform, tx);
    }
    return { outcome, document: await findDocument(tx, viewer, documentId) };
  });
}

export const libraryFeature: Feature = {
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/library/documents',
      summary: "List the organisation's documents with their versions and progress",
      access: 'document.read',
      reply: librarySchema,
      async handle({ platform, scope, request }) {
        const viewer = await readViewer(platform, scope, request);
        const documents = await readTenant(platform, scope, (tx) => listDocuments(tx, viewer));
        return { documents, people: viewer.people.owners };
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/library/documents',
      summary: 'Add a file to the library, as a new version if a document has its name',
      access: 'document.upload',
      upload: FORM,
      reply: uploadReplySchema,
      handle: ({ platform, scope, request }) => upload(platform, scope, request),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/library/documents/:id/versions',
      summary: 'Upload a new version of a document',
      access: 'document.upload',
      params,
      upload: FORM,
      reply: uploadReplySchema,
      handle: ({ platform, scope, request, params }) => upload(platform, scope, request, params.id),
    }),
    defineRoute({
      method: 'PATCH',
      url: '/api/library/documents/:id',
      summary: "Set a document's owner or review date",
      access: 'document.update',
      params,
      body: documentDetailsSchema,
      reply: libraryDocumentSchema,
      async handle({ platform, scope, request, params, body }) {
        const viewer = await readViewer(platform, scope, request);
        viewer.people.checkOwner(body.ownerId);
        return changeTenant(platform, scope, async (tx) => {
          await changeDocument(tx, params.id, body);
          return findDocument(tx, viewer, params.id);
        });
      },
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/library/documents/:id',
      summary: 'Delete a document with its versions, vectors and quotes',
      access: 'document.delete',
      params,
      reply: successSchema,
      async handle({ platform, scope, params }) {
        await changeTenant(platform, scope, async (tx) => {
          await deleteDocument(platform, tx, params.id);
          // A run may have been waiting for this document.
          await requestUpdate(platform, tx);
        });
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
        const { head, bytes } = await readTenant(platform, scope, (tx) => readVersionFile(tx, params.id));
        return sendDownload(reply, head.fileName, bytes);
      },
    }),
  ],
  jobs: [
    updateLibrary,
    { name: 'resume-libraries', schedule: '* * * * *', run: (platform) => resumeLibraries(platform, 'expired') },
  ],
  // The embedded database has one server, so at its start no claim can still be held.
  setUp: (platform) => resumeLibraries(platform, platform.database.kind === 'embedded' ? 'all' : 'expired'),
};
