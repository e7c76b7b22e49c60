import { z } from 'zod';
import { assessmentSchema } from '../../../contract/compliance/assessments.js';
import {
  recordChangeSchema,
  recordFieldsSchema,
  registerApprovalRequestSchema,
  registerApprovalsSchema,
} from '../../../contract/compliance/records.js';
import { MAX_PORTAL_FILE_BYTES } from '../../../contract/limits.js';
import { defineRoute } from '../../platform/http/define-route.js';
import { receiveFile } from '../../platform/http/receive-file.js';
import { DOWNLOAD, sendStoredFile } from '../../platform/http/send-download.js';
import { readTenant } from '../../platform/tenants/tenant-transaction.js';
import { addRecord, deleteRecord, saveRecord } from '../change-assessment.js';
import { openAssessment } from '../open-assessment.js';
import { approveRegister, listRegisterApprovals } from './approve-register.js';
import { openRecordFile } from './keep-records.js';

const RECORD_FORM = { fileField: 'file', maxBytes: MAX_PORTAL_FILE_BYTES, fields: recordFieldsSchema };
const params = z.object({ id: z.uuid(), recordId: z.uuid() });

export const recordRoutes = [
  defineRoute({
    method: 'POST',
    url: '/api/assessments/:id/records',
    summary: 'Attach a dated record, of any file type, that shows controls to operate',
    access: 'record.attach',
    params: params.pick({ id: true }),
    upload: RECORD_FORM,
    reply: assessmentSchema,
    handle: ({ platform, scope, params, request, language }) =>
      receiveFile(platform, request, RECORD_FORM, (received) =>
        addRecord(platform, scope, { ...params, ...received, language }),
      ),
  }),
  defineRoute({
    method: 'PATCH',
    url: '/api/assessments/:id/records/:recordId',
    summary: 'Change the clauses that a record serves, or when it expires',
    access: 'record.change',
    params,
    body: recordChangeSchema,
    reply: assessmentSchema,
    handle: ({ platform, scope, params, body, language }) =>
      saveRecord(platform, scope, { ...body, ...params, language }),
  }),
  defineRoute({
    method: 'DELETE',
    url: '/api/assessments/:id/records/:recordId',
    summary: 'Remove a record from every clause that it serves',
    access: 'record.remove',
    params,
    reply: assessmentSchema,
    handle: ({ platform, scope, params, language }) => deleteRecord(platform, scope, { ...params, language }),
  }),
  defineRoute({
    method: 'GET',
    url: '/api/assessments/:id/records/:recordId/file',
    summary: 'Download a record',
    access: 'assessment.read',
    params,
    reply: DOWNLOAD,
    async handle({ platform, scope, params: { id, recordId }, reply }) {
      const file = await readTenant(platform, scope, async (tx) =>
        openRecordFile(tx, await openAssessment(platform, tx, id), recordId),
      );
      return sendStoredFile(platform, reply, file);
    },
  }),
  defineRoute({
    method: 'GET',
    url: '/api/register-approvals',
    summary: 'Say when each register was last approved as evidence',
    access: 'register.read',
    reply: registerApprovalsSchema,
    handle: ({ platform, scope }) => listRegisterApprovals(platform, scope),
  }),
  defineRoute({
    method: 'POST',
    url: '/api/register-approvals',
    summary: 'Approve a register as it stands, so that a copy counts as a record for its clauses',
    access: 'approval.give',
    body: registerApprovalRequestSchema,
    reply: registerApprovalsSchema,
    rateLimit: { attempts: 20, seconds: 60 },
    handle: ({ platform, scope, body, language }) => approveRegister(platform, scope, { ...body, language }),
  }),
];
