import { useMutation } from '@tanstack/react-query';
import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OverdueReview } from '../../../contract/oversight/governance.js';
import { api } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { toast } from '../../lib/toast.js';
import { useFormat } from '../../lib/use-format.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { PriorityBadge } from './badges.js';

export function OverdueList({ reviews, onFlagged }: { reviews: OverdueReview[]; onFlagged(): unknown }): ReactNode {
  const { t } = useTranslation('oversight');
  const format = useFormat();
  const flag = useMutation({
    mutationFn: (requestId: string) => api.post('/api/expert/governance/flag-sla-breach', { requestId }),
    onSuccess: () =>
      toast({ title: t('governance.flagged'), description: t('governance.flaggedHint'), tone: 'success' }),
    onError: (error) => toast({ title: t('governance.flagFailed'), description: describeError(error), tone: 'danger' }),
    onSettled: onFlagged,
  });
  if (reviews.length === 0) return null;
  return (
    <Card>
      <CardHeader title={t('governance.overdueTitle')} className="mb-1" />
      <ul className="divide-y">
        {reviews.map(({ requestId, organizationName, priority, riskIndex, hoursOverdue, flaggedAt }) => (
          <li key={requestId} className="flex flex-wrap items-center justify-between gap-3 py-3 last:pb-0">
            <div className="min-w-0 space-y-1">
              <p className="flex flex-wrap items-center gap-1.5">
                <bdi className="font-medium wrap-anywhere">{organizationName}</bdi>
                <PriorityBadge priority={priority} />
                <Badge tone="danger">{t('governance.hoursOverdue', { hours: format.number(hoursOverdue) })}</Badge>
              </p>
              <p className="text-xs text-muted-foreground">
                {t('queue.riskIndex', { percent: format.percent(riskIndex) })} · {t('queue.request')}{' '}
                <bdi>{requestId}</bdi>
              </p>
            </div>
            {flaggedAt ? (
              <Badge>{t('governance.flaggedOn', { time: format.dateTime(flaggedAt) })}</Badge>
            ) : (
              <Button
                variant="outline"
                loading={flag.isPending && flag.variables === requestId}
                onClick={() => flag.mutate(requestId)}
              >
                <Flag />
                {t('governance.flag')}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
