import type { LanguageModel } from 'ai';
import type { EngineSettings } from '../settings.js';
import { fetchFromProvider } from './fetch-from-provider.js';

/** The provider packages load on first use, so a server without a model never pays for them. */
export async function connectLanguageModel(settings: EngineSettings): Promise<LanguageModel> {
  // The library prints its warnings to standard output, which belongs to JSON lines.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const model = settings.LLM_MODEL ?? '';
  const options = { apiKey: settings.LLM_API_KEY, baseURL: settings.LLM_BASE_URL, fetch: fetchFromProvider };

  if (settings.LLM_PROVIDER === 'openai') return (await import('@ai-sdk/openai')).createOpenAI(options).chat(model);
  if (settings.LLM_PROVIDER === 'anthropic') {
    // Anthropic's own clients take the address without /v1, and this library takes it with; accept both.
    const baseURL = options.baseURL?.replace(/^(https?:\/\/[^/]+)\/?$/, '$1/v1');
    return (await import('@ai-sdk/anthropic')).createAnthropic({ ...options, baseURL })(model);
  }

  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  return createOpenAICompatible({
    ...options,
    name: 'compatible',
    baseURL: options.baseURL ?? '',
    transformRequestBody: ({ max_tokens, ...body }) => ({ ...body, [settings.LLM_OUTPUT_LIMIT_FIELD]: max_tokens }),
  })(model);
}
