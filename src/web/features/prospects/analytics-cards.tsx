import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ANALYTICS_DAYS, ANALYTICS_EVENTS } from '../../../contract/commerce/analytics.js';
import { api } from '../../lib/api.js';
import { useFormat } from '../../lib/use-format.js';
import { CardHeader } from '../../ui/card.js';
import { StatCard } from '../../ui/stat-card.js';
import { QueryState } from '../../ui/states.js';

export function AnalyticsCards(): ReactNode {
  const { t } = useTranslation('prospects');
  const format = useFormat();
  const queryFn = () => api.get('/api/analytics-events');
  const analytics = useQuery({ queryKey: ['analytics'], queryFn, staleTime: 0 });
  const time = format.number(ANALYTICS_DAYS, { style: 'unit', unit: 'day', unitDisplay: 'long' });
  return (
    <section>
      <CardHeader title={t('analytics.title')} description={t('analytics.description', { time })} />
      <QueryState query={analytics}>
        {(counts) => (
          <div className="grid gap-4 sm:grid-cols-2 xl:grid-cols-4">
            {ANALYTICS_EVENTS.map((name) => (
              <StatCard key={name} label={t(`analytics.${name}`)} value={format.number(counts[name])} />
            ))}
          </div>
        )}
      </QueryState>
    </section>
  );
}
