import { and, eq } from 'drizzle-orm';
import type { Statement } from '../../../contract/compliance/statement.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import { referenceOf } from '../../../engine/registers/stored-entry.js';
import {
  composeStatement,
  digestOf,
  type NamedRisk,
  type RowNotes,
  type StatedRow,
} from '../../../engine/statement/compose-statement.js';
import { wordRow } from '../../../engine/statement/word-statement.js';
import type { StatementCopy } from '../../../engine/statement/write-statement.js';
import { readApprovals } from '../../approvals/read-approvals.js';
import { type LibraryViewer, readViewer } from '../../library/viewer.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan, can } from '../../platform/access/can.js';
import { notFound } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import { readTenant, type TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { readIndex } from '../../registers/lists/read-index.js';
import { readProfile } from '../../rules/read-profile.js';
import { readKnowledge } from '../../sources/engine-for.js';
import { listAssessments } from '../list-assessments.js';
import { type OpenAssessment, openAssessment } from '../open-assessment.js';
import type { AssessmentInput } from '../read-assessment.js';
import { readDecisions } from '../read-decisions.js';
import { statementRows, statementVersions } from '../tables.js';

/** By clause id. */
export async function readRowNotes(tx: TenantReader, id: string): Promise<Map<string, RowNotes & { id: string }>> {
  const rows = await tx.db.select().from(statementRows).where(eq(statementRows.assessmentId, id));
  const notes = rows.map((row) => ({ ...tx.unseal(statementRows.body, row.id, row.body), id: row.id }));
  return new Map(notes.map((it) => [it.clause, it]));
}

/** The open risks, by the key of each control that they name. */
async function readRisks(tx: TenantReader): Promise<Map<string, NamedRisk[]>> {
  const byKey = new Map<string, NamedRisk[]>();
  const open = (await readIndex(tx, REGISTERS.risks)).entries.filter(({ tags }) => tags.includes('open'));
  for (const { id, number, title, tags } of open.sort((a, b) => a.number - b.number)) {
    for (const key of tags.flatMap((tag) => tag.match(/^clause:(.*)/s)?.[1] ?? [])) {
      const risks = byKey.get(key) ?? [];
      risks.push({ id, reference: referenceOf(REGISTERS.risks, number), title });
      byKey.set(key, risks);
    }
  }
  return byKey;
}

/** The Statement as it stands now, for a reader and as it would be kept. */
export async function presentStatement(
  platform: Platform,
  tx: TenantReader,
  { people, language }: LibraryViewer,
  assessment: OpenAssessment,
): Promise<{ statement: Statement; stated: StatedRow[] }> {
  const { id, catalogue, result } = assessment;
  const knowledge = await readKnowledge(platform, tx);
  const decisions = await readDecisions(tx, assessment);
  const notes = await readRowNotes(tx, id);
  const excluded = (await listAssessments(tx, knowledge)).flatMap(({ framework, statuses }) =>
    statuses.flatMap(([clause, status]) => (status === 'not_applicable' ? `${framework.id}:${clause}` : [])),
  );
  const stated = composeStatement({
    ...{ knowledge, catalogue, decisions, notes },
    clauses: (result?.findings ?? []).map(({ clause }) => clause),
    risks: await readRisks(tx),
    frameworks: (await readProfile(tx)).frameworks,
    excluded: new Set(excluded),
  });
  const rows = stated.map((row) => {
    const [note, decision] = [notes.get(row.clause), decisions.get(row.clause)];
    return {
      ...wordRow(row, { knowledge, catalogue, language, named: people.named }),
      reason: (row.applicable ? note?.reason : row.stated[0]) ?? '',
      revision: digestOf([note, decision?.id]).slice(0, 16),
    };
  });
  const digest = digestOf(stated);
  const signatures = await readApprovals(tx, people, 'assessment', [id]);
  const isSigned = signatures.at(-1)?.digest === digest;
  const statement = {
    ...{ rows, digest, signatures, isSigned },
    version: (signatures.at(-1)?.version ?? 0) + (isSigned ? 0 : 1),
    people: can(tx.scope, 'assessment.decide') ? people.owners : [],
    canEdit: can(tx.scope, 'assessment.decide'),
    canSign: can(tx.scope, 'approval.give'),
  };
  return { statement, stated };
}

export async function readStatement(
  platform: Platform,
  scope: Scope,
  { id, language }: AssessmentInput,
): Promise<Statement> {
  assertCan(scope, 'assessment.read');
  const viewer = await readViewer(platform, scope, language);
  return readTenant(platform, scope, async (tx) => {
    return (await presentStatement(platform, tx, viewer, await openAssessment(platform, tx, id))).statement;
  });
}

export function currentCopy({ rows, version, isSigned, signatures }: Statement): StatementCopy {
  return { rows, version, signatures, signature: isSigned ? signatures.at(-1) : undefined };
}

export async function readSignedCopy(
  platform: Platform,
  tx: TenantReader,
  { people, language }: LibraryViewer,
  { id, catalogue }: OpenAssessment,
  version: number,
): Promise<StatementCopy> {
  const { assessmentId, number, body } = statementVersions;
  const [kept] = await tx.db
    .select()
    .from(statementVersions)
    .where(and(eq(assessmentId, id), eq(number, version)));
  if (!kept) throw notFound('record');
  const wording = { knowledge: await readKnowledge(platform, tx), catalogue, language, named: people.named };
  const signatures = (await readApprovals(tx, people, 'assessment', [id])).filter((it) => it.version <= version);
  // It was complete when it was signed, whoever has left since.
  const rows = tx
    .unseal(body, kept.id, kept.body)
    .map((row) => ({ ...wordRow(row, wording), lacks: [], reason: '', revision: '' }));
  return { rows, version, signatures, signature: signatures.at(-1) };
}
