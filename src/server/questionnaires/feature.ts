import { z } from 'zod';
import { successSchema } from '../../contract/chat/conversations.js';
import {
  approvedAnswerSchema,
  MAX_FORM_BYTES,
  MAX_FORM_ROWS,
  questionnaireRowSchema,
  questionnaireSchema,
  questionnaireSummarySchema,
  rowApprovalSchema,
  rowChangeSchema,
  rowTasksSchema,
  sheetChoiceSchema,
} from '../../contract/documents/questionnaires.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import type { UploadShape } from '../platform/http/read-upload.js';
import { receiveFile } from '../platform/http/receive-file.js';
import { DOWNLOAD, sendDownload } from '../platform/http/send-download.js';
import { addQuestionnaire, chooseSheets, deleteQuestionnaire } from './add-questionnaire.js';
import { answerQuestionnaire, resumeAnswering, startAnswering } from './answer-questionnaire.js';
import { approveRows, keepFilledRows } from './approve-rows.js';
import { listApproved, removeApproved } from './approved-answers.js';
import { changeRow } from './change-row.js';
import { exportQuestionnaire } from './export-questionnaire.js';
import { listeners } from './listeners.js';
import { makeTasks } from './make-tasks.js';
import { listQuestionnaires, readQuestionnaire } from './read-questionnaire.js';

const FORM = {
  fileField: 'file',
  maxBytes: MAX_FORM_BYTES,
  fields: z.object({}),
  tooLargeText: (sizes) => ({ key: 'formTooLarge', ...sizes, rows: MAX_FORM_ROWS }),
} satisfies UploadShape<unknown>;
const params = z.object({ id: z.uuid() });
const countSchema = z.object({ count: z.number() });
const DONE = { success: true as const };

export const questionnairesFeature = {
  listeners,
  jobs: [answerQuestionnaire, { name: 'resume-questionnaires', schedule: '*/5 * * * *', run: resumeAnswering }],
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/questionnaires',
      summary: "List customers' questionnaires",
      access: 'questionnaire.read',
      reply: z.array(questionnaireSummarySchema),
      handle: ({ platform, scope }) => listQuestionnaires(platform, scope),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/questionnaires',
      summary: 'Upload a questionnaire, and see the questions found in it',
      access: 'questionnaire.update',
      upload: FORM,
      reply: questionnaireSchema,
      async handle({ platform, scope, request, language }) {
        const id = await receiveFile(platform, request, FORM, ({ file }) =>
          addQuestionnaire(platform, scope, { file, language }),
        );
        return readQuestionnaire(platform, scope, { id });
      },
    }),
    defineRoute({
      method: 'GET',
      url: '/api/questionnaires/:id',
      summary: 'Read a questionnaire with its rows',
      access: 'questionnaire.read',
      params,
      reply: questionnaireSchema,
      handle: ({ platform, scope, params }) => readQuestionnaire(platform, scope, params),
    }),
    defineRoute({
      method: 'PUT',
      url: '/api/questionnaires/:id/sheets',
      summary: 'Correct which sheets and columns are read',
      access: 'questionnaire.update',
      params,
      body: z.object({ sheets: z.array(sheetChoiceSchema).max(500) }),
      reply: questionnaireSchema,
      async handle({ platform, scope, params, body, language }) {
        await chooseSheets(platform, scope, { ...body, ...params, language });
        return readQuestionnaire(platform, scope, params);
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/questionnaires/:id/start',
      summary: 'Draft the answers in the background',
      description: 'In a finished form, drafts again the rows that nobody has edited or approved.',
      access: 'questionnaire.update',
      params,
      reply: successSchema,
      handle: ({ platform, scope, params }) => startAnswering(platform, scope, params).then(() => DONE),
    }),
    defineRoute({
      method: 'PATCH',
      url: '/api/questionnaires/:id/rows/:key',
      summary: 'Edit, assign or comment on a row',
      access: 'questionnaire.update',
      params: params.extend({ key: z.uuid() }),
      body: rowChangeSchema,
      reply: questionnaireRowSchema,
      handle: ({ platform, scope, params, body }) => changeRow(platform, scope, { ...body, ...params }),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/questionnaires/:id/approve',
      summary: 'Approve rows, and keep their answers for later forms',
      access: 'questionnaire.approve',
      params,
      body: rowApprovalSchema,
      reply: countSchema,
      handle: ({ platform, scope, params, body }) => approveRows(platform, scope, { ...body, ...params }),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/questionnaires/:id/keep-filled',
      summary: 'Keep the answers that a form came with for later forms',
      access: 'questionnaire.approve',
      params,
      reply: countSchema,
      handle: ({ platform, scope, params }) => keepFilledRows(platform, scope, params),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/questionnaires/:id/tasks',
      summary: 'Make tasks of rows',
      access: 'questionnaire.update',
      params,
      body: rowTasksSchema,
      reply: countSchema,
      handle: ({ platform, scope, params, body, language }) =>
        makeTasks(platform, scope, { ...body, ...params, language }),
    }),
    defineRoute({
      method: 'GET',
      url: '/api/questionnaires/:id/export',
      summary: "Download the customer's file with the approved rows filled in",
      description: 'The header `X-Unapproved-Rows` says how many rows it still lacks.',
      access: 'questionnaire.read',
      params,
      query: z.object({ quotes: z.stringbool().default(false), comments: z.stringbool().default(false) }),
      reply: DOWNLOAD,
      async handle({ platform, scope, params, query, language, reply }) {
        const { fileName, bytes, unapproved } = await exportQuestionnaire(platform, scope, {
          ...query,
          ...params,
          language,
        });
        return sendDownload(reply.header('x-unapproved-rows', unapproved), fileName, bytes);
      },
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/questionnaires/:id',
      summary: 'Delete a questionnaire; its approved answers stay',
      access: 'questionnaire.delete',
      params,
      reply: successSchema,
      handle: ({ platform, scope, params }) => deleteQuestionnaire(platform, scope, params).then(() => DONE),
    }),
    defineRoute({
      method: 'GET',
      url: '/api/approved-answers',
      summary: 'List the answers that later questionnaires reuse',
      access: 'questionnaire.read',
      reply: z.array(approvedAnswerSchema),
      handle: ({ platform, scope }) => listApproved(platform, scope),
    }),
    defineRoute({
      method: 'DELETE',
      url: '/api/approved-answers/:id',
      summary: 'Stop reusing an answer',
      access: 'questionnaire.approve',
      params,
      reply: successSchema,
      handle: ({ platform, scope, params }) => removeApproved(platform, scope, params).then(() => DONE),
    }),
  ],
} satisfies Feature;
