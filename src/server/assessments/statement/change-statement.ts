import { randomUUID } from 'node:crypto';
import type { SignRequest, Statement, StatementChange, StatementRow } from '../../../contract/compliance/statement.js';
import { redactForStorage } from '../../../engine/privacy/redact-for-storage.js';
import { giveApproval } from '../../approvals/give-approval.js';
import { readViewer } from '../../library/viewer.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import { ApiError, changedMeanwhile } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import { changeTenant, type TenantWriter } from '../../platform/tenants/tenant-transaction.js';
import { assertInScope, recount, removeDecision, storeDecision } from '../decide-clause.js';
import { auditedClause, findingAt, type OpenAssessment, openAssessment } from '../open-assessment.js';
import type { AssessmentInput } from '../read-assessment.js';
import { readStoredDecisions } from '../read-decisions.js';
import { statementRows, statementVersions } from '../tables.js';
import { presentStatement, readRowNotes, readStatement } from './read-statement.js';

type Change = StatementChange['change'];
type ChosenRow = StatementRow & { wasSeen: boolean };

function chooseRows(assessment: OpenAssessment, { rows }: Statement, asked: StatementChange['rows']): ChosenRow[] {
  const byClause = new Map(rows.map((row) => [row.clause, row]));
  return [...new Map(asked.map(({ clause, revision }) => [clause, revision]))].map(([clause, revision]) => {
    assertInScope(assessment, findingAt(assessment, clause));
    const row = byClause.get(clause);
    if (!row) throw new ApiError('invalid_request', 'statementAnnexOnly');
    if (revision !== undefined && revision !== row.revision) throw changedMeanwhile(row);
    return { ...row, wasSeen: revision !== undefined };
  });
}

/** An exclusion is a decision like any other, so the matrix and the Statement cannot differ. */
async function setApplicability(tx: TenantWriter, assessment: OpenAssessment, rows: ChosenRow[], change: Change) {
  const decisions = await readStoredDecisions(tx, assessment.id);
  for (const { clause, applicable: was, wasSeen, reason: earlierReason } of rows) {
    const { applicable = was, reason = was ? '' : earlierReason } = change;
    const earlier = decisions.get(clause);
    const replaces = wasSeen ? (earlier?.id ?? null) : undefined;
    if (!applicable && (was || reason !== earlierReason)) {
      if (!reason) throw new ApiError('invalid_request', 'exclusionNeedsReason');
      await storeDecision(tx, assessment, { kind: 'not_applicable', clause, reason, replaces }, earlier);
    } else if (applicable && !was) {
      await removeDecision(tx, earlier, replaces);
      tx.audit('clause.decision_withdrawn', assessment.id, { clause: auditedClause(assessment, clause) });
    }
  }
}

async function keepNotes(tx: TenantWriter, assessmentId: string, rows: ChosenRow[], change: Change): Promise<void> {
  const notes = await readRowNotes(tx, assessmentId);
  for (const { clause, applicable } of rows) {
    const { id = randomUUID(), ...before } = notes.get(clause) ?? { reason: undefined };
    const { applicable: applies = applicable, reason, ...given } = change;
    const stated = applies && reason !== undefined && { reason: redactForStorage(reason) };
    const body = tx.seal(statementRows.body, id, { ...before, ...given, ...stated, clause });
    await tx.db
      .insert(statementRows)
      .values({ tenantId: tx.scope.tenantId, id, assessmentId, body })
      .onConflictDoUpdate({ target: [statementRows.tenantId, statementRows.id], set: { body } });
  }
}

export async function changeStatement(
  platform: Platform,
  scope: Scope,
  { id, language, rows: asked, change }: AssessmentInput & StatementChange,
): Promise<Statement> {
  assertCan(scope, 'assessment.decide');
  const viewer = await readViewer(platform, scope, language);
  viewer.people.checkOwner(change.ownerId);
  await changeTenant(platform, scope, async (tx) => {
    const assessment = await openAssessment(platform, tx, id);
    const { statement } = await presentStatement(platform, tx, viewer, assessment);
    const rows = chooseRows(assessment, statement, asked);
    await setApplicability(tx, assessment, rows, change);
    await keepNotes(tx, id, rows, change);
    await recount(tx, assessment);
    tx.audit('statement.changed', id, { count: rows.length, fields: Object.keys(change).join() });
  });
  return readStatement(platform, scope, { id, language });
}

/** Keeps the Statement as its next version. Whatever changes a row afterwards, a risk included, begins a new draft. */
export async function signStatement(
  platform: Platform,
  scope: Scope,
  { id, language, digest, note }: AssessmentInput & SignRequest,
): Promise<Statement> {
  assertCan(scope, 'approval.give');
  const viewer = await readViewer(platform, scope, language);
  await changeTenant(platform, scope, async (tx) => {
    const assessment = await openAssessment(platform, tx, id);
    const { statement, stated } = await presentStatement(platform, tx, viewer, assessment);
    const { version, rows, isSigned } = statement;
    if (statement.digest !== digest) {
      throw new ApiError('conflict', 'changedSinceOpened');
    }
    if (isSigned) throw new ApiError('conflict', 'alreadyApproved');
    if (assessment.catalogue.optionalThemes && !assessment.choices.categories) {
      throw new ApiError('conflict', 'chooseCategories');
    }
    if (rows.length === 0 || rows.some(({ lacks }) => lacks.length > 0)) {
      throw new ApiError('conflict', 'statementIncomplete');
    }
    const keptId = randomUUID();
    const body = tx.seal(statementVersions.body, keptId, stated);
    await tx.db
      .insert(statementVersions)
      .values({ tenantId: scope.tenantId, id: keptId, assessmentId: id, number: version, body });
    await giveApproval(tx, { kind: 'assessment', id }, { version, note: redactForStorage(note), digest });
    tx.audit('statement.approved', id, { version, digest });
  });
  return readStatement(platform, scope, { id, language });
}
