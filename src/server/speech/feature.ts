import { z } from 'zod';
import type { OutboundRecord } from '../../contract/answer.js';
import { MAX_SPEECH_CHARACTERS } from '../../contract/voice.js';
import { speechConfigured, synthesiseSpeech } from '../../engine/outbound/synthesise-speech.js';
import { createMasker } from '../../engine/privacy/create-masker.js';
import { MaskingError } from '../../engine/privacy/masking-error.js';
import { changeOwnAnswer } from '../chat/change-own-answer.js';
import { ANYONE } from '../platform/access/access-rule.js';
import type { Scope } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { untilClientLeaves } from '../platform/http/until-client-leaves.js';
import { limitConcurrency } from '../platform/limit-concurrency.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { readRules } from '../rules/read-rules.js';

/** The service's own names are accepted too. */
const SERVICE_VOICES = {
  female: 'shimmer',
  male: 'onyx',
  nonbinary: 'alloy',
  neutral: 'alloy',
  shimmer: 'shimmer',
  onyx: 'onyx',
  alloy: 'alloy',
} as const;
const LONGEST_SECONDS = 180;
const inTurn = limitConcurrency({ running: 8, waiting: 32 });

const requestSchema = z.object({
  text: z
    .string()
    .trim()
    .min(1, 'is empty')
    .max(MAX_SPEECH_CHARACTERS, `is longer than ${MAX_SPEECH_CHARACTERS} characters`),
  voice: z.enum(Object.keys(SERVICE_VOICES) as (keyof typeof SERVICE_VOICES)[]).default('female'),
  speed: z.coerce.number().min(0.25).max(4).default(1),
  /** The answer that is read aloud, whose "what left the server" then lists this too. */
  messageId: z.uuid().optional(),
});

async function speak(
  platform: Platform,
  scope: Scope,
  request: z.output<typeof requestSchema>,
  signal: AbortSignal,
): Promise<Buffer> {
  const { settings, models } = platform.engine;
  const { maskingTerms: terms } = await readTenant(platform, scope, readRules);
  const masker = createMasker(models, { terms, allowPatternOnly: settings.ALLOW_PATTERN_ONLY_MASKING });
  const text = await masker.maskForProvider(request.text).catch((error: unknown) => {
    throw error instanceof MaskingError
      ? new ApiError('unavailable', 'The text could not be masked, so it was not sent.')
      : error;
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
  return synthesiseSpeech(settings, { text, voice: SERVICE_VOICES[request.voice], speed: request.speed, signal });
}

export const speechFeature: Feature = {
  routes: ['/api/tts', '/api/text-to-speech'].map((url) =>
    defineRoute({
      method: 'POST',
      url,
      summary:
        "Speak a text, masked; 503 at once if no speech service is configured, so that the browser's voices take over",
      access: ANYONE,
      rateLimit: { attempts: 20, seconds: 60 },
      body: requestSchema,
      reply: { contentType: 'audio/mpeg' },
      async handle({ platform, scope, body, reply }) {
        if (!speechConfigured(platform.engine.settings))
          throw new ApiError('unavailable', "No speech service is configured; use the browser's voices.");
        const signal = untilClientLeaves(reply, LONGEST_SECONDS);
        return inTurn(() => speak(platform, scope, body, signal), { signal });
      },
    }),
  ),
};
