import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert } from '../../ui/alert.js';
import { Card } from '../../ui/card.js';
import { ShowMore } from '../../ui/show-more.js';
import { EmptyState } from '../../ui/states.js';
import { Polled } from './polled.js';
import { QueueCard } from './queue-card.js';
import type { ReviewQueue } from './use-queue.js';

export function QueueList({ queue }: { queue: ReviewQueue }): ReactNode {
  const { t } = useTranslation('oversight');
  const { tier, query } = queue;
  return (
    <Polled query={query} failure={t('queue.fetchFailed')} loadingLabel={t('queue.loading')}>
      {({ reviews, counts, ownHeld, withExperts = 0 }) => {
        const anyWaits = Object.values(counts).some((count) => count > 0);
        return (
          <div className="space-y-3">
            {ownHeld > 0 && <Alert>{t('queue.ownHeld', { count: ownHeld })}</Alert>}
            {withExperts > 0 && <Alert>{t('queue.withExperts', { count: withExperts })}</Alert>}
            {reviews.map((item) => (
              <QueueCard key={item.id} item={item} queue={queue} />
            ))}
            <ShowMore query={query} label={t('queue.more')} />
            {reviews.length === 0 && (
              <Card>
                {anyWaits ? (
                  <EmptyState title={t('queue.noneOfPriority')} />
                ) : (
                  <EmptyState
                    icon={CircleCheck}
                    title={t(`queue.${tier}.empty`)}
                    description={t(`queue.${tier}.emptyHint`)}
                  />
                )}
              </Card>
            )}
          </div>
        );
      }}
    </Polled>
  );
}
