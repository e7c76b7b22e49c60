import { eq } from 'drizzle-orm';
import { PLANS } from '../../../contract/commerce/plans.js';
import type { Language } from '../../../contract/languages.js';
import { readDocument } from '../../../engine/documents/read-document.js';
import { redactAnalysis } from '../../../engine/privacy/redact-analysis.js';
import { redactForStorage } from '../../../engine/privacy/redact-for-storage.js';
import { reviewDocument } from '../../../engine/review/review-document.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import { notFound } from '../../platform/api-error.js';
import { awaitModels } from '../../platform/await-models.js';
import { explainRefusal } from '../../platform/explain-refusal.js';
import { type OpenFile, openFile, readWholeFile } from '../../platform/files/read-file.js';
import { keepFile, type NewFile } from '../../platform/files/write-file.js';
import type { Platform } from '../../platform/platform.js';
import { readTenant } from '../../platform/tenants/tenant-transaction.js';
import { reviewQueue } from '../../reviews/review-upload.js';
import { readRules } from '../../rules/read-rules.js';
import { spendAllowance } from '../../usage/spend-allowance.js';
import { addEvent } from '../entries/history.js';
import { findEntry } from '../entries/read-entries.js';
import { supplierAgreements } from '../tables.js';

/** Reads a supplier's processing agreement against Art. 28(3) of the GDPR, and keeps both in place of the last. */
export async function reviewAgreement(
  platform: Platform,
  scope: Scope,
  { id, file, language, signal }: { id: string; file: NewFile; language: Language; signal: AbortSignal },
): Promise<void> {
  assertCan(scope, 'register.update');
  const maxPages = PLANS[scope.plan].pagesLimit;
  await awaitModels(platform, scope, { signal });
  let sentOut = 0;
  async function review(terms: Awaited<ReturnType<typeof readRules>>['maskingTerms']) {
    const document = await readDocument(await readWholeFile(platform, file), file.fileName, { maxPages, signal });
    const order = { standard: 'gdpr', kind: 'processing-agreement', objective: 'all' } as const;
    const onSend = () => (sentOut += 1);
    return redactAnalysis(
      await reviewDocument(platform.engine, { ...order, document, language, signal, terms, onSend }),
    );
  }
  await spendAllowance(platform, scope, 'review', {
    async receive(tx) {
      const entry = await findEntry(tx, 'suppliers', id);
      tx.audit('review.requested', entry.id, { bytes: file.bytes });
      return (await readRules(tx)).maskingTerms;
    },
    work: (terms) =>
      reviewQueue(() => review(terms), { holder: scope.actor.id, signal }).catch((error: unknown) => {
        throw explainRefusal(error, language, maxPages);
      }),
    async deliver(tx, analysis) {
      const entry = await findEntry(tx, 'suppliers', id);
      const fileName = redactForStorage(file.fileName);
      await tx.db.delete(supplierAgreements).where(eq(supplierAgreements.id, id));
      await tx.db.insert(supplierAgreements).values({
        tenantId: scope.tenantId,
        id,
        fileId: await keepFile(tx, file),
        body: tx.seal(supplierAgreements.body, entry.id, { fileName, analysis }),
      });
      await addEvent(tx, id, 'reviewed', { text: `${fileName}\n${analysis.summary}` });
      tx.audit('entry.reviewed', id, { register: 'suppliers', sentOut });
    },
  });
}

export function openAgreement(platform: Platform, scope: Scope, { id }: { id: string }): Promise<OpenFile> {
  assertCan(scope, 'register.read');
  return readTenant(platform, scope, async (tx) => {
    const [row] = await tx.db
      .select({ fileId: supplierAgreements.fileId })
      .from(supplierAgreements)
      .where(eq(supplierAgreements.id, id));
    if (!row) throw notFound('document');
    return openFile(tx, row.fileId);
  });
}
