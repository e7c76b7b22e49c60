import { z } from 'zod';
import { successSchema } from '../../../contract/chat/conversations.js';
import {
  acknowledgementsSchema,
  askReadersSchema,
  linksRequestSchema,
  readerLinksSchema,
  readerTokenSchema,
  readingSchema,
  remindedSchema,
} from '../../../contract/documents/acknowledgements.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { DOWNLOAD, sendDownload, sendStoredFile } from '../../platform/http/send-download.js';
import { acknowledge, openFileByLink, readByLink } from './acknowledge.js';
import { askReaders, remindReaders, showLinks } from './ask-readers.js';
import { exportReaders } from './export-readers.js';
import { listReaders } from './list-readers.js';
import { removeReader } from './remove-reader.js';

const LIST = '/api/library/versions/:id/acknowledgements';
const params = z.object({ id: z.uuid() });
/** A whole office may follow its links within minutes, from one address. */
const BY_LINK = {
  method: 'POST',
  access: 'open',
  body: readerTokenSchema,
  rateLimit: { attempts: 300, seconds: 60 },
} as const;

export const acknowledgementRoutes = [
  defineRoute({
    method: 'GET',
    url: LIST,
    summary: 'List who has and has not acknowledged a version',
    access: 'document.read',
    params,
    reply: acknowledgementsSchema,
    handle: ({ platform, scope, params, language }) => listReaders(platform, scope, { ...params, language }),
  }),
  defineRoute({
    method: 'POST',
    url: LIST,
    summary: 'Ask people to acknowledge the approved version of a document',
    description: 'They need no account. Those with an address are mailed their link, if mail is set up.',
    access: 'document.circulate',
    params,
    body: askReadersSchema,
    reply: acknowledgementsSchema,
    handle: ({ platform, scope, params, body, language }) =>
      askReaders(platform, scope, { ...body, ...params, language }),
  }),
  defineRoute({
    method: 'POST',
    url: `${LIST}/remind`,
    summary: 'Mail those who have not acknowledged, each at most once a day',
    access: 'document.circulate',
    params,
    reply: remindedSchema,
    handle: ({ platform, scope, params }) => remindReaders(platform, scope, params),
  }),
  defineRoute({
    method: 'POST',
    url: `${LIST}/links`,
    summary: 'Show and renew the personal links of those who have not acknowledged',
    access: 'document.circulate',
    params,
    body: linksRequestSchema,
    reply: readerLinksSchema,
    handle: ({ platform, scope, params, body, request }) =>
      showLinks(platform, scope, { ...body, ...params, port: request.socket.localPort }),
  }),
  defineRoute({
    method: 'GET',
    url: `${LIST}/export`,
    summary: "Download a version's acknowledgements as XLSX",
    access: 'document.read',
    params,
    reply: DOWNLOAD,
    async handle({ platform, scope, params, language, reply }) {
      const { fileName, bytes } = await exportReaders(platform, scope, { ...params, language });
      return sendDownload(reply, fileName, bytes);
    },
  }),
  defineRoute({
    method: 'DELETE',
    url: '/api/library/acknowledgements/:id',
    summary: "Take a person off a version's list, which ends their link",
    access: 'document.circulate',
    params,
    reply: successSchema,
    async handle({ platform, scope, params }) {
      await removeReader(platform, scope, params);
      return { success: true as const };
    },
  }),
  defineRoute({
    ...BY_LINK,
    url: '/api/acknowledgement/read',
    summary: 'Show what a personal link asks its holder to read',
    reply: readingSchema,
    handle: ({ platform, body }) => readByLink(platform, body.token),
  }),
  defineRoute({
    ...BY_LINK,
    url: '/api/acknowledgement/file',
    summary: 'Download the document of a personal link',
    reply: DOWNLOAD,
    handle: async ({ platform, body, reply }) =>
      sendStoredFile(platform, reply, await openFileByLink(platform, body.token)),
  }),
  defineRoute({
    ...BY_LINK,
    url: '/api/acknowledgement/confirm',
    summary: 'Acknowledge the document of a personal link',
    reply: readingSchema,
    handle: ({ platform, body }) => acknowledge(platform, body.token),
  }),
];
