import { and, eq, gt } from 'drizzle-orm';
import type { Answer, QuestionToAnswer } from '../../engine/answer/answer.js';
import { PLACEHOLDER } from '../../engine/privacy/placeholder-syntax.js';
import { pointsAtPerson } from '../../engine/privacy/points-at-person.js';
import { detectLanguage } from '../../engine/text/detect-language.js';
import { wordingOf } from '../chat/wording-of.js';
import type { Scope } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import type { Store } from '../platform/store.js';
import { readTenant, type TenantReader, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { updateHeld } from './held-state.js';
import { type HeldAnswer, type HeldBody, heldAnswers } from './tables.js';

const SAVED_FOR_MS = 90 * 24 * 60 * 60 * 1000;

const UNSAVED = { savedKey: null, savedUntil: null };

const isOffered = () => gt(heldAnswers.savedUntil, new Date());

function keyOf({ keys }: Store, { tenantId }: Scope, question: string): string {
  return keys.digest('saved-answer', `${tenantId} ${wordingOf(question)}`);
}

/** Whether the question opened its conversation and is about no person, so that it means the same whoever asks it. */
export function isReusable({
  question,
  proposed,
  revised,
  final,
  language,
  typedIn,
  isFollowUp,
  earlierTurns,
}: HeldBody): boolean {
  if (isFollowUp || earlierTurns.length > 0) return false;
  if (`${question} ${final ?? revised ?? proposed}`.match(PLACEHOLDER)) return false;
  // A pronoun in any language that the question may be in is enough.
  return ![language, typedIn, detectLanguage(question)].some((each) => each && pointsAtPerson(question, each));
}

/** Takes the place of any answer that was saved for the same question. Saving again renews it. */
export async function saveAnswer(store: Store, tx: TenantWriter, held: HeldAnswer): Promise<void> {
  const body = tx.unseal(heldAnswers.body, held.id, held.body);
  if (body.final === undefined) throw new ApiError('conflict', 'onlyApprovedSaved');
  if (!isReusable(body)) {
    throw new ApiError('invalid_request', 'answerNotReusable');
  }
  const savedKey = keyOf(store, tx.scope, body.question);
  await tx.db.update(heldAnswers).set(UNSAVED).where(eq(heldAnswers.savedKey, savedKey));
  await updateHeld(tx, held, { savedKey, savedUntil: new Date(Date.now() + SAVED_FOR_MS) });
  tx.audit('answer.saved', held.id);
}

export async function unsaveAnswer(tx: TenantWriter, held: HeldAnswer): Promise<void> {
  await updateHeld(tx, held, UNSAVED);
  tx.audit('answer.unsaved', held.id);
}

export async function hasSavedAnswers({ db }: TenantReader): Promise<boolean> {
  return (await db.select({ id: heldAnswers.id }).from(heldAnswers).where(isOffered()).limit(1)).length > 0;
}

/** Call it for members only, and for a question that opens its conversation: later, the same words may mean more. */
export async function findSavedAnswer(
  platform: Platform,
  scope: Scope,
  { text, language: wanted, placeholders }: QuestionToAnswer,
): Promise<(Answer & { approvedAt: string }) | undefined> {
  return readTenant(platform, scope, async ({ db, unseal }) => {
    const matches = and(eq(heldAnswers.savedKey, keyOf(platform, scope, text)), isOffered());
    const [held] = await db.select().from(heldAnswers).where(matches);
    if (!held?.decidedAt) return undefined;
    const { question, final = '', language, citations, followUps } = unseal(heldAnswers.body, held.id, held.body);
    if (wanted && wanted !== language) return undefined;
    return {
      text: final,
      parts: [{ text: final, source: 'unattributed' }],
      language,
      fit: 'answer',
      choices: [],
      citations,
      followUps,
      webResults: [],
      origin: 'catalogue',
      shortened: false,
      risk: { score: held.riskScore, priority: held.priority, reasons: held.reasons, hold: false },
      masked: { question, answer: final },
      placeholders: [...(placeholders ?? [])],
      outbound: [],
      approvedAt: held.decidedAt.toISOString(),
    };
  });
}
