import { randomUUID } from 'node:crypto';
import type { Message } from '../../contract/chat/messages.js';
import type { Answer } from '../../engine/answer/answer.js';
import { renderFor } from '../../engine/answer/parts.js';
import { createMasker } from '../../engine/privacy/create-masker.js';
import type { Placeholder } from '../../engine/privacy/placeholder.js';
import { detectTypedLanguage } from '../../engine/text/detect-typed-language.js';
import { translator } from '../../engine/text/translator.js';
import { addMessage } from '../chat/add-message.js';
import type { ReceivedQuestion } from '../chat/receive-question.js';
import { readMessage } from '../chat/revise-message.js';
import { notify } from '../notifications/notify.js';
import type { Scope } from '../platform/access/authorize.js';
import type { Platform } from '../platform/platform.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { deadlineFor } from './held-state.js';
import { notificationClauses } from './notification-clauses.js';
import { type Deciders, findDeciders, hasExpertFor, hasReviewerFor } from './queue/deciders.js';
import { escalate } from './queue/escalate.js';
import { type HeldAnswer, type HeldBody, heldAnswers } from './tables.js';

const TURNS_SHOWN = 3;

export interface PreparedHold {
  earlierTurns: HeldBody['earlierTurns'];
  placeholders: Placeholder[];
  deciders: Deciders;
  typedIn: HeldBody['typedIn'];
}

/** The slow part of a hold, outside any transaction. */
export async function prepareHold(
  platform: Platform,
  scope: Scope,
  answer: Answer,
  { turns, rules }: ReceivedQuestion,
): Promise<PreparedHold> {
  const masker = createMasker(platform.engine.models, { placeholders: answer.placeholders, terms: rules.maskingTerms });
  const mask = async (text: string) => (await masker.mask(text)).masked;
  const earlierTurns = [];
  for (const { question, parts } of turns.slice(-TURNS_SHOWN)) {
    const [forReviewer, forExpert] = [renderFor('reviewer', parts), renderFor('expert', parts)];
    const [asked, answered] = [await mask(question), await mask(forReviewer)];
    const expertAnswer = forExpert === forReviewer ? answered : await mask(forExpert);
    earlierTurns.push({ question: asked, answer: answered, expertAnswer });
  }
  const deciders = await findDeciders(platform, scope.tenantId);
  const typedIn = await detectTypedLanguage(answer.masked.question, answer.language);
  return { earlierTurns, placeholders: masker.placeholders(), deciders, typedIn };
}

/** Queues the answer, and gives the asker a notice that holds nothing of it but a live incident's deadlines. */
export async function holdAnswer(
  platform: Platform,
  tx: TenantWriter,
  answer: Answer,
  { conversationId, userMessage, rules, manager, switches, turns, review }: ReceivedQuestion,
  { earlierTurns, placeholders, deciders, typedIn }: PreparedHold,
): Promise<Message> {
  const { language, origin, outbound, masked, citations, followUps, webResults, fit, choices, memo, deadlines } =
    answer;
  const { score, priority, reasons } = answer.risk;
  const id = randomUUID();
  const deadline = deadlineFor(rules, priority);
  const t = translator(language, 'oversight');
  // The general pointer names every law that has such a duty, so deadlines under the right law replace it.
  const clauses = reasons.includes('live_incident') ? notificationClauses(platform.engine.knowledge) : [];
  const urgent =
    clauses.length > 0 ? [t('heldIncident', { clauses: clauses.map(({ label }) => label).join(', ') })] : [];

  const message = await addMessage(tx, {
    conversationId,
    sender: 'bot',
    replyTo: userMessage.id,
    placeholders,
    waiting: { placeholders, switches, memo },
    shown: {
      content: [t('held'), ...(deadlines ? [deadlines] : urgent)].join('\n\n'),
      language,
      origin,
      manager,
      outbound,
      humanReview: {
        status: 'held',
        requestId: id,
        tier: 'enterprise',
        priority,
        deadline: deadline.toISOString(),
        notificationClauses: clauses,
        deadlines,
      },
    },
  });
  const isFollowUp = turns.length > 0 || review !== undefined;
  const body = { question: masked.question, proposed: masked.answer, earlierTurns, isFollowUp, language, typedIn };
  const [held] = (await tx.db
    .insert(heldAnswers)
    .values({
      tenantId: tx.scope.tenantId,
      id,
      conversationId,
      messageId: message.id,
      askerId: tx.scope.actor.id,
      manager,
      status: 'pending',
      tier: 'enterprise',
      priority,
      riskScore: score,
      reasons,
      body: tx.seal(heldAnswers.body, id, { ...body, citations, followUps, webResults, fit, choices }),
      createdAt: new Date(message.timestamp),
      enterpriseDeadline: deadline,
    })
    .returning()) as [HeldAnswer];
  tx.audit('answer.held', id, { conversationId, priority, reasons: reasons.join(' '), sentOut: outbound.length });

  const hasReviewer = hasReviewerFor(deciders, rules, held.askerId);
  if (hasReviewer || !hasExpertFor(deciders, rules, held.askerId)) {
    await notify(platform, tx, hasReviewer ? 'held' : 'unattended', { about: held });
    return message;
  }
  await escalate(platform, tx, held, 'no_reviewer');
  return { ...message, ...(await readMessage(tx, message.id))?.shown };
}
