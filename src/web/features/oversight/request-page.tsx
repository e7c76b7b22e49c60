import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RequestStatus } from '../../../contract/oversight/request-status.js';
import { api } from '../../lib/api.js';
import { useFormat } from '../../lib/use-format.js';
import { MaskedText } from '../../shared/chat/messages/masked-text.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/card.js';
import { Directed } from '../../ui/directed.js';
import { QueryState } from '../../ui/states.js';
import { PriorityBadge } from './badges.js';
import { Facts, PANEL } from './section.js';

const NEXT_PAGES = {
  queue: '/portal/hitl-review',
  expertQueue: '/expert/hitl-review',
  records: '/portal/decisions',
  members: '/portal/members',
};
const TONES = { pending: 'accent', approved: 'success', rejected: 'danger' } as const;

function RequestCard({ request }: { request: RequestStatus }): ReactNode {
  const { t } = useTranslation(['notifications', 'oversight']);
  const format = useFormat();
  const { status, tier, question, next } = request;
  const moment = (at: string | null) => at && format.dateTime(at);
  return (
    <Card className="max-w-3xl space-y-4">
      <div className="flex flex-wrap gap-1.5">
        <Badge tone={TONES[status]}>
          {status === 'pending' ? t(`status.waiting.${tier}`) : t(`oversight:records.decisions.${status}`)}
        </Badge>
        <PriorityBadge priority={request.priority} />
        {request.overdue && <Badge tone="danger">{t('oversight:overdue')}</Badge>}
      </div>
      {question && (
        <div className={PANEL}>
          <MaskedText text={question} />
        </div>
      )}
      <Facts
        facts={[
          [t('oversight:records.heldAt'), moment(request.heldAt)],
          [t('oversight:records.escalatedAt'), moment(request.escalatedAt)],
          [t('status.deadline'), moment(request.deadline)],
          [t('kinds.breach_flagged'), moment(request.flaggedAt)],
          [t('oversight:records.decidedAt'), moment(request.decidedAt)],
          [t('oversight:queue.request'), request.requestId],
        ]}
      />
      {next && (
        <Button asChild>
          <Link to={NEXT_PAGES[next]}>{t(`status.next.${next}`)}</Link>
        </Button>
      )}
    </Card>
  );
}

/** Where a notification about a held answer leads. */
export function RequestPage(): ReactNode {
  const { t } = useTranslation('notifications');
  const { id = '' }: { id?: string } = useParams({ strict: false });
  const query = useQuery({
    queryKey: ['request-status', id],
    queryFn: () => api.get(`/api/enterprise/hitl/status?requestId=${encodeURIComponent(id)}`),
    staleTime: 0,
    refetchInterval: 15_000,
  });
  return (
    <PortalPage
      title={t('request', { reference: id.slice(0, 8) })}
      description={<Directed>{query.data?.organizationName}</Directed>}
    >
      <QueryState query={query}>{(request) => <RequestCard request={request} />}</QueryState>
    </PortalPage>
  );
}
