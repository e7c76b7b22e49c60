import { z } from 'zod';
import type { Language } from '../../contract/languages.js';
import type { EngineSettings } from '../settings.js';
import { callAudioService } from './call-audio-service.js';
import { ProviderError } from './provider-error.js';

/** What browsers record, and WAV. Services go by the file's name, so it must match the content. */
const CONTAINERS = [
  { extension: 'webm', at: 0, signature: '\x1a\x45\xdf\xa3' },
  { extension: 'ogg', at: 0, signature: 'OggS' },
  { extension: 'mp4', at: 4, signature: 'ftyp' },
  { extension: 'wav', at: 8, signature: 'WAVE' },
] as const;

export interface Recording {
  bytes: Uint8Array;
  extension: (typeof CONTAINERS)[number]['extension'];
}

const replySchema = z.object({ text: z.string() });

export const transcriptionConfigured = ({ STT_BASE_URL }: EngineSettings): boolean => Boolean(STT_BASE_URL);

export function asRecording(bytes: Uint8Array): Recording | undefined {
  const head = Buffer.from(bytes.subarray(0, 12)).toString('latin1');
  const container = CONTAINERS.find(({ at, signature }) => head.startsWith(signature, at));
  return container && { bytes, extension: container.extension };
}

/**
 * The one thing that leaves unmasked, as audio cannot be masked. So the service has no default address, and the operator
 * must name it. Throws `ProviderError`.
 */
export async function transcribeSpeech(
  { STT_BASE_URL: base, STT_API_KEY: key, STT_MODEL: model }: EngineSettings,
  {
    recording: { bytes, extension },
    language,
    signal,
  }: { recording: Recording; language?: Language; signal?: AbortSignal },
): Promise<string> {
  if (!base) throw new ProviderError('unavailable', 'No transcription service is configured.');
  const body = new FormData();
  body.set('model', model);
  body.set('response_format', 'json');
  if (language) body.set('language', language);
  body.set('file', new Blob([new Uint8Array(bytes)], { type: `audio/${extension}` }), `dictation.${extension}`);
  const read = async (response: Response): Promise<string> => replySchema.parse(await response.json()).text.trim();
  return callAudioService({ base, key, path: 'transcriptions', body, signal }, read);
}
