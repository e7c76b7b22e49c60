import { z } from 'zod';
import { citationSchema } from '../../contract/chat/answer.js';
import { clausePageSchema, standardSchema, standardSummarySchema } from '../../contract/compliance/standards.js';
import { LANGUAGES } from '../../contract/languages.js';
import { citeClause } from '../../engine/answer/cite-clause.js';
import { searchLibrary } from '../../engine/answer/search-library.js';
import { notFound } from '../platform/api-error.js';
import type { Feature } from '../platform/feature.js';
import { defineRoute } from '../platform/http/define-route.js';
import { limitConcurrency } from '../platform/limit-concurrency.js';
import { engineFor } from '../sources/engine-for.js';
import { presentClause, presentStandard, summariseStandard } from './present-standard.js';

const inLanguage = z.object({ language: z.enum(LANGUAGES).default('en') });
const params = z.object({ standard: z.string().max(100) });
const inTurn = limitConcurrency('clause search', { running: 4, waiting: 32 });

export const standardsFeature = {
  routes: [
    defineRoute({
      method: 'GET',
      url: '/api/standards',
      summary: "List the catalogues, with the caller's organisation's own",
      access: 'installation.readStandards',
      query: inLanguage,
      reply: z.array(standardSummarySchema),
      async handle({ platform, scope, query }) {
        const { knowledge } = await engineFor(platform, scope);
        return knowledge.catalogues.map((catalogue) => summariseStandard(catalogue, query.language));
      },
    }),
    defineRoute({
      method: 'POST',
      url: '/api/standards/search',
      summary: 'Search every clause; a POST, so that what people type stays out of addresses and logs',
      access: 'installation.readStandards',
      body: inLanguage.extend({ text: z.string().trim().min(1).max(200) }),
      reply: z.array(citationSchema),
      async handle({ platform, scope, body }) {
        const engine = await engineFor(platform, scope);
        const clauses = await inTurn(() => searchLibrary(engine, body.text, body.language));
        return clauses.map((clause) => citeClause(engine.knowledge, clause, body.language));
      },
    }),
    defineRoute({
      method: 'GET',
      url: '/api/standards/:standard',
      summary: 'A catalogue with its clauses by theme',
      access: 'installation.readStandards',
      params,
      query: inLanguage,
      reply: standardSchema,
      async handle({ platform, scope, params, query }) {
        const catalogue = (await engineFor(platform, scope)).knowledge.catalogue(params.standard);
        if (!catalogue) throw notFound('standard');
        return presentStandard(catalogue, query.language);
      },
    }),
    defineRoute({
      method: 'GET',
      url: '/api/standards/:standard/clause',
      summary: 'One clause with its counterparts in other frameworks',
      access: 'installation.readStandards',
      params,
      query: inLanguage.extend({ id: z.string().max(100) }),
      reply: clausePageSchema,
      async handle({ platform, scope, params, query }) {
        const { knowledge } = await engineFor(platform, scope);
        const clause = knowledge.clause(params.standard, query.id);
        if (!clause) throw notFound('clause');
        return presentClause(knowledge, clause, query.language);
      },
    }),
  ],
} satisfies Feature;
