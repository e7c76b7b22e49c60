import { z } from 'zod';
import { type Status, statusSchema } from '../../contract/status.js';
import type { Engine } from '../../engine/engine.js';
import { webSearchConfigured } from '../../engine/outbound/search-web.js';
import { speechConfigured } from '../../engine/outbound/synthesise-speech.js';
import { wordError } from '../../engine/text/error-text.js';
import { ApiError } from '../platform/api-error.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';

const okSchema = z.object({ status: z.literal('ok') });

function describe({ settings, models, knowledge }: Engine, demo: boolean): Status {
  const provider = settings.LLM_PROVIDER;
  return {
    assistantName: settings.ASSISTANT_NAME,
    models: models.state(),
    standards: knowledge.catalogues
      .filter(({ kind }) => kind !== 'checklist')
      .map(({ id, name, aliases }) => ({ id, name, aliases: [...new Set(Object.values(aliases).flat())] })),
    provider: !provider ? 'none' : provider === 'openai-compatible' ? 'compatible' : 'hosted',
    webSearch: webSearchConfigured(settings),
    speech: speechConfigured(settings),
    demo,
  };
}

export const statusFeature = {
  routes: [
    defineRoute({
      method: 'GET',
      url: '/healthz',
      summary: 'Answers once the server listens',
      access: 'open',
      reply: okSchema,
      handle: async () => ({ status: 'ok' as const }),
    }),
    defineRoute({
      method: 'GET',
      url: '/readyz',
      summary: 'Answers once the models are loaded, and while the database answers',
      access: 'open',
      reply: okSchema,
      async handle({ platform }) {
        const { models } = platform.engine;
        const failure = models.failure();
        if (failure) throw failure;
        if (models.state().status !== 'ready' || !platform.isReady())
          throw new ApiError('unavailable', 'modelsLoading', { retryAfterSeconds: 2 });
        await platform.database.withConnection((connection) => connection.query('SELECT 1'));
        return { status: 'ok' as const };
      },
    }),
    defineRoute({
      method: 'GET',
      url: '/api/status',
      summary: 'What this installation can do right now',
      access: 'open',
      reply: statusSchema,
      async handle({ platform, language }) {
        const status = describe(platform.engine, platform.settings.DEMO);
        const failure = platform.engine.models.failure();
        return {
          ...status,
          models: { ...status.models, problem: failure && wordError(failure.text, language) },
        };
      },
    }),
  ],
} satisfies Feature;
