import type { CallSettings, generateText, LanguageModel } from 'ai';
import type { EngineSettings } from '../settings.js';
import { fetchFromProvider } from './fetch-from-provider.js';
import type { ModelHabits } from './model-habits.js';

type Connected = { model: LanguageModel } & Pick<CallSettings, 'maxOutputTokens'> &
  Pick<Parameters<typeof generateText>[0], 'providerOptions'>;

/** Always passed, or the library would take OPENAI_BASE_URL or ANTHROPIC_BASE_URL, set for some other program. */
const HOSTED_URLS = { openai: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com/v1' };

/** The provider packages load on first use, so a server without a model never pays for them. */
export async function connectLanguageModel(
  { LLM_PROVIDER, LLM_MODEL: name = '', LLM_API_KEY, LLM_BASE_URL }: EngineSettings,
  { field, tokens }: { field: ModelHabits['limitField']; tokens: number },
): Promise<Connected> {
  // The library prints its warnings to standard output, which belongs to JSON lines.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const options = { apiKey: LLM_API_KEY, fetch: fetchFromProvider };

  if (LLM_PROVIDER === 'openai') {
    const { createOpenAI } = await import('@ai-sdk/openai');
    const model = createOpenAI({ ...options, baseURL: LLM_BASE_URL ?? HOSTED_URLS.openai }).chat(name);
    return field === 'max_tokens'
      ? { model, maxOutputTokens: tokens, providerOptions: { openai: { store: false } } }
      : { model, providerOptions: { openai: { store: false, maxCompletionTokens: tokens } } };
  }
  if (LLM_PROVIDER === 'anthropic') {
    const { createAnthropic } = await import('@ai-sdk/anthropic');
    // Anthropic's own clients take the address without /v1, and this library takes it with; accept both.
    const baseURL = LLM_BASE_URL?.replace(/^(https?:\/\/[^/]+)\/?$/, '$1/v1') ?? HOSTED_URLS.anthropic;
    return { model: createAnthropic({ ...options, baseURL })(name), maxOutputTokens: tokens };
  }

  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  const model = createOpenAICompatible({
    ...options,
    name: 'compatible',
    baseURL: LLM_BASE_URL ?? '',
    transformRequestBody: (body) => ({ ...body, [field]: tokens }),
  })(name);
  return { model };
}
