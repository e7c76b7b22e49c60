import type { EnterpriseChatReply, EnterpriseChatRequest } from '../../contract/chat/chat.js';
import { TITLE_CHARACTERS, titleFrom } from '../../contract/chat/conversations.js';
import { parseManagerId } from '../../contract/chat/managers.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Platform } from '../platform/platform.js';
import { askQuestion, type ChatFollower } from './ask-question.js';

/** The portal's titles count their three dots towards the length. */
function cutTitle(text: string): string {
  const fits = titleFrom(text) === titleFrom(text, TITLE_CHARACTERS + 1);
  return titleFrom(text, fits ? TITLE_CHARACTERS : TITLE_CHARACTERS - 3);
}

/** The portal's names for the same request and reply. */
export async function askManager(
  platform: Platform,
  scope: Scope,
  request: EnterpriseChatRequest & { idempotencyKey?: string },
  listener?: ChatFollower,
): Promise<EnterpriseChatReply> {
  const question = {
    content: request.query,
    conversationId: request.conversationId,
    manager: parseManagerId(request.aiManager) ?? 'compliance',
    language: request.userLanguage,
    webSearch: request.webSearchEnabled,
    followUps: request.followUpEnabled,
    citations: request.citationsEnabled,
    retryOf: request.retryOf,
    idempotencyKey: request.idempotencyKey,
    cutTitle,
  };
  const { risk, ...reply } = await askQuestion(platform, scope, question, listener);
  const { content, humanReview, followUps = [], citations = [] } = reply.botMessage;
  const held = humanReview?.status === 'held' ? humanReview : undefined;
  return {
    ...reply,
    response: content,
    sessionId: reply.conversationId,
    requiresReview: held !== undefined,
    priority: risk.priority,
    hitlQueueId: held?.requestId ?? null,
    riskAssessment: { riskScore: risk.score, reasons: risk.reasons },
    followUpQuestions: followUps,
    citations: citations.map(({ frameworkName, clause, title }) => `${frameworkName} ${clause}: ${title}`),
  };
}
