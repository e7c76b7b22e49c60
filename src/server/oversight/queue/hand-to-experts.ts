import type { Outcome, ReviewerDecisionRequest } from '../../../contract/oversight/review-queue.js';
import { findPersonalData } from '../../../engine/privacy/find-personal-data.js';
import type { Placeholder } from '../../../engine/privacy/placeholder.js';
import { PLACEHOLDER } from '../../../engine/privacy/placeholder-syntax.js';
import { createPlaceholderTable } from '../../../engine/privacy/placeholder-table.js';
import { redactForStorage } from '../../../engine/privacy/redact-for-storage.js';
import { replaceSpans } from '../../../engine/privacy/span.js';
import { readMessage, reviseMessage } from '../../chat/revise-message.js';
import { ApiError } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import { changeTenant, readTenant, type TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { readRules } from '../../rules/read-rules.js';
import { heldAnswers } from '../tables.js';
import { findHeld, takeHeld } from './claim.js';
import { type Deciders, hasExpertFor } from './deciders.js';
import { escalate } from './escalate.js';
import type { Reviewer } from './reviewer.js';

/** Once its conversation is deleted an item's labels have no values, but must not be given to anyone else. */
function labelsWithoutValues(text: string): Placeholder[] {
  return [...text.matchAll(/\[([A-Z_]+)_\d+[a-z]*\]/g)].map(([label, type = '']) => ({ label, type, value: label }));
}

async function readItem(tx: TenantReader, requestId: string) {
  const held = await findHeld(tx, requestId);
  const body = tx.unseal(heldAnswers.body, held.id, held.body);
  const known = (await readMessage(tx, held.messageId))?.waiting?.placeholders;
  return { held, body, known: known ?? labelsWithoutValues(JSON.stringify(body)), rules: await readRules(tx) };
}

/** Escalates with the reviewer's edit and notes, which experts read masked like the rest. */
export async function handToExperts(
  platform: Platform,
  reviewer: Reviewer,
  deciders: Deciders,
  { requestId, notes, editedResponse, revision }: Omit<ReviewerDecisionRequest, 'decision'>,
): Promise<Outcome> {
  const { held, body, known, rules } = await readTenant(platform, reviewer.scope, (tx) => readItem(tx, requestId));
  const table = createPlaceholderTable(known);
  async function mask(typed: string): Promise<string> {
    const text = redactForStorage(typed);
    // The labels that the reviewer kept must stay as they are.
    const searched = text.replace(PLACEHOLDER, (label) => ' '.repeat(label.length));
    const options = { models: platform.engine.models, terms: rules.maskingTerms, known: table.all() };
    return replaceSpans(text, await findPersonalData(searched, options), table.labelFor);
  }
  const edited = editedResponse && editedResponse !== (body.revised ?? body.proposed).trim();
  const edit = edited ? { revised: await mask(editedResponse) } : undefined;
  // Taken before the notes are masked: whoever is named only there is not for the asker to learn of.
  const placeholders = table.all();
  const noted = notes ? { escalationNotes: redactForStorage(notes), maskedNotes: await mask(notes) } : undefined;

  return changeTenant(platform, reviewer.scope, async (tx) => {
    const current = await takeHeld(tx, reviewer, requestId, revision ?? held.revision);
    if (rules.expertAccess && !hasExpertFor(deciders, rules, current.askerId)) {
      throw new ApiError('conflict', 'noExpert');
    }
    await reviseMessage(tx, held.messageId, ({ waiting, ...message }) => ({
      ...message,
      waiting: waiting && { ...waiting, placeholders },
    }));
    await escalate(platform, tx, current, 'reviewer', { ...edit, ...noted });
    return { success: true, requestId, status: 'escalated' };
  });
}
