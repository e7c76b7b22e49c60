import { Link } from '@tanstack/react-router';
import { MousePointerClick } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/card.js';
import { EmptyState } from '../../ui/states.js';
import { DecisionButtons, DecisionForm } from './decision-form.js';
import { QueueList } from './queue-list.js';
import { useDecision } from './use-decision.js';
import { type QueuedAnswer, type ReviewQueue, useQueue } from './use-queue.js';

function Details({ item, queue }: { item: QueuedAnswer; queue: ReviewQueue }): ReactNode {
  const { t } = useTranslation('oversight');
  const decision = useDecision(item, queue, 'panes');
  const top = useRef<HTMLParagraphElement>(null);
  // On a narrow screen this pane is below the list, out of sight.
  useEffect(() => top.current?.focus(), []);
  return (
    <div className="space-y-4">
      <p ref={top} tabIndex={-1} className="text-xs text-muted-foreground outline-none">
        {t('queue.request')} <bdi>{item.requestId}</bdi>
      </p>
      <DecisionForm decision={decision} />
      <div className="flex flex-wrap justify-end gap-2 border-t pt-4">
        <DecisionButtons decision={decision} />
      </div>
    </div>
  );
}

export function TwoPanePage(): ReactNode {
  const { t } = useTranslation('oversight');
  const queue = useQueue('enterprise');
  const { selected } = queue;
  const actions = (
    <Button asChild variant="outline">
      <Link to="/portal/hitl-review">{t('queue.cards')}</Link>
    </Button>
  );
  return (
    <PortalPage title={t('queue.enterprise.title')} description={t('queue.enterprise.description')} actions={actions}>
      <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-5">
        <section className="space-y-3 xl:col-span-2">
          <h2 className="text-base font-semibold">{t('panes.list')}</h2>
          <QueueList queue={queue} />
        </section>
        <section className="space-y-3 xl:col-span-3">
          <h2 className="text-base font-semibold">{t('panes.details')}</h2>
          <Card>
            {selected ? (
              <Details key={selected.id} item={selected} queue={queue} />
            ) : (
              <EmptyState icon={MousePointerClick} title={t('panes.choose')} />
            )}
          </Card>
        </section>
      </div>
    </PortalPage>
  );
}
