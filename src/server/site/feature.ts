import { z } from 'zod';
import { languageTagSchema } from '../../contract/chat/chat.js';
import { MANAGER_IDS } from '../../contract/chat/managers.js';
import { SITE_PAGES, sitePageSchema, supportReplySchema } from '../../contract/commerce/site.js';
import { LANGUAGES, parseLanguage } from '../../contract/languages.js';
import { MAX_SHORT_TEXT_CHARACTERS } from '../../contract/limits.js';
import { describeManager } from '../../engine/knowledge/managers.js';
import { createMasker } from '../../engine/privacy/create-masker.js';
import { answerSupport } from '../../engine/site/answer-support.js';
import { readSitePage } from '../../engine/site/read-site-page.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { limitConcurrency } from '../platform/limit-concurrency.js';

const shortText = z
  .string()
  .trim()
  .min(1, 'is empty')
  .max(MAX_SHORT_TEXT_CHARACTERS, `is longer than ${MAX_SHORT_TEXT_CHARACTERS} characters`);
const inTurn = limitConcurrency('site', { running: 4, waiting: 32 });

export const siteFeature = {
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/site',
      summary: "A public page's content",
      access: 'open',
      query: z.object({ page: z.enum(SITE_PAGES), language: z.enum(LANGUAGES).default('en') }),
      reply: sitePageSchema,
      handle: async ({ platform: { engine, settings }, query: { page, language } }) => ({
        ...readSitePage(engine, page, language),
        contactUrl: settings.CONTACT_URL,
        managers: page === 'enterprise' ? MANAGER_IDS.map((id) => describeManager(id, language)) : undefined,
      }),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/customer-support',
      summary: 'Answer a question about the product from the FAQ; it uses no allowance and stores nothing',
      access: 'open',
      rateLimit: { attempts: 30, seconds: 60 },
      body: z.object({ message: shortText, language: languageTagSchema.nullish() }),
      reply: supportReplySchema,
      handle: ({ platform, body }) =>
        inTurn(() => answerSupport(platform.engine, body.message, parseLanguage(body.language))),
    }),
    defineRoute({
      method: 'POST',
      url: '/api/mask-preview',
      summary: 'Show what masking makes of a text; nothing is stored or sent on',
      access: 'open',
      rateLimit: { attempts: 60, seconds: 60 },
      body: z.object({ text: shortText }),
      reply: z.object({ masked: z.string() }),
      handle: ({ platform, body }) => inTurn(() => createMasker(platform.engine.models).mask(body.text)),
    }),
  ],
  // A fault in the operator's files should stop the start, and not surprise a visitor.
  async setUp({ engine }) {
    if (!engine.settings.SITE_CONTENT_DIR) return;
    for (const page of SITE_PAGES) for (const language of LANGUAGES) readSitePage(engine, page, language);
  },
} satisfies Feature;
