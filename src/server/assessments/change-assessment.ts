import type { Assessment } from '../../contract/compliance/assessments.js';
import { requestUpdate } from '../library/update-library.js';
import type { Scope } from '../platform/access/authorize.js';
import { type Action, canAttempt, forbidden } from '../platform/access/can.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { decideClause, withdrawDecision } from './decide-clause.js';
import { chooseCategories, choosePackParts } from './make-choices.js';
import { markPending } from './mark-pending.js';
import { type OpenAssessment, openAssessment } from './open-assessment.js';
import { type AssessmentInput, readAssessment } from './read-assessment.js';
import { attachRecord, changeRecord, removeRecord } from './records/keep-records.js';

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

export const saveScope = assessmentCommand('assessment.decide', chooseCategories);

export const savePackParts = assessmentCommand('assessment.decide', choosePackParts);

export const addRecord = assessmentCommand('record.attach', attachRecord);

export const saveRecord = assessmentCommand('record.change', changeRecord);

export const deleteRecord = assessmentCommand('record.remove', removeRecord);
