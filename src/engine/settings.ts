import { availableParallelism, homedir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { LEAST_PROMPT_TOKENS, USUAL_OUTPUT_TOKENS } from './outbound/token-budget.js';
import { type Environment, httpUrlSetting, parseSettings, switchSetting } from './parse-settings.js';

function userCacheFolder(): string {
  if (process.platform === 'win32') return process.env.LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  return process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
}

export const engineSettingsSchema = z
  .object({
    ASSISTANT_NAME: z.string().max(40).default('Clauseway'),

    SITE_CONTENT_DIR: z.string().optional(),

    MODEL_DIR: z.string().optional(),
    MODEL_CACHE_DIR: z.string().default(() => join(userCacheFolder(), 'clauseway')),
    MODEL_DOWNLOAD: switchSetting(true),
    MODEL_THREADS: z.coerce.number().int().min(1).max(64).default(Math.min(availableParallelism(), 4)),
    HF_ENDPOINT: httpUrlSetting.default('https://huggingface.co'),

    LLM_PROVIDER: z.enum(['openai', 'anthropic', 'openai-compatible']).optional(),
    LLM_MODEL: z.string().optional(),
    LLM_API_KEY: z.string().optional(),
    LLM_BASE_URL: httpUrlSetting.optional(),
    LLM_CONTEXT_TOKENS: z.coerce.number().int().min(2048).optional(),
    LLM_MAX_OUTPUT_TOKENS: z.coerce.number().int().min(64).default(USUAL_OUTPUT_TOKENS),
    LLM_OUTPUT_LIMIT_FIELD: z.enum(['max_tokens', 'max_completion_tokens']).optional(),
    LLM_CONCURRENCY: z.coerce.number().int().min(1).max(16).optional(),
    LLM_TIMEOUT_SECONDS: z.coerce.number().positive().max(600).default(60),
    TTS_BASE_URL: httpUrlSetting.optional(),
    TTS_API_KEY: z.string().optional(),
    TTS_MODEL: z.string().default('tts-1'),
    STT_BASE_URL: httpUrlSetting.optional(),
    STT_API_KEY: z.string().optional(),
    STT_MODEL: z.string().default('whisper-1'),

    SEARXNG_URL: httpUrlSetting.optional(),
    BRAVE_API_KEY: z.string().optional(),
    BRAVE_BASE_URL: httpUrlSetting.default('https://api.search.brave.com'),
  })
  .superRefine((settings, context) => {
    if (settings.STT_API_KEY && !settings.STT_BASE_URL) {
      context.addIssue({ code: 'custom', path: ['STT_BASE_URL'], message: 'is required when STT_API_KEY is set' });
    }
    const provider = settings.LLM_PROVIDER;
    if (!provider) return;
    if ((settings.LLM_CONTEXT_TOKENS ?? Infinity) - settings.LLM_MAX_OUTPUT_TOKENS < LEAST_PROMPT_TOKENS) {
      const message = `must leave ${LEAST_PROMPT_TOKENS} of LLM_CONTEXT_TOKENS for the prompt`;
      context.addIssue({ code: 'custom', path: ['LLM_MAX_OUTPUT_TOKENS'], message });
    }
    const required = ['LLM_MODEL', provider === 'openai-compatible' ? 'LLM_BASE_URL' : 'LLM_API_KEY'] as const;
    for (const name of required.filter((name) => !settings[name])) {
      context.addIssue({ code: 'custom', path: [name], message: `is required when LLM_PROVIDER is ${provider}` });
    }
  });

export type EngineSettings = z.output<typeof engineSettingsSchema>;

export function readEngineSettings(environment: Environment): EngineSettings {
  return parseSettings(engineSettingsSchema, environment);
}
