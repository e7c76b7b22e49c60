import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Bot, ClipboardCheck, Gauge, MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MANAGER_IDS } from '../../../contract/chat/managers.js';
import type { Dashboard } from '../../../contract/oversight/dashboard.js';
import { api } from '../../lib/api.js';
import { useLanguage } from '../../lib/i18n.js';
import { useFormat } from '../../lib/use-format.js';
import { ManagerAvatar } from '../../shared/portal/manager-avatar.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { usePortalUser } from '../../shared/portal/use-portal-user.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Directed } from '../../ui/directed.js';
import { Progress } from '../../ui/progress.js';
import { StatCard } from '../../ui/stat-card.js';
import { EmptyState, QueryState } from '../../ui/states.js';
import { DueCard } from './due-card.js';
import { ExpertsQuestion } from './experts-question.js';

const LISTED_MANAGERS = 4;
const ROW = 'flex items-center gap-3 rounded-lg px-2 py-2 hover:bg-surface';

function Figures({ data }: { data: Dashboard }): ReactNode {
  const { t } = useTranslation('workspace');
  const format = useFormat();
  const { totalQueries, activeManagers, pendingHITLReviews: pending, complianceScore: score } = data;
  return (
    <div className="grid grid-cols-2 gap-4 xl:grid-cols-4">
      <StatCard icon={MessagesSquare} label={t('dashboard.totalQueries')} value={format.number(totalQueries)} />
      <StatCard
        icon={Bot}
        label={t('dashboard.activeManagers')}
        value={<bdi dir="ltr">{`${activeManagers} / ${MANAGER_IDS.length}`}</bdi>}
      />
      <StatCard
        icon={ClipboardCheck}
        tone={pending > 0 ? 'warning' : 'neutral'}
        label={t('dashboard.pending')}
        value={format.number(pending)}
      />
      <StatCard
        icon={Gauge}
        label={t('dashboard.score')}
        hint={t('dashboard.scoreHint')}
        value={score === null ? '–' : format.percent(score / 100)}
      />
    </div>
  );
}

function UsageAndActions({ data }: { data: Dashboard }): ReactNode {
  const { t } = useTranslation('workspace');
  const format = useFormat();
  const canReview = usePortalUser().abilities.includes('heldAnswer.review');
  const share = data.queriesThisMonth / data.monthlyQueryLimit;
  const percent = format.number(share, { style: 'percent', minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return (
    <div className="grid content-start gap-6">
      <Card className="space-y-2">
        <CardHeader
          title={t('dashboard.usage')}
          description={t('dashboard.usageCount', { used: data.queriesThisMonth, limit: data.monthlyQueryLimit })}
        />
        <Progress value={share * 100} label={t('dashboard.usage')} />
        <p className="text-xs text-muted-foreground">{t('dashboard.usagePercent', { percent })}</p>
      </Card>
      <Card>
        <CardHeader title={t('dashboard.actions')} />
        <div className="flex flex-wrap gap-2">
          <Button asChild>
            <Link to="/portal/chat">{t('dashboard.newConversation')}</Link>
          </Button>
          <Button asChild variant="outline">
            <Link to="/portal/managers">{t('dashboard.selectManager')}</Link>
          </Button>
          {canReview && data.pendingHITLReviews > 0 && (
            <Button asChild variant="outline">
              <Link to="/portal/hitl-review">{t('dashboard.reviewPending', { total: data.pendingHITLReviews })}</Link>
            </Button>
          )}
        </div>
      </Card>
    </div>
  );
}

function ActiveManagers({ managers }: Pick<Dashboard, 'managers'>): ReactNode {
  const { t } = useTranslation('workspace');
  return (
    <Card>
      <CardHeader title={t('dashboard.activeManagers')} description={t('dashboard.mostUsed')} />
      {managers.length === 0 && <EmptyState icon={Bot} title={t('dashboard.noManagers')} />}
      <ul className="-mx-2">
        {managers.slice(0, LISTED_MANAGERS).map(({ id, name, domain, usageCount }) => (
          <li key={id}>
            <Link to="/portal/chat" search={{ manager: id }} className={ROW}>
              <ManagerAvatar id={id} />
              <span className="min-w-0 grow">
                <span className="block truncate font-medium">{name}</span>
                <span className="block truncate text-xs text-muted-foreground">{domain}</span>
              </span>
              <span className="shrink-0 text-xs text-muted-foreground">{t('queries', { count: usageCount })}</span>
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function RecentActivity({ recentActivity }: Pick<Dashboard, 'recentActivity'>): ReactNode {
  const { t } = useTranslation('workspace');
  const format = useFormat();
  return (
    <Card>
      <CardHeader title={t('dashboard.activity')} description={t('dashboard.activityHint')} />
      {recentActivity.length === 0 && <EmptyState icon={MessagesSquare} title={t('dashboard.noActivity')} />}
      <ul className="-mx-2">
        {recentActivity.map(({ conversationId, manager, managerName, query, time, status }) => (
          <li key={`${conversationId} ${time}`}>
            <Link to="/portal/chat" search={{ manager, chat: conversationId }} className={ROW}>
              <span className="min-w-0 grow">
                <Directed className="block truncate font-medium">{query}</Directed>
                <span className="block truncate text-xs text-muted-foreground">{`${managerName} · ${format.dateTime(time)}`}</span>
              </span>
              {status === 'pending_review' ? (
                <Badge tone="warning">{t('reviewRequired')}</Badge>
              ) : (
                <Badge tone={status === 'rejected' ? 'danger' : 'success'}>{t(`dashboard.${status}`)}</Badge>
              )}
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function DashboardPage(): ReactNode {
  const { t } = useTranslation('workspace');
  const path = `/api/enterprise/dashboard/${usePortalUser().organizationId}?language=${useLanguage()}` as const;
  const dashboard = useQuery({ queryKey: ['enterprise', path], queryFn: () => api.get(path), staleTime: 0 });
  return (
    <PortalPage title={t('dashboard.title')} description={t('dashboard.description')}>
      <QueryState query={dashboard}>
        {(data) => (
          <>
            {data.askAboutExperts && <ExpertsQuestion />}
            <Figures data={data} />
            <DueCard />
            <div className="grid grid-cols-1 gap-6 xl:grid-cols-2">
              <ActiveManagers {...data} />
              <UsageAndActions data={data} />
            </div>
            <RecentActivity {...data} />
          </>
        )}
      </QueryState>
    </PortalPage>
  );
}
