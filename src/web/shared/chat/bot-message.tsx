import { CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '../../../contract/messages.js';
import { PLANS } from '../../../contract/plans.js';
import { textDirection } from '../../../contract/text-direction.js';
import { Button } from '../../ui/button.js';
import type { ReviewOrder } from '../review/review-form.js';
import { ReviewResults } from '../review/review-results.js';
import { UpgradeLink } from '../site/upgrade-link.js';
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
  /** Follow-up questions show only where this is given. */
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
    webResults = [],
    citations = [],
    followUps = [],
  } = message;
  return (
    <BotFrame name={name} at={message.timestamp} startsTurn={Boolean(review)}>
      {riskWarning && <RiskWarning {...riskWarning} />}
      {/* A held answer's text is a notice for API clients, which the note below repeats. */}
      {humanReview?.status !== 'held' && <Markdown text={content} lang={language} />}
      {review && <ReviewResults review={review} onReview={onReview} />}
      {humanReview && <HumanReviewNote review={humanReview} />}
      {shortened && (
        <p className="text-xs text-muted-foreground">
          {t('shortened', { limit: PLANS.free.answerItemsLimit })} <UpgradeLink />
        </p>
      )}
      {citations.length > 0 && <Sources citations={citations} />}
      {webResults.length > 0 && <WebResults results={webResults} />}
      <div className="flex flex-wrap items-center gap-1">
        <SecureDetails message={message} />
        {humanReview?.status !== 'held' && <AnswerActions message={message} onRetry={onRetry} />}
        {actions}
      </div>
      {onAsk && followUps.length > 0 && (
        <ul aria-label={t('followUps')} className="flex flex-wrap gap-2">
          {followUps.map((question) => (
            <li key={question}>
              <Button
                variant="outline"
                size="sm"
                className="h-auto py-1.5 text-start font-normal whitespace-normal"
                onClick={() => onAsk(question)}
              >
                <CornerDownRight className="size-3.5 text-muted-foreground rtl:-scale-x-100" />
                <bdi dir={textDirection(question)}>{question}</bdi>
              </Button>
            </li>
          ))}
        </ul>
      )}
    </BotFrame>
  );
}
