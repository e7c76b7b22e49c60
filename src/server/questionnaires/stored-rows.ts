import { eq, type SQL } from 'drizzle-orm';
import type { RowDraft } from '../../contract/documents/questionnaires.js';
import { isProfileFact } from '../../engine/questionnaire/profile-facts.js';
import { notFound } from '../platform/api-error.js';
import type { TenantReader, TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { questionnaireRows, questionnaires, type RowBody } from './tables.js';

export type StoredRow = Omit<typeof questionnaireRows.$inferSelect, 'body'> & { body: RowBody };

export async function openQuestionnaire({ db, unseal }: TenantReader, id: string) {
  const [row] = await db.select().from(questionnaires).where(eq(questionnaires.id, id));
  if (!row) throw notFound('questionnaire');
  const { head, ...rest } = row;
  return { ...rest, ...unseal(questionnaires.head, id, head) };
}

export const inForm = (id: string): SQL => eq(questionnaireRows.questionnaireId, id);

/** In the form's order. */
export async function readRows(
  { db, unseal }: TenantReader,
  where: SQL | undefined,
  limit = 1_000_000,
): Promise<StoredRow[]> {
  const rows = await db.select().from(questionnaireRows).where(where).orderBy(questionnaireRows.position).limit(limit);
  return rows.map((row) => ({ ...row, body: unseal(questionnaireRows.body, row.id, row.body) }));
}

/** These are stored unsealed, and the id of a profile's fact holds its value. */
export const documentIdsOf = (draft: RowDraft | undefined): string[] => [
  ...new Set(draft?.quotes.map(({ documentId }) => documentId).filter((id) => !isProfileFact(id))),
];

/** Stores a changed row as its next revision. */
export async function writeRow(
  tx: TenantWriter,
  { id, body, state, assigneeId, approvedBy, approvedAt, revision }: StoredRow,
): Promise<void> {
  const sealed = tx.seal(questionnaireRows.body, id, body);
  await tx.db
    .update(questionnaireRows)
    .set({
      body: sealed,
      state,
      assigneeId,
      approvedBy,
      approvedAt,
      documentIds: documentIdsOf(body.draft),
      revision: revision + 1,
    })
    .where(eq(questionnaireRows.id, id));
}
