import { answerQuestion } from '../../engine/answer/answer-question.js';
import { checkClaim } from '../../engine/evidence/check-claim.js';
import { ASK, CHECK_CLAIM, GET_CLAUSE, LIST_STANDARDS, standard } from '../../server/mcp/shared/inputs.js';
import { findCatalogue, getClause, listStandards, nameCitation } from '../../server/mcp/shared/read-standards.js';
import { defineTool } from './local-tool.js';

export const questionTools = [
  defineTool({
    ...ASK,
    description: `${ASK.description} With "riskWarning", a person should check the answer before anyone acts on it.`,
    needs: 'models',
    input: ASK.input.extend({ standard: standard.optional().describe('Search this standard only') }),
    async run({ question, language, standard }, { engine, signal }) {
      const framework = standard && findCatalogue(engine.knowledge, standard).id;
      const answer = await answerQuestion(engine, { text: question, language, framework, signal });
      const { text, fit, choices, citations, risk } = answer;
      const riskWarning = risk.hold ? { priority: risk.priority, reasons: risk.reasons } : undefined;
      return { answer: text, fit, choices, citations: citations.map(nameCitation), riskWarning };
    },
  }),
  defineTool({ ...LIST_STANDARDS, needs: 'catalogues', run: async (_, { engine }) => listStandards(engine.knowledge) }),
  defineTool({
    ...GET_CLAUSE,
    needs: 'catalogues',
    run: async (input, { engine }) => getClause(engine.knowledge, input),
  }),
  defineTool({
    ...CHECK_CLAIM,
    needs: 'models',
    run: (input, { engine, signal }) => checkClaim(engine.models, input, signal),
  }),
];
