import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { cn } from '../../lib/cn.js';
import { useFormat } from '../../lib/use-format.js';
import { MaskedText } from '../../shared/chat/messages/masked-text.js';
import { usePortalUser } from '../../shared/portal/use-portal-user.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/card.js';
import { DeadlineBadge, PriorityBadge, RiskBadges } from './badges.js';
import { EscalationNote } from './item-context.js';
import type { QueuedAnswer, ReviewQueue } from './use-queue.js';

const PREVIEW_CHARACTERS = 150;

export function previewOf(text: string): string {
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return characters.length > PREVIEW_CHARACTERS ? `${characters.slice(0, PREVIEW_CHARACTERS).join('')}...` : text;
}

export function QueueCard({ item, queue }: { item: QueuedAnswer; queue: ReviewQueue }): ReactNode {
  const { t } = useTranslation('oversight');
  const format = useFormat();
  const isMine = item.assignedReviewerId === usePortalUser().id;
  const { tier, open, selected } = queue;
  return (
    <Card className={cn('space-y-3 p-4', selected?.id === item.id && 'border-accent')}>
      <div className="flex flex-wrap items-center gap-1.5">
        <PriorityBadge priority={item.priority} />
        <DeadlineBadge item={item} />
        {item.organizationName && (
          <Badge className="max-w-full">
            <Building2 className="size-3" />
            <bdi className="truncate">{item.organizationName}</bdi>
          </Badge>
        )}
        {item.assignedReviewerId && (
          <Badge tone="accent">{t(isMine ? 'queue.claimedByYou' : 'queue.claimedByOther')}</Badge>
        )}
      </div>
      <div className="text-base">
        <MaskedText text={previewOf(item.tokenizedQuery)} />
      </div>
      <RiskBadges risks={item.detectedRisks} />
      <EscalationNote item={item} />
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0 space-y-0.5 text-xs text-muted-foreground">
          <p>
            {t('queue.riskIndex', { percent: format.percent(item.riskIndex) })} ·{' '}
            {t('queue.created', { time: format.dateTime(item.createdAt) })}
          </p>
          <p>
            {t('queue.request')} <bdi>{item.requestId}</bdi>
          </p>
        </div>
        <Button
          disabled={item.assignedReviewerId !== null && !isMine}
          loading={open.isPending && open.variables.id === item.id}
          onClick={() => open.mutate(item)}
        >
          {t(`queue.${tier}.open`)}
        </Button>
      </div>
    </Card>
  );
}
