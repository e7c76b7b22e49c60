import { and, type Column, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { RowDraft } from '../../contract/documents/questionnaires.js';
import { isProfileFact } from '../../engine/questionnaire/profile-facts.js';
import { operatingRecords } from '../assessments/tables.js';
import { documentDeleted } from '../library/hooks.js';
import { libraryDocuments } from '../library/tables.js';
import { can } from '../platform/access/can.js';
import { notFound } from '../platform/api-error.js';
import type { Listener } from '../platform/hooks.js';
import { provideSubject } from '../platform/subjects/subject-source.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { readApproved } from './approved-answers.js';
import { documentIdsOf, inForm, readRows, writeRow } from './stored-rows.js';
import { approvedAnswers, questionnaireRows, questionnaires } from './tables.js';

/** Its quotes go with a document, and so does a reply that was only its words. What a person wrote or approved stays. */
async function forgetDeletedQuotes(tx: TenantWriter): Promise<void> {
  const documents = await tx.db.select({ id: libraryDocuments.id }).from(libraryDocuments);
  const records = await tx.db.select({ id: operatingRecords.id }).from(operatingRecords);
  const kept = new Set([...documents, ...records].map(({ id }) => id));
  const quotesOther = (ids: Column): SQL => sql`NOT ${ids} <@ string_to_array(${[...kept].join()}, ',')`;
  const cleaned = (draft: RowDraft): RowDraft => ({
    ...draft,
    quotes: draft.quotes.filter(({ documentId }) => kept.has(documentId) || isProfileFact(documentId)),
  });

  for (const row of await readRows(tx, quotesOther(questionnaireRows.documentIds))) {
    const { draft, isEdited } = row.body;
    const isOwn = isEdited || row.state === 'approved';
    const blank: RowDraft = { answer: 'unstated', text: '', quotes: [], certainty: 0, isOpen: draft?.isOpen ?? false };
    await writeRow(tx, { ...row, body: { ...row.body, draft: draft && isOwn ? cleaned(draft) : blank } });
  }
  for (const { id, question, draft, sources } of await readApproved(tx, quotesOther(approvedAnswers.documentIds))) {
    const body = tx.seal(approvedAnswers.body, id, { question, draft: cleaned(draft), sources });
    await tx.db
      .update(approvedAnswers)
      .set({ body, documentIds: documentIdsOf(cleaned(draft)) })
      .where(eq(approvedAnswers.id, id));
  }
}

export const listeners: Listener[] = [
  documentDeleted.listen(({ tx }) => forgetDeletedQuotes(tx)),
  provideSubject('questionnaire', {
    async names(_, { db, scope, unseal }, ids) {
      const rows = can(scope, 'questionnaire.read')
        ? await db.select().from(questionnaires).where(inArray(questionnaires.id, ids))
        : [];
      return new Map(rows.map(({ id, head }) => [id, unseal(questionnaires.head, id, head).name]));
    },
    async part(_, tx, id, key) {
      const [row] = await readRows(tx, and(inForm(id), eq(questionnaireRows.id, key)));
      if (!row) throw notFound('record');
      return { title: row.body.form.question, audited: row.position + 1 };
    },
  }),
];
