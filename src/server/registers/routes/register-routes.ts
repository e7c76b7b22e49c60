import { z } from 'zod';
import { successSchema } from '../../../contract/chat/conversations.js';
import type { Register } from '../../../contract/registers/declaration.js';
import {
  importFieldsSchema,
  inputSchemas,
  MAX_IMPORT_BYTES,
  noteSchema,
  pageQuerySchema,
  selectionSchema,
  viewQuerySchema,
} from '../../../contract/registers/input.js';
import { entryDetailSchema, entryPageSchema, importReplySchema } from '../../../contract/registers/replies.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { readUpload } from '../../platform/http/read-upload.js';
import { DOWNLOAD, sendDownload } from '../../platform/http/send-download.js';
import { addNote } from '../entries/add-note.js';
import { changeEntries } from '../entries/change-entries.js';
import { createEntry } from '../entries/create-entry.js';
import { deleteEntries } from '../entries/delete-entries.js';
import { readDetail } from '../entries/read-detail.js';
import { listEntries } from '../lists/list-entries.js';
import { exportEntries } from '../transfer/export-entries.js';
import { importEntries } from '../transfer/import-entries.js';

const TABLE = { fileField: 'file', maxBytes: MAX_IMPORT_BYTES, fields: importFieldsSchema };
export const params = z.object({ id: z.uuid() });
export const countSchema = z.object({ count: z.number() });

/** The routes that every register has. Each gets its own, so that the API's description shows its fields. */
export function registerRoutes(declared: Register) {
  const { name: register, reports = {} } = declared;
  const url = `/api/registers/${register}` as const;
  const bodies = inputSchemas(declared);
  const exportSchema = viewQuerySchema.extend({
    sort: viewQuerySchema.shape.sort.unwrap().default('oldest'),
    report: z.enum(['all', ...Object.keys(reports)]).optional(),
  });
  return [
    defineRoute({
      method: 'GET',
      url,
      summary: `Search and list the register of ${register}`,
      access: 'register.read',
      query: pageQuerySchema,
      reply: entryPageSchema,
      handle: ({ platform, scope, query, language }) => listEntries(platform, scope, { ...query, register, language }),
    }),
    defineRoute({
      method: 'POST',
      url: `${url}/search`,
      summary: `Search ${register}; a POST, so that what people type stays out of addresses`,
      access: 'register.read',
      body: pageQuerySchema,
      reply: entryPageSchema,
      handle: ({ platform, scope, body, language }) => listEntries(platform, scope, { ...body, register, language }),
    }),
    defineRoute({
      method: 'POST',
      url,
      summary: `Add an entry to ${register}`,
      access: 'register.update',
      body: bodies.create,
      reply: entryDetailSchema,
      async handle({ platform, scope, body, language }) {
        const id = await createEntry(platform, scope, { ...body, register, language });
        return readDetail(platform, scope, { register, id, language });
      },
    }),
    defineRoute({
      method: 'POST',
      url: `${url}/bulk`,
      summary: `Change several entries of ${register}, all or none`,
      access: 'register.update',
      body: bodies.bulk,
      reply: countSchema,
      handle: ({ platform, scope, body, language }) => changeEntries(platform, scope, { ...body, register, language }),
    }),
    defineRoute({
      method: 'POST',
      url: `${url}/bulk-delete`,
      summary: `Delete several entries of ${register}, all or none`,
      access: 'register.delete',
      body: selectionSchema,
      reply: countSchema,
      handle: ({ platform, scope, body }) => deleteEntries(platform, scope, { ...body, register }),
    }),
    defineRoute({
      method: 'POST',
      url: `${url}/import`,
      summary: `Import an XLSX or CSV file into ${register}`,
      description: 'Only a column of titles is required. Rows that were imported before are left out.',
      access: 'register.update',
      upload: TABLE,
      reply: importReplySchema,
      handle: async ({ platform, scope, request, language }) =>
        importEntries(platform, scope, { ...(await readUpload(request, TABLE)), register, language }),
    }),
    defineRoute({
      method: 'GET',
      url: `${url}/export`,
      summary: `Download ${register} as XLSX`,
      access: 'register.read',
      query: exportSchema,
      reply: DOWNLOAD,
      async handle({ platform, scope, query, language, reply }) {
        const { fileName, bytes } = await exportEntries(platform, scope, { ...query, register, language });
        return sendDownload(reply, fileName, bytes);
      },
    }),
    defineRoute({
      method: 'POST',
      url: `${url}/export`,
      summary: `Download ${register} as XLSX; a POST, so that a search stays out of addresses`,
      access: 'register.read',
      body: exportSchema,
      reply: DOWNLOAD,
      async handle({ platform, scope, body, language, reply }) {
        const { fileName, bytes } = await exportEntries(platform, scope, { ...body, register, language });
        return sendDownload(reply, fileName, bytes);
      },
    }),
    defineRoute({
      method: 'GET',
      url: `${url}/:id`,
      summary: `Read an entry of ${register}, with its links, tasks and history`,
      access: 'register.read',
      params,
      reply: entryDetailSchema,
      handle: ({ platform, scope, params, language }) => readDetail(platform, scope, { ...params, register, language }),
    }),
    defineRoute({
      method: 'PATCH',
      url: `${url}/:id`,
      summary: `Change an entry of ${register}`,
      description: 'What is left out stays as it is, and null empties a value.',
      access: 'register.update',
      params,
      body: bodies.change,
      reply: entryDetailSchema,
      async handle({ platform, scope, params: { id }, body: { revision, ...change }, language }) {
        await changeEntries(platform, scope, { register, ids: [id], change, revision, language });
        return readDetail(platform, scope, { register, id, language });
      },
    }),
    defineRoute({
      method: 'POST',
      url: `${url}/:id/notes`,
      summary: `Add a note to the history of an entry of ${register}`,
      access: 'register.update',
      params,
      body: noteSchema,
      reply: entryDetailSchema,
      async handle({ platform, scope, params, body, language }) {
        await addNote(platform, scope, { ...body, ...params, register, language });
        return readDetail(platform, scope, { ...params, register, language });
      },
    }),
    defineRoute({
      method: 'DELETE',
      url: `${url}/:id`,
      summary: `Delete an entry of ${register}, with its history and tasks`,
      access: 'register.delete',
      params,
      reply: successSchema,
      async handle({ platform, scope, params }) {
        await deleteEntries(platform, scope, { register, ids: [params.id] });
        return { success: true as const };
      },
    }),
  ];
}
