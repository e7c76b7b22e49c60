import { successSchema } from '../../contract/chat/conversations.js';
import { MAX_LIBRARY_PAGES } from '../../contract/documents/library.js';
import {
  docxRequestSchema,
  filledTemplateSchema,
  fillRequestSchema,
  templatesSchema,
} from '../../contract/documents/templates.js';
import { runInReader } from '../../engine/documents/readers/run-in-reader.js';
import type { DocxTask } from '../../engine/templates/docx-worker.js';
import { listTemplates } from '../../engine/templates/load-templates.js';
import { explainRefusal } from '../platform/explain-refusal.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { DOWNLOAD, sendDownload } from '../platform/http/send-download.js';
import { fillForOrganization, rememberAnswers } from './fill-for-organization.js';

export const templatesFeature = {
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/templates',
      summary: 'List the templates of policies, notices and checklists',
      access: 'document.read',
      reply: templatesSchema,
      handle: async ({ language }) => ({ templates: listTemplates(language) }),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/templates/fill',
      summary: "Fill a template from the organisation's profile and the values given",
      description: 'Nothing is stored. To keep the text, upload it to the library as a `.md` file.',
      access: 'document.read',
      body: fillRequestSchema,
      reply: filledTemplateSchema,
      // The form asks again after each change.
      rateLimit: { attempts: 300, seconds: 60 },
      handle: ({ platform, scope, body, language }) =>
        fillForOrganization(platform, scope, { ...body, language: body.language ?? language }),
    }),
    defineRoute({
      method: 'PUT',
      url: '/api/templates/answers',
      summary: 'Keep the values of the blanks that templates share, for the next template',
      access: 'document.upload',
      body: fillRequestSchema,
      reply: successSchema,
      async handle({ platform, scope, body, language }) {
        await rememberAnswers(platform, scope, { ...body, language });
        return { success: true as const };
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/templates/docx',
      summary: 'Turn a Markdown text into a Word file',
      access: 'document.read',
      body: docxRequestSchema,
      bodyLimit: 1024 * 1024,
      reply: DOWNLOAD,
      async handle({ body, language, reply }) {
        const task = { bytes: Buffer.from(body.text), language: body.language ?? language };
        // Some Markdown takes its parser minutes, so it runs where time is limited.
        const bytes = await runInReader<DocxTask, Uint8Array>('engine/templates/docx-worker', task, {}).catch(
          (error) => {
            throw explainRefusal(error, language, MAX_LIBRARY_PAGES);
          },
        );
        return sendDownload(reply, 'document.docx', bytes);
      },
    }),
  ],
} satisfies Feature;
