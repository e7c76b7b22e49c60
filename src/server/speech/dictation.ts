import type { DictationOptions, Transcription } from '../../contract/chat/dictation.js';
import type { Language } from '../../contract/languages.js';
import { MAX_QUESTION_CHARACTERS } from '../../contract/limits.js';
import { asRecording, transcribeSpeech, transcriptionConfigured } from '../../engine/outbound/transcribe-speech.js';
import type { Scope } from '../platform/access/authorize.js';
import { ApiError } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { tenants } from '../platform/tables.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { readRules } from '../rules/read-rules.js';

/** An organisation's rule covers its members and the visitors of its embeds. Anyone else decides alone. */
export function readDictationOptions(platform: Platform, scope: Scope): Promise<DictationOptions> {
  return readTenant(platform, scope, async (tx) => {
    const [tenant] = await tx.db.select({ kind: tenants.kind }).from(tenants);
    return {
      transcription: transcriptionConfigured(platform.engine.settings),
      vendorAllowed: tenant?.kind !== 'organization' || (await readRules(tx)).vendorDictation,
    };
  });
}

/** Neither the audio nor its text is stored. */
export async function transcribe(
  platform: Platform,
  scope: Scope,
  { bytes, language, signal }: { bytes: Uint8Array; language?: Language; signal: AbortSignal },
): Promise<Transcription> {
  const { settings } = platform.engine;
  if (!transcriptionConfigured(settings)) throw new ApiError('unavailable', 'noTranscriptionService');
  const recording = asRecording(bytes);
  if (!recording) throw new ApiError('unsupported_format', 'recordingFormat');
  await changeTenant(platform, scope, async (tx) => tx.audit('transcription.requested', null, { bytes: bytes.length }));
  const text = await transcribeSpeech(settings, { recording, language, signal });
  return { text: text.slice(0, MAX_QUESTION_CHARACTERS) };
}
