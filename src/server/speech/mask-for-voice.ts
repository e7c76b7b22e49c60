import type { OutboundRecord } from '../../contract/chat/answer.js';
import { createMasker } from '../../engine/privacy/create-masker.js';
import type { MaskedText } from '../../engine/privacy/masked-text.js';
import { MaskingError } from '../../engine/privacy/masking-error.js';
import { changeOwnAnswer } from '../chat/change-own-answer.js';
import type { Scope } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { readRules } from '../rules/read-rules.js';

/** Masks a text for a voice that is not on the listener's device, and records that it left. */
export async function maskForVoice(
  platform: Platform,
  scope: Scope,
  request: { text: string; messageId?: string },
): Promise<MaskedText> {
  const { models } = platform.engine;
  const { maskingTerms: terms } = await readTenant(platform, scope, readRules);
  const masker = createMasker(models, { terms });
  const text = await masker.maskForProvider(request.text).catch((error: unknown) => {
    throw error instanceof MaskingError ? new ApiError('unavailable', 'maskingFailed') : error;
  });

  const sent: OutboundRecord = { service: 'speech', text };
  await changeTenant(platform, scope, async (tx) => {
    const { messageId } = request;
    if (messageId)
      await changeOwnAnswer(tx, messageId, ({ outbound = [] }) => ({
        outbound: [...outbound.filter(({ service }) => service !== 'speech'), sent],
      }));
    tx.audit('speech.requested', messageId ?? null, { characters: text.length });
  });
  return text;
}
