import { splitForSpeech } from '../../contract/chat/voice.js';
import type { MaskedText } from '../privacy/masked-text.js';
import type { EngineSettings } from '../settings.js';
import { callAudioService } from './call-audio-service.js';

export interface Speech {
  text: MaskedText;
  voice: 'shimmer' | 'onyx' | 'alloy';
  speed: number;
  signal?: AbortSignal;
}

const INPUT_LIMIT = 4096;

export const speechConfigured = ({ TTS_BASE_URL, TTS_API_KEY }: EngineSettings): boolean =>
  Boolean(TTS_BASE_URL ?? TTS_API_KEY);

/** MP3, whose frames stand alone, so that the parts of a long text can simply be joined. Throws `ProviderError`. */
export async function synthesiseSpeech(
  settings: EngineSettings,
  { text, voice, speed, signal }: Speech,
): Promise<Buffer> {
  const { TTS_BASE_URL: base = 'https://api.openai.com/v1', TTS_API_KEY: key, TTS_MODEL: model } = settings;
  const parts: Buffer[] = [];
  for (const input of splitForSpeech(text, INPUT_LIMIT)) {
    const body = JSON.stringify({ model, input, voice, speed, response_format: 'mp3' });
    const audio = await callAudioService({ base, key, path: 'speech', body, signal }, (reply) => reply.arrayBuffer());
    parts.push(Buffer.from(audio));
  }
  return Buffer.concat(parts);
}
