import type { Assessment, RecordFields } from '../../contract/assessments.js';
import { requestUpdate } from '../library/update-library.js';
import type { Scope } from '../platform/access/authorize.js';
import { type Action, canAttempt, forbidden } from '../platform/access/can.js';
import type { ReceivedFile } from '../platform/files/write-file.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { decideClause, withdrawDecision } from './decide-clause.js';
import { attachRecord, removeRecord } from './keep-records.js';
import { markPending } from './mark-pending.js';
import { type OpenAssessment, openAssessment } from './open-assessment.js';
import { type AssessmentInput, readAssessment } from './read-assessment.js';

/** Makes a command that changes one assessment, and gives it back as it then is. */
function assessmentCommand<Input extends object>(
  action: Action,
  work: (tx: TenantWriter, assessment: OpenAssessment, input: Input, platform: Platform) => Promise<void>,
) {
  return async (platform: Platform, scope: Scope, input: Input & AssessmentInput): Promise<Assessment> => {
    if (!canAttempt(scope, action)) throw forbidden();
    await changeTenant(platform, scope, async (tx) =>
      work(tx, await openAssessment(platform, tx, input.id), input, platform),
    );
    return readAssessment(platform, scope, input);
  };
}

export const rerunAssessment = assessmentCommand('assessment.run', async (tx, { id }, _, platform) => {
  await markPending(tx, 'rerun', id);
  await requestUpdate(platform, tx);
  tx.audit('assessment.requested', id);
});

export const saveDecision = assessmentCommand('assessment.decide', decideClause);

export const deleteDecision = assessmentCommand('assessment.decide', withdrawDecision);

export const addRecord = assessmentCommand('record.attach', (tx, assessment, received: ReceivedFile<RecordFields>) =>
  attachRecord(tx, assessment, received),
);

export const deleteRecord = assessmentCommand('record.remove', (tx, assessment, { recordId }: { recordId: string }) =>
  removeRecord(tx, assessment, recordId),
);
