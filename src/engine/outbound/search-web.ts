import { z } from 'zod';
import type { OutboundRecord, WebResult } from '../../contract/chat/answer.js';
import type { Language } from '../../contract/languages.js';
import type { MaskedText } from '../privacy/masked-text.js';
import type { EngineSettings } from '../settings.js';
import { abortAfter } from './abort-after.js';
import { fetchFromProvider } from './fetch-from-provider.js';
import { causeInBrackets } from './network-cause.js';
import { ProviderError } from './provider-error.js';

export interface WebSearch {
  query: MaskedText;
  language: Language;
  signal?: AbortSignal;
  onSend?: (record: OutboundRecord) => void;
}

const RESULTS = 4;
const TIMEOUT_MS = 8000;
/** Brave's limits, which suit any engine. */
const QUERY = { characters: 400, words: 50 };
const SNIPPET_CHARACTERS = 300;
const BRAVE_LANGUAGES: Partial<Record<Language, string>> = { zh: 'zh-hans', pt: 'pt-br' };

const resultsSchema = z.array(
  z.object({
    url: z.string().nullish(),
    title: z.string().nullish(),
    content: z.string().nullish(),
    description: z.string().nullish(),
  }),
);
const replySchema = z.object({
  results: resultsSchema.optional(),
  web: z.object({ results: resultsSchema }).optional(),
  unresponsive_engines: z.array(z.unknown()).optional(),
});

export function webSearchConfigured({ SEARXNG_URL, BRAVE_API_KEY }: EngineSettings): boolean {
  return Boolean(SEARXNG_URL ?? BRAVE_API_KEY);
}

/** Placeholders mean nothing to a search engine, and to SearXNG a word that starts with !, : or < is a command. */
function searchWords(query: MaskedText): string {
  const words = query
    .replace(/\[[A-Z_]+_\d+\]/g, ' ')
    .split(/\s+/)
    .map((word) => word.replace(/^[!:<]+/, ''))
    .filter(Boolean);
  return [...words.slice(0, QUERY.words).join(' ')].slice(0, QUERY.characters).join('');
}

function buildRequest(
  settings: EngineSettings,
  q: string,
  language: Language,
): { url: string; headers: Record<string, string> } {
  if (settings.SEARXNG_URL) {
    const base = settings.SEARXNG_URL.replace(/(\/search)?\/*$/, '');
    return { url: `${base}/search?${new URLSearchParams({ q, language, format: 'json' })}`, headers: {} };
  }
  const parameters = {
    q,
    count: String(RESULTS),
    text_decorations: 'false',
    search_lang: BRAVE_LANGUAGES[language] ?? language,
  };
  return {
    url: `${settings.BRAVE_BASE_URL.replace(/\/+$/, '')}/res/v1/web/search?${new URLSearchParams(parameters)}`,
    headers: { 'x-subscription-token': settings.BRAVE_API_KEY ?? '' },
  };
}

function refusal(status: number, settings: EngineSettings): ProviderError {
  if (status === 429) return new ProviderError('rate_limited', 'The search service is limiting our requests.');
  const remedy = settings.SEARXNG_URL ? 'Enable json under search.formats in SearXNG.' : 'Check BRAVE_API_KEY.';
  return new ProviderError(
    'unavailable',
    `The search service answered ${status}.${status === 401 || status === 403 ? ` ${remedy}` : ''}`,
  );
}

const plain = (html: string | null | undefined): string =>
  (html ?? '')
    .replace(/<[^<>]*>/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, SNIPPET_CHARACTERS);

/** Searches through SearXNG or Brave. Throws `ProviderError`, or the signal's reason. */
export async function searchWeb(
  settings: EngineSettings,
  { query, language, signal, onSend }: WebSearch,
): Promise<WebResult[]> {
  const words = searchWords(query);
  if (!words || !webSearchConfigured(settings)) return [];
  const { url, headers } = buildRequest(settings, words, language);
  onSend?.({ service: 'web-search', text: words });

  try {
    const response = await fetchFromProvider(url, {
      headers: { accept: 'application/json', ...headers },
      signal: abortAfter(TIMEOUT_MS, signal),
    });
    if (!response.ok) throw refusal(response.status, settings);
    const reply = replySchema.parse(await response.json());
    const results = reply.results ?? reply.web?.results ?? [];
    if (results.length === 0 && reply.unresponsive_engines?.length) {
      throw new ProviderError('unavailable', "None of the search service's engines answered.");
    }
    return results
      .flatMap(({ url, title, content, description }) =>
        url && /^https?:\/\//i.test(url)
          ? { url, title: plain(title) || url, snippet: plain(content ?? description) }
          : [],
      )
      .slice(0, RESULTS);
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof ProviderError
      ? error
      : new ProviderError('unavailable', `The search service gave no usable reply${causeInBrackets(error)}.`);
  }
}
