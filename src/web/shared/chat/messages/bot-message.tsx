import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '../../../../contract/chat/messages.js';
import { PLANS } from '../../../../contract/commerce/plans.js';
import type { ReviewOrder } from '../../review/review-form.js';
import { ReviewResults } from '../../review/review-results.js';
import { UpgradeLink } from '../../site/upgrade-link.js';
import { SuggestedMessages } from '../suggested-messages.js';
import { AnswerActions } from './answer-actions.js';
import { HumanReviewNote } from './human-review.js';
import { Markdown } from './markdown.js';
import { BotFrame } from './message-frames.js';
import { RiskWarning } from './risk-warning.js';
import { SecureDetails } from './secure-details.js';
import { Sources } from './sources.js';
import { WebResults } from './web-results.js';

interface BotMessageProps {
  message: Message;
  name: string;
  /** Choices and follow-up questions show only where this is given. */
  onAsk?(question: string): void;
  onReview?(order: ReviewOrder): void;
  /** Asks this answer's question again. */
  onRetry?(): void;
  /** More badges or buttons beside "Secure ✓". */
  actions?: ReactNode;
}

export function BotMessage({ message, name, onAsk, onReview, onRetry, actions }: BotMessageProps): ReactNode {
  const { t } = useTranslation('chat');
  const {
    content,
    language,
    review,
    riskWarning,
    humanReview,
    shortened,
    fit = 'answer',
    choices = [],
    webResults = [],
    citations = [],
    followUps = [],
  } = message;
  const isAnswer = fit === 'answer';
  return (
    <BotFrame name={name} at={message.timestamp} startsTurn={Boolean(review)}>
      {riskWarning && <RiskWarning {...riskWarning} />}
      {/* A held answer's text is a notice for API clients, which the note below repeats. */}
      {humanReview?.status !== 'held' && <Markdown text={content} lang={language} />}
      {onAsk && <SuggestedMessages label={t('choices')} texts={choices} onSend={onAsk} />}
      {review && <ReviewResults review={review} onReview={onReview} />}
      {humanReview && <HumanReviewNote review={humanReview} language={language} />}
      {shortened && isAnswer && (
        <p className="text-xs text-muted-foreground">
          {t('shortened', { limit: PLANS.free.answerItemsLimit })} <UpgradeLink />
        </p>
      )}
      {citations.length > 0 && fit !== 'none' && <Sources citations={citations} nearest={!isAnswer} />}
      {webResults.length > 0 && <WebResults results={webResults} />}
      <div className="flex flex-wrap items-center gap-1">
        <SecureDetails message={message} />
        {humanReview?.status !== 'held' && <AnswerActions message={message} onRetry={onRetry} />}
        {actions}
      </div>
      {onAsk && isAnswer && (
        <SuggestedMessages
          label={t('followUps')}
          texts={followUps.filter((text) => !choices.includes(text))}
          onSend={onAsk}
        />
      )}
    </BotFrame>
  );
}
