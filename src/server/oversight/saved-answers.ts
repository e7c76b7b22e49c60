import { eq, isNotNull } from 'drizzle-orm';
import type { Answer, Question } from '../../engine/answer/answer.js';
import { createMasker } from '../../engine/privacy/create-masker.js';
import { labelKey, PLACEHOLDER } from '../../engine/privacy/placeholder-syntax.js';
import { foldText } from '../../engine/text/fold-text.js';
import { restoreText } from '../chat/placeholders.js';
import type { Scope } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import type { Store } from '../platform/store.js';
import { readTenant, type TenantReader, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { updateHeld } from './held-state.js';
import { type HeldAnswer, heldAnswers } from './tables.js';

const labelsIn = (text: string): string[] => (text.match(PLACEHOLDER) ?? []).map(labelKey);

/** The same words in the same order. Nothing looser will do: one "not" makes it another question. */
function keyOf({ keys }: Store, { tenantId }: Scope, maskedQuestion: string): string {
  // A label's number depends on who else its conversation has named, so its place stands in for it.
  const labels = labelsIn(maskedQuestion);
  const byPlace = (label: string) => ` ${labelKey(label).replace(/\d.*/, '')}${labels.indexOf(labelKey(label))} `;
  const words =
    foldText(maskedQuestion.replace(PLACEHOLDER, byPlace)).match(/\p{Script=Han}|[\p{L}\p{N}]+|\p{S}/gu) ?? [];
  return keys.digest('saved-answer', `${tenantId} ${words.join(' ')}`);
}

/** Takes the place of any answer that was saved for the same question. */
export async function saveAnswer(store: Store, tx: TenantWriter, held: HeldAnswer): Promise<void> {
  const { question, final } = tx.unseal(heldAnswers.body, held.id, held.body);
  if (final === undefined) throw new ApiError('conflict', 'Only an approved answer can be saved.');
  const asked = new Set(labelsIn(question));
  if (labelsIn(final).some((label) => !asked.has(label))) {
    throw new ApiError('invalid_request', 'This answer cannot be saved: it has a placeholder that its question lacks.');
  }
  const savedKey = keyOf(store, tx.scope, question);
  await tx.db.update(heldAnswers).set({ savedKey: null }).where(eq(heldAnswers.savedKey, savedKey));
  await updateHeld(tx, held, { savedKey });
  tx.audit('answer.saved', held.id);
}

export async function unsaveAnswer(tx: TenantWriter, held: HeldAnswer): Promise<void> {
  await updateHeld(tx, held, { savedKey: null });
  tx.audit('answer.unsaved', held.id);
}

export async function hasSavedAnswers({ db }: TenantReader): Promise<boolean> {
  const saved = isNotNull(heldAnswers.savedKey);
  return (await db.select({ id: heldAnswers.id }).from(heldAnswers).where(saved).limit(1)).length > 0;
}

/** Call it for members only. A question about another person matches too, and gets that person's name. */
export async function findSavedAnswer(
  platform: Platform,
  scope: Scope,
  { text, language: wanted, placeholders, maskingTerms: terms, signal }: Question,
): Promise<(Answer & { approvedAt: string }) | undefined> {
  const masker = createMasker(platform.engine.models, { terms, signal });
  const { masked } = await masker.mask(text);
  return readTenant(platform, scope, async ({ db, unseal }) => {
    const matches = eq(heldAnswers.savedKey, keyOf(platform, scope, masked));
    const [held] = await db.select().from(heldAnswers).where(matches);
    if (!held?.decidedAt) return undefined;
    const { question, final = '', language, citations, followUps } = unseal(heldAnswers.body, held.id, held.body);
    if (wanted && wanted !== language) return undefined;
    const [then, now] = [labelsIn(question), masked.match(PLACEHOLDER) ?? []];
    const answer = final.replace(PLACEHOLDER, (label) => now[then.indexOf(labelKey(label))] ?? label);
    return {
      text: restoreText(answer, masker.placeholders()),
      parts: [{ text: restoreText(answer, masker.placeholders()), source: 'unattributed' }],
      language,
      citations,
      followUps,
      webResults: [],
      origin: 'catalogue',
      shortened: false,
      risk: { score: held.riskScore, priority: held.priority, reasons: held.reasons, hold: false },
      masked: { question: masked, answer },
      placeholders: [...(placeholders ?? [])],
      outbound: [],
      approvedAt: held.decidedAt.toISOString(),
    };
  });
}
