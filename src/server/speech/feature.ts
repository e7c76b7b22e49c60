import { z } from 'zod';
import { dictationOptionsSchema, transcriptionSchema } from '../../contract/chat/dictation.js';
import { MAX_RECORDING_BYTES, MAX_SPEECH_CHARACTERS } from '../../contract/chat/voice.js';
import { LANGUAGES } from '../../contract/languages.js';
import { speechConfigured, synthesiseSpeech } from '../../engine/outbound/synthesise-speech.js';
import { ApiError } from '../platform/api-error.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { readUpload } from '../platform/http/read-upload.js';
import { untilClientLeaves } from '../platform/http/until-client-leaves.js';
import { limitConcurrency } from '../platform/limit-concurrency.js';
import { readDictationOptions, transcribe } from './dictation.js';
import { maskForVoice } from './mask-for-voice.js';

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
// Each has its own queue, so that a service that hangs does not hold up what stands in for it.
const QUEUE = { running: 8, waiting: 32 };
const inTurn = limitConcurrency('speech', QUEUE);
const maskingInTurn = limitConcurrency('masking for speech', QUEUE);
const transcribingInTurn = limitConcurrency('transcription', QUEUE);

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

const textSchema = requestSchema.pick({ text: true, messageId: true });

const RECORDING_FORM = {
  fileField: 'file',
  maxBytes: MAX_RECORDING_BYTES,
  fields: z.object({ language: z.enum(LANGUAGES).optional() }),
};
const RATE_LIMIT = { attempts: 20, seconds: 60 };

const speechRoutes = ['/api/tts', '/api/text-to-speech'].map((url) =>
  defineRoute({
    method: 'POST',
    url,
    summary:
      "Speak a text, masked; 503 at once if no speech service is configured, so that the browser's voices take over",
    access: 'chat.useVoice',
    rateLimit: RATE_LIMIT,
    body: requestSchema,
    reply: { contentType: 'audio/mpeg' },
    async handle({ platform, scope, body, reply }) {
      const { settings } = platform.engine;
      if (!speechConfigured(settings)) throw new ApiError('unavailable', 'noSpeechService');
      const signal = untilClientLeaves(reply, LONGEST_SECONDS);
      const speak = async (): Promise<Buffer> => {
        const text = await maskForVoice(platform, scope, body);
        return synthesiseSpeech(settings, { text, voice: SERVICE_VOICES[body.voice], speed: body.speed, signal });
      };
      return inTurn(speak, { signal });
    },
  }),
);

export const speechFeature = {
  routes: [
    ...speechRoutes,
    defineRoute({
      method: 'POST',
      url: '/api/speech/masked-text',
      summary: "Mask a text for a browser's voice that is not on the device",
      access: 'chat.useVoice',
      rateLimit: RATE_LIMIT,
      body: textSchema,
      reply: z.object({ text: z.string() }),
      handle: async ({ platform, scope, body }) => ({
        text: await maskingInTurn(() => maskForVoice(platform, scope, body)),
      }),
    }),
    defineRoute({
      method: 'GET',
      url: '/api/dictation',
      summary: 'Where dictated audio may go when the device cannot recognise it',
      access: 'chat.read',
      reply: dictationOptionsSchema,
      handle: ({ platform, scope }) => readDictationOptions(platform, scope),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/transcriptions',
      summary: "Transcribe a recording with the operator's service; 503 if none is configured",
      access: 'chat.useVoice',
      rateLimit: RATE_LIMIT,
      upload: RECORDING_FORM,
      reply: transcriptionSchema,
      async handle({ platform, scope, request, reply }) {
        const signal = untilClientLeaves(reply, LONGEST_SECONDS);
        const { bytes, fields } = await readUpload(request, RECORDING_FORM);
        return transcribingInTurn(() => transcribe(platform, scope, { bytes, ...fields, signal }), { signal });
      },
    }),
  ],
} satisfies Feature;
