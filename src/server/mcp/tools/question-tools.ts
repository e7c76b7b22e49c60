import { z } from 'zod';
import { askQuestion } from '../../questions/ask-question.js';
import { checkPassage } from '../../reviews/check-passage.js';
import { reviewUpload } from '../../reviews/review-upload.js';
import { engineFor } from '../../sources/engine-for.js';
import { ASK, CHECK_CLAIM, GET_CLAUSE, LIST_STANDARDS, REVIEW_DOCUMENT } from '../shared/inputs.js';
import { presentAnalysis } from '../shared/present-findings.js';
import { getClause, listStandards, nameCitation } from '../shared/read-standards.js';
import { defineTool } from './define-tool.js';

const MAX_DOCUMENT_CHARACTERS = 150_000;

export const questionTools = [
  defineTool({
    ...ASK,
    description: `${ASK.description} It also reads the organisation's documents. With "held", the answer waits for a reviewer, and will appear in the chat of whoever made this key.`,
    access: 'chat.ask',
    input: ASK.input.extend({
      conversationId: z.uuid().optional().describe('From an earlier answer, to follow it up'),
    }),
    async run({ question, ...rest }, { platform, scope }) {
      // The message is what the asker may see: of a held answer, only the notice.
      const { conversationId, botMessage } = await askQuestion(platform, scope, { ...rest, content: question });
      const { content, fit, choices = [], citations = [], humanReview, riskWarning } = botMessage;
      const held = humanReview?.status === 'held' ? humanReview : undefined;
      return {
        answer: content,
        fit,
        choices,
        citations: citations.map(nameCitation),
        held: held && { priority: held.priority, deadline: held.deadline },
        riskWarning,
        conversationId,
      };
    },
  }),
  defineTool({
    ...LIST_STANDARDS,
    access: 'installation.readStandards',
    run: async (_, { platform, scope }) => listStandards((await engineFor(platform, scope)).knowledge),
  }),
  defineTool({
    ...GET_CLAUSE,
    access: 'installation.readStandards',
    run: async (input, { platform, scope }) => getClause((await engineFor(platform, scope)).knowledge, input),
  }),
  defineTool({
    ...CHECK_CLAIM,
    access: 'chat.checkClaim',
    run: (input, { platform, scope }) => checkPassage(platform, scope, input),
  }),
  defineTool({
    ...REVIEW_DOCUMENT,
    access: 'chat.reviewDocument',
    input: REVIEW_DOCUMENT.input.extend({ text: z.string().min(1).max(MAX_DOCUMENT_CHARACTERS) }),
    async run({ text, standard, kind, language, ...choice }, { platform, scope, signal }) {
      const fields = { standard, kind, reviewObjective: 'all' as const };
      const upload = { fileName: 'document.txt', bytes: Buffer.from(text), fields };
      const { analysis } = await reviewUpload(platform, scope, upload, { language, signal });
      return { documentKind: analysis.documentKind.label, ...presentAnalysis(analysis, choice) };
    },
  }),
];
