import { Link } from '@tanstack/react-router';
import { AlarmClock, Columns2, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Priority } from '../../../contract/chat/answer.js';
import type { ReviewTier } from '../../../contract/oversight/human-review.js';
import { useFormat } from '../../lib/use-format.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { Button } from '../../ui/button.js';
import { Select } from '../../ui/forms/select.js';
import { Dialog } from '../../ui/overlays/dialog.js';
import { StatCard } from '../../ui/stat-card.js';
import { PRIORITY_TONES } from './badges.js';
import { DecisionButtons, DecisionForm } from './decision-form.js';
import { QueueList } from './queue-list.js';
import { useDecision } from './use-decision.js';
import { type QueuedAnswer, type QueueReply, type ReviewQueue, useQueue } from './use-queue.js';

const PRIORITIES = Object.keys(PRIORITY_TONES) as Priority[];

function DecisionDialog({ item, queue }: { item: QueuedAnswer; queue: ReviewQueue }): ReactNode {
  const { t } = useTranslation('oversight');
  const decision = useDecision(item, queue, 'dialog');
  return (
    <Dialog
      open
      onOpenChange={queue.cancel}
      title={t(`queue.${queue.tier}.dialog`)}
      description={`${t('queue.request')} ${item.requestId}`}
      className="max-w-3xl"
      footer={<DecisionButtons decision={decision} />}
    >
      <DecisionForm decision={decision} />
    </Dialog>
  );
}

function Counters({ counts }: Pick<QueueReply, 'counts'>): ReactNode {
  const { t } = useTranslation('oversight');
  const format = useFormat();
  return (
    <div className="grid grid-cols-2 gap-3 sm:grid-cols-3 xl:grid-cols-5">
      {PRIORITIES.map((priority) => (
        <StatCard
          key={priority}
          label={t(`priorities.${priority}`)}
          value={format.number(counts[priority])}
          icon={Flag}
          tone={PRIORITY_TONES[priority]}
        />
      ))}
      <StatCard label={t('overdue')} value={format.number(counts.overdue)} icon={AlarmClock} tone="danger" />
    </div>
  );
}

function QueuePage({ tier }: { tier: ReviewTier }): ReactNode {
  const { t } = useTranslation('oversight');
  const [filter, setFilter] = useKeptState<Priority | 'all'>('queue.priority', 'all');
  const queue = useQueue(tier, filter === 'all' ? undefined : filter);
  const options = [
    { value: 'all' as const, label: t('queue.all') },
    ...PRIORITIES.map((value) => ({ value, label: t('queue.only', { priority: t(`priorities.${value}`) }) })),
  ];
  const actions = (
    <>
      <Select
        aria-label={t('queue.filter')}
        className="w-40"
        value={filter}
        onValueChange={setFilter}
        options={options}
      />
      {tier === 'enterprise' && (
        <Button asChild variant="outline">
          <Link to="/hitl-review">
            <Columns2 />
            {t('queue.twoPanes')}
          </Link>
        </Button>
      )}
    </>
  );
  return (
    <PortalPage title={t(`queue.${tier}.title`)} description={t(`queue.${tier}.description`)} actions={actions}>
      {queue.query.data && <Counters counts={queue.query.data.counts} />}
      <QueueList queue={queue} />
      {queue.selected && <DecisionDialog key={queue.selected.id} item={queue.selected} queue={queue} />}
    </PortalPage>
  );
}

export const EnterpriseQueuePage = (): ReactNode => <QueuePage tier="enterprise" />;
export const ExpertQueuePage = (): ReactNode => <QueuePage tier="expert" />;
