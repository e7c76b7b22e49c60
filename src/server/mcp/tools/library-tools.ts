import { z } from 'zod';
import { readAssessment, readAssessments } from '../../assessments/read-assessment.js';
import { searchPassages } from '../../library/search-passages.js';
import { engineFor } from '../../sources/engine-for.js';
import { language, page, pageOf, standard } from '../shared/inputs.js';
import { byCriticality, presentFinding } from '../shared/present-findings.js';
import { findCatalogue } from '../shared/read-standards.js';
import { ToolError } from '../shared/tool.js';
import { defineTool } from './define-tool.js';

export const libraryTools = [
  defineTool({
    name: 'search_library',
    description:
      "Find the nearest passages in the organisation's documents. Near is not the same as relevant: use check_claim or ask for a judgement.",
    access: 'document.read',
    input: z.strictObject({ query: z.string().trim().min(1).max(500), limit: z.int().min(1).max(20).default(5) }),
    run: async ({ query, limit }, { platform, scope }) => ({
      passages: await searchPassages(platform, scope, { text: query, limit }),
    }),
  }),
  defineTool({
    name: 'list_assessments',
    description: 'List the standards that the library is assessed against, with the readiness for each.',
    access: 'assessment.read',
    input: z.strictObject({}),
    async run(_, { platform, scope }) {
      const { assessments } = await readAssessments(platform, scope);
      return {
        assessments: assessments.map(({ id, framework, running, assessedAt, readiness }) => {
          return { id, framework: framework.id, name: framework.name, running, assessedAt, readiness };
        }),
      };
    },
  }),
  defineTool({
    name: 'list_gaps',
    description:
      'List the clauses of an assessed standard that the library does not meet, the most critical first. "status" counts; it is the machine\'s "verdict" unless a person has decided.',
    access: 'assessment.readWhole',
    input: z.strictObject({ standard, language, ...page }),
    async run(input, { platform, scope }) {
      const catalogue = findCatalogue((await engineFor(platform, scope)).knowledge, input.standard);
      const { assessments } = await readAssessments(platform, scope);
      const { id, assessedAt } = assessments.find(({ framework }) => framework.id === catalogue.id) ?? {};
      if (!id) throw new ToolError('This standard has no assessment. A member can start one in the portal.');
      if (!assessedAt) throw new ToolError('The first run of this assessment has not finished. Try again later.');
      const assessment = await readAssessment(platform, scope, { id, language: input.language });
      const { running, readiness, notices, disclaimer, clauses } = assessment;
      const gaps = clauses.flatMap(({ verdict, ...clause }) =>
        verdict && clause.scored && !['met', 'not_applicable'].includes(clause.status) ? { ...clause, verdict } : [],
      );
      const { items, ...paging } = pageOf(gaps.sort(byCriticality), input);
      return {
        ...{ id, assessedAt, running, readiness, notices, disclaimer, ...paging },
        gaps: items.map((gap) => ({
          ...presentFinding(gap),
          status: gap.status,
          decision: gap.decision && { by: gap.decision.by.name, reason: gap.decision.reason },
          fix: gap.fix,
          openTasks: gap.tasks.filter(({ status }) => status !== 'done').length,
        })),
      };
    },
  }),
];
