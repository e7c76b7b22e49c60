import type { Risk } from '../../contract/chat/answer.js';
import type { ChatEvent, ChatReply } from '../../contract/chat/chat.js';
import { PLANS, UNLIMITED } from '../../contract/commerce/plans.js';
import { parseLanguage } from '../../contract/languages.js';
import type { QuestionToAnswer } from '../../engine/answer/answer.js';
import { answerQuestion } from '../../engine/answer/answer-question.js';
import { detectTypedLanguage } from '../../engine/text/detect-typed-language.js';
import { presentMessage } from '../chat/present-message.js';
import { type AskedQuestion, type ReceivedQuestion, receiveQuestion } from '../chat/receive-question.js';
import { searchableDocuments } from '../library/searchable-documents.js';
import { holdAnswer, prepareHold } from '../oversight/hold-answer.js';
import { countQuestion } from '../oversight/reports/count-question.js';
import { findSavedAnswer } from '../oversight/saved-answers.js';
import { noteUnanswered } from '../own-answers/note-unanswered.js';
import type { Scope } from '../platform/access/authorize.js';
import { awaitModels } from '../platform/await-models.js';
import type { Follower } from '../platform/http/reply-or-stream.js';
import { limitConcurrency } from '../platform/limit-concurrency.js';
import { answersMade } from '../platform/metrics/instruments.js';
import type { Platform } from '../platform/platform.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { trackRequest } from '../platform/track-request.js';
import { readUsage } from '../usage/read-usage.js';
import { spendAllowance } from '../usage/spend-allowance.js';
import { deliverAnswer } from './deliver-answer.js';
import { ownWorkOf } from './own-work-of.js';
import { readOwnSources } from './read-own-sources.js';
import { earlierReply, type QuestionProgress } from './repeat-question.js';

export const questionQueue = limitConcurrency('questions', {
  running: 32,
  waiting: 256,
  waitSeconds: 30,
  perHolder: 64,
});

export type ChatFollower = Follower<ChatEvent<never>>;

function questionFor(
  scope: Scope,
  request: AskedQuestion,
  received: ReceivedQuestion,
  listener?: ChatFollower,
): QuestionToAnswer {
  const { answerItemsLimit, paidFeatures } = PLANS[scope.plan];
  const { turns, placeholders, review, manager, rules, canBeHeld } = received;
  return {
    text: request.content,
    language: parseLanguage(request.language),
    // Otherwise "go on" would fetch the answer to a held question, with none of that question's risk.
    history: turns.filter(({ withheld }) => !withheld),
    placeholders,
    review,
    manager,
    maxItems: answerItemsLimit === UNLIMITED ? undefined : answerItemsLimit,
    maskingTerms: rules.maskingTerms,
    holdThreshold: rules.holdThreshold,
    webSearch: paidFeatures && request.webSearch === true,
    signal: listener?.signal,
    onStage: (stage) => listener?.send({ type: 'stage', stage }),
    // The risk is known only once the whole answer is.
    onParagraph: listener && !canBeHeld ? (text) => listener.send({ type: 'paragraph', text }) : undefined,
  };
}

/**
 * Receive, answer, then deliver or hold. Without a listener it finishes even if the asker leaves, so the answer is
 * there after a reload.
 */
export async function askQuestion(
  platform: Platform,
  scope: Scope,
  request: AskedQuestion,
  listener?: ChatFollower,
): Promise<ChatReply & { risk: Risk }> {
  const { idempotencyKey, retryOf, ...asked } = request;
  const tracked = trackRequest<QuestionProgress>(platform, idempotencyKey, ['question', asked]);
  const progressOf = async (tx: TenantReader): Promise<QuestionProgress | undefined> =>
    (await tracked.recall(tx)) ?? (retryOf ? { questionId: retryOf } : undefined);
  const ask = () =>
    spendAllowance(platform, scope, 'question', {
      async repeat(tx) {
        const progress = await progressOf(tx);
        return progress && earlierReply(tx, progress);
      },
      async receive(tx) {
        const received = await receiveQuestion(tx, { ...request, retryOf: (await progressOf(tx))?.questionId });
        await tracked.record(tx, { questionId: received.userMessage.id });
        return { ...received, own: await readOwnSources(platform, tx) };
      },
      async work(received) {
        const { conversationId, userMessage, canBeHeld, own } = received;
        listener?.send({ type: 'received', conversationId, userMessage });
        const question = questionFor(scope, request, received, listener);
        const opens = received.turns.length === 0 && !received.review;
        const answer =
          (opens && own.hasSavedAnswers ? await findSavedAnswer(platform, scope, question) : undefined) ??
          (await answerQuestion(own.engine, {
            ...question,
            documents: await searchableDocuments(platform, scope, own.versions),
            profile: own.profile,
            ownAnswers: own.answers,
            ownWork: ownWorkOf(platform, scope, question.language ?? (await detectTypedLanguage(question.text))),
          }));
        const hold = canBeHeld && answer.risk.hold ? await prepareHold(platform, scope, answer, received) : undefined;
        listener?.signal.throwIfAborted();
        answersMade.inc({ origin: answer.origin, held: String(Boolean(hold)) });
        return { answer, hold };
      },
      isFree: ({ answer }) => answer.fit === 'none',
      async deliver(tx, { answer, hold }, received) {
        if (answer.fallbackReason) platform.log.warn({ reason: answer.fallbackReason }, 'Answered from the catalogue');
        if (tx.tenant.kind !== 'visitor') await countQuestion(tx, received.manager);
        await tracked.record(tx, { questionId: received.userMessage.id, risk: answer.risk });
        const message = await (hold
          ? holdAnswer(platform, tx, answer, received, hold)
          : deliverAnswer(tx, answer, received));
        await noteUnanswered(platform, tx, answer, message.id);
        return {
          conversationId: received.conversationId,
          userMessage: received.userMessage,
          botMessage: presentMessage(message),
          authoritativeUsage: await readUsage(tx),
          risk: answer.risk,
        };
      },
    });
  await awaitModels(platform, scope, listener);
  return questionQueue(ask, { holder: scope.actor.id, signal: listener?.signal });
}
