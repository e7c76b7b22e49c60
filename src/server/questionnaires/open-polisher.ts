import { eq } from 'drizzle-orm';
import type { RowDraft } from '../../contract/documents/questionnaires.js';
import { chatModelOf } from '../../engine/outbound/chat-model.js';
import { ProviderError } from '../../engine/outbound/provider-error.js';
import { MaskingError } from '../../engine/privacy/masking-error.js';
import { polishReply } from '../../engine/questionnaire/polish-reply.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { readRules } from '../rules/read-rules.js';
import { questionnaires } from './tables.js';

interface Polisher {
  /** The draft in the chat model's wording, where that is allowed and passes its check. Otherwise the same draft. */
  polish(draft: RowDraft): Promise<RowDraft>;
  /** Records what has left the server. */
  close(): Promise<void>;
}

/** For one turn of answering a form. */
export function openPolisher(
  platform: Platform,
  scope: Scope,
  { id, providerFailed }: { id: string; providerFailed: boolean },
  signal: AbortSignal,
): Polisher {
  const { models, settings } = platform.engine;
  let chat = providerFailed ? undefined : chatModelOf(settings);
  let sentOut = 0;
  return {
    async polish(draft) {
      if (!chat || !draft.text) return draft;
      // Read for each row, so that switching it off counts at once.
      const { polishReplies, maskingTerms: terms } = await readTenant(platform, scope, readRules);
      if (!polishReplies) return draft;
      try {
        const text = await polishReply(models, chat, draft, { terms, signal, onSend: () => (sentOut += 1) });
        return text ? { ...draft, text, isPolished: true } : draft;
      } catch (error) {
        if (error instanceof MaskingError) return draft;
        if (!(error instanceof ProviderError)) throw error;
        platform.log.warn({ id, kind: error.kind }, "The chat model failed, so a form's other replies stay plain");
        chat = undefined;
        return draft;
      }
    },
    async close() {
      if (sentOut === 0) return;
      await changeTenant(platform, scope, async (tx) => {
        if (!chat) await tx.db.update(questionnaires).set({ providerFailed: true }).where(eq(questionnaires.id, id));
        tx.audit('questionnaire.polished', id, { sentOut });
      });
    },
  };
}
