import { Link } from '@tanstack/react-router';
import { UserCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Language } from '../../../../contract/languages.js';
import type { HumanReview } from '../../../../contract/oversight/human-review.js';
import { useFormat } from '../../../lib/use-format.js';
import { Alert } from '../../../ui/alert.js';
import { Badge } from '../../../ui/badge.js';
import { Directed } from '../../../ui/directed.js';
import { clausePath } from '../../site/clause-path.js';
import { Markdown } from './markdown.js';

/** Where an answer stands with its reviewers. */
export function HumanReviewNote({ review, language }: { review: HumanReview; language?: Language }): ReactNode {
  const { t } = useTranslation('chat');
  const format = useFormat();

  if (review.status === 'rejected') {
    return (
      <Alert tone="warning" title={t('human.rejected', { date: format.dateTime(review.decidedAt) })}>
        <Directed className="whitespace-pre-line">{review.reason}</Directed>
      </Alert>
    );
  }
  if (review.status !== 'held') {
    return (
      <Badge tone="success" className="h-auto py-1 whitespace-normal">
        <UserCheck />
        {review.status === 'saved'
          ? t('human.saved', { date: format.date(review.approvedAt) })
          : t(`human.${review.edited ? 'edited' : 'approved'}.${review.tier}`, {
              date: format.dateTime(review.decidedAt),
            })}
      </Badge>
    );
  }
  return (
    <>
      <Alert tone="accent" title={t('human.reviewing')}>
        <p>{t(`human.due.${review.tier}`, { date: format.dateTime(review.deadline) })}</p>
        {!review.deadlines && review.notificationClauses.length > 0 && (
          <>
            <p className="mt-2 font-medium">{t('human.clock')}</p>
            <ul className="flex flex-wrap gap-x-4 gap-y-1">
              {review.notificationClauses.map(({ framework, clause, label }) => (
                <li key={label}>
                  <Link to={clausePath(framework, clause)} className="link underline">
                    <Directed>{label}</Directed>
                  </Link>
                </li>
              ))}
            </ul>
          </>
        )}
      </Alert>
      {review.deadlines && (
        <div className="space-y-2">
          <p className="font-medium">{t('human.clock')}</p>
          <Markdown text={review.deadlines} lang={language} />
        </div>
      )}
    </>
  );
}
