import { createHash } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { OutboundRecord } from '../../contract/chat/answer.js';
import { PLANS } from '../../contract/commerce/plans.js';
import type { ReviewEvent, ReviewFields, ReviewReply } from '../../contract/documents/review-request.js';
import type { Language } from '../../contract/languages.js';
import { REVIEW_EXTENSIONS } from '../../contract/limits.js';
import { readDocument } from '../../engine/documents/read-document.js';
import { redactAnalysis } from '../../engine/privacy/redact-analysis.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import { resolveStandard } from '../../engine/review/resolve-standard.js';
import { type ReviewRequest as EngineRequest, reviewDocument } from '../../engine/review/review-document.js';
import { startStopwatch } from '../../engine/start-stopwatch.js';
import { findConversation } from '../chat/find-conversation.js';
import { findOwnMessage } from '../chat/list-messages.js';
import { messages } from '../chat/tables.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError } from '../platform/api-error.js';
import { awaitModels } from '../platform/await-models.js';
import { explainRefusal } from '../platform/explain-refusal.js';
import type { Upload } from '../platform/http/read-upload.js';
import { type Limiter, limitConcurrency } from '../platform/limit-concurrency.js';
import type { Platform } from '../platform/platform.js';
import {
  changeTenant,
  readTenant,
  type TenantReader,
  type TenantWriter,
} from '../platform/tenants/tenant-transaction.js';
import { trackRequest } from '../platform/track-request.js';
import { readRules } from '../rules/read-rules.js';
import { engineFor } from '../sources/engine-for.js';
import { readUsage } from '../usage/read-usage.js';
import { spendAllowance } from '../usage/spend-allowance.js';
import { storeReview } from './store-review.js';
import { FREE_CORRECTIONS, findCorrectable, takeCorrection } from './take-correction.js';

export const reviewQueue = limitConcurrency('reviews', { running: 2, waiting: 16, perHolder: 8 });

/** Reviews an upload for one credit. A refused file, a failure, a cancelled request or a corrected kind costs nothing. */
export async function reviewUpload(
  platform: Platform,
  scope: Scope,
  { fileName, bytes, fields }: Upload<ReviewFields>,
  {
    language,
    signal,
    send,
    idempotencyKey,
  }: { language: Language; idempotencyKey?: string; signal: AbortSignal; send?(event: ReviewEvent): void },
): Promise<ReviewReply> {
  assertCan(scope, 'chat.reviewDocument');
  if (!REVIEW_EXTENSIONS.some((extension) => fileName.toLowerCase().endsWith(extension))) {
    throw new ApiError('unsupported_format', { key: 'unsupportedFormat', formats: REVIEW_EXTENSIONS.join(', ') });
  }
  const engine = await engineFor(platform, scope);
  const maxPages = PLANS[scope.plan].pagesLimit;
  const { reviewObjective: objective, kind, correctionOf } = fields;
  const standard = fields.standard === 'other' ? (fields.customStandard ?? '') : fields.standard;
  const explain = (error: unknown) => Promise.reject(explainRefusal(error, language, maxPages));
  const { name: standardName } = await Promise.resolve()
    .then(() => resolveStandard(engine, standard))
    .catch(explain);
  const fileDigest = platform.keys.digest(
    'reviewed-file',
    createHash('sha256').update(bytes).update(standardName).digest('hex'),
  );
  const outbound: OutboundRecord[] = [];
  const onProgress: EngineRequest['onProgress'] = (progress) => send?.({ type: 'progress', ...progress });
  await awaitModels(platform, scope, { signal, send });

  const tracked = trackRequest<{ messageId: string }>(platform, idempotencyKey, [
    'review',
    fileDigest,
    fileName,
    fields,
  ]);
  async function repeat(tx: TenantReader): Promise<ReviewReply | undefined> {
    const earlier = await tracked.recall(tx);
    const found = earlier && (await findOwnMessage(tx, eq(messages.id, earlier.messageId)));
    if (!found?.message.review) return undefined;
    const { conversationId, message: botMessage } = found;
    return {
      analysis: found.message.review.analysis,
      conversationId,
      botMessage,
      authoritativeUsage: await readUsage(tx),
    };
  }

  async function receive(tx: TenantWriter) {
    const conversation = fields.conversationId ? await findConversation(tx, fields.conversationId) : undefined;
    if (correctionOf) await findCorrectable(tx, correctionOf, fileDigest);
    tx.audit('review.requested', correctionOf ?? null, { bytes: bytes.length });
    return { conversationId: conversation?.id, terms: (await readRules(tx)).maskingTerms };
  }
  type Received = Awaited<ReturnType<typeof receive>>;

  const inOwnTurn: Limiter = (work) => reviewQueue(work, { holder: scope.actor.id, signal });
  const work = ({ terms }: Received) =>
    inOwnTurn(async () => {
      const finished = startStopwatch('review');
      const document = await readDocument(bytes, fileName, {
        maxPages,
        signal,
        onProgress: (progress) => onProgress({ ...progress, stage: 'reading' }),
      });
      finished('reading');
      const onSend = (record: OutboundRecord) => outbound.push(record);
      const analysis = await reviewDocument(engine, {
        document,
        standard,
        objective,
        kind,
        language,
        signal,
        onProgress,
        terms,
        onSend,
      });
      signal.throwIfAborted();
      return redactAnalysis(analysis);
    }).catch(explain);

  async function deliver(tx: TenantWriter, analysis: ReviewReply['analysis'], { conversationId }: Received) {
    const review = {
      documentName: redactForStorage(fileName),
      standardName,
      analysis,
      language,
      fileDigest,
      corrections: correctionOf ? await takeCorrection(tx, correctionOf, fileDigest) : FREE_CORRECTIONS,
    };
    const stored = await storeReview(tx, review, conversationId, outbound);
    await tracked.record(tx, { messageId: stored.botMessage.id });
    return { analysis, ...stored, authoritativeUsage: await readUsage(tx) };
  }

  if (!correctionOf) return spendAllowance(platform, scope, 'review', { repeat, receive, work, deliver });
  const earlier = await readTenant(platform, scope, repeat);
  if (earlier) return earlier;
  const received = await changeTenant(platform, scope, receive);
  const analysis = await work(received);
  return changeTenant(platform, scope, async (tx) => {
    const meanwhile = await repeat(tx);
    if (meanwhile) tx.skipAudit();
    return meanwhile ?? deliver(tx, analysis, received);
  });
}
