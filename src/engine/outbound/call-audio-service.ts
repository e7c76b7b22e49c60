import { abortAfter } from './abort-after.js';
import { fetchFromProvider } from './fetch-from-provider.js';
import { causeInBrackets } from './network-cause.js';
import { ProviderError } from './provider-error.js';

interface AudioCall {
  base: string;
  key: string | undefined;
  path: 'speech' | 'transcriptions';
  /** A form, or JSON. */
  body: FormData | string;
  signal?: AbortSignal;
}

const TIMEOUT_MS = 60_000;

/** One call to an OpenAI-compatible `/audio` route, with the reading of its reply. Throws `ProviderError`. */
export async function callAudioService<Reply>(
  { base, key, path, body, signal }: AudioCall,
  read: (response: Response) => Promise<Reply>,
): Promise<Reply> {
  try {
    const response = await fetchFromProvider(`${base.replace(/\/+$/, '')}/audio/${path}`, {
      method: 'POST',
      headers: {
        ...(typeof body === 'string' && { 'content-type': 'application/json' }),
        ...(key && { authorization: `Bearer ${key}` }),
      },
      body,
      signal: abortAfter(TIMEOUT_MS, signal),
    });
    if (response.ok) return await read(response);
    throw new ProviderError(
      response.status === 429 ? 'rate_limited' : 'unavailable',
      `The service answered ${response.status}.`,
    );
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof ProviderError
      ? error
      : new ProviderError('unavailable', `The service gave no usable reply${causeInBrackets(error)}.`);
  }
}
