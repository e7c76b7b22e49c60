import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { UNLIMITED } from '../../../contract/commerce/plans.js';
import { useUsage } from './public-chat-api.js';

export function UsageLine(): ReactNode {
  const { t } = useTranslation(['chat', 'common', 'review']);
  const { data: usage, isError, refetch } = useUsage();
  return (
    <p className="min-h-4 text-center text-xs text-muted-foreground">
      {usage &&
        [
          t('usage.plan', { plan: t(`common:plans.${usage.plan}`) }),
          usage.questionsRemaining === UNLIMITED
            ? t('usage.unlimitedQuestions')
            : t('usage.questions', { count: usage.questionsRemaining }),
          usage.documentReviewsRemaining === UNLIMITED
            ? t('review:card.unlimited')
            : t('review:card.remaining', { count: usage.documentReviewsRemaining }),
        ].join(' · ')}
      {!usage && isError && (
        <>
          {t('usage.failed')}{' '}
          <button type="button" className="link" onClick={() => refetch()}>
            {t('common:retry')}
          </button>
        </>
      )}
    </p>
  );
}
