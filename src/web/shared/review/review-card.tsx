import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { PLANS, UNLIMITED } from '../../../contract/commerce/plans.js';
import { Alert } from '../../ui/alert.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { UpgradeLink } from '../site/upgrade-link.js';
import { ReviewForm, type ReviewFormProps } from './review-form.js';

interface ReviewCardProps extends ReviewFormProps {
  remaining: number | undefined;
  onHide(): void;
}

export function ReviewCard({ remaining = PLANS.free.reviewsLimit, onHide, ...form }: ReviewCardProps): ReactNode {
  const { t } = useTranslation('review');
  const card = useRef<HTMLDivElement>(null);

  useEffect(() => {
    card.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <Card ref={card} className="my-auto animate-appear scroll-my-6 max-sm:p-4">
      <CardHeader
        title={t('card.title')}
        description={t('card.description')}
        actions={
          <>
            <Badge tone="accent">
              {remaining === UNLIMITED ? t('card.unlimited') : t('card.remaining', { count: remaining })}
            </Badge>
            <Button variant="ghost" size="xs" onClick={onHide}>
              {t('card.hide')}
            </Button>
          </>
        }
      />
      {remaining === 0 ? (
        <Alert tone="warning" title={t('card.limitReached')} action={<UpgradeLink />} />
      ) : (
        <ReviewForm {...form} />
      )}
    </Card>
  );
}
