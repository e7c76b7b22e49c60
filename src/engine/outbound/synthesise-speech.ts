import { splitForSpeech } from '../../contract/voice.js';
import type { MaskedText } from '../privacy/masked-text.js';
import type { EngineSettings } from '../settings.js';
import { abortAfter } from './abort-after.js';
import { fetchFromProvider } from './fetch-from-provider.js';
import { ProviderError } from './provider-error.js';

export interface Speech {
  text: MaskedText;
  voice: 'shimmer' | 'onyx' | 'alloy';
  speed: number;
  signal?: AbortSignal;
}

const INPUT_LIMIT = 4096;
const TIMEOUT_MS = 60_000;

export const speechConfigured = ({ TTS_BASE_URL, TTS_API_KEY }: EngineSettings): boolean =>
  Boolean(TTS_BASE_URL ?? TTS_API_KEY);

/** MP3, whose frames stand alone, so that the parts of a long text can simply be joined. Throws `ProviderError`. */
export async function synthesiseSpeech(
  settings: EngineSettings,
  { text, voice, speed, signal }: Speech,
): Promise<Buffer> {
  const { TTS_BASE_URL: base = 'https://api.openai.com/v1', TTS_API_KEY: key, TTS_MODEL: model } = settings;
  const parts: Buffer[] = [];
  try {
    for (const input of splitForSpeech(text, INPUT_LIMIT)) {
      const response = await fetchFromProvider(`${base.replace(/\/+$/, '')}/audio/speech`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
        body: JSON.stringify({ model, input, voice, speed, response_format: 'mp3' }),
        signal: abortAfter(TIMEOUT_MS, signal),
      });
      if (!response.ok)
        throw new ProviderError(
          response.status === 429 ? 'rate_limited' : 'unavailable',
          `The speech service answered ${response.status}.`,
        );
      parts.push(Buffer.from(await response.arrayBuffer()));
    }
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof ProviderError
      ? error
      : new ProviderError('unavailable', 'The speech service gave no usable reply.');
  }
  return Buffer.concat(parts);
}
