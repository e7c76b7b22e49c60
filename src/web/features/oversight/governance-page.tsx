import { useQuery } from '@tanstack/react-query';
import { AlarmClock, Building2, Shield, Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GovernedOrganization, OrganizationsReply, OverdueReply } from '../../../contract/oversight/governance.js';
import { api } from '../../lib/api.js';
import { useFormat } from '../../lib/use-format.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { ShowMore } from '../../ui/show-more.js';
import { StatCard } from '../../ui/stat-card.js';
import { EmptyState } from '../../ui/states.js';
import { OrganizationCard, STATUS_TONES } from './organization-card.js';
import { OverdueList } from './overdue-list.js';
import { Polled } from './polled.js';
import { distinctRequests, usePagedList } from './use-paged-list.js';

const STATUSES = Object.keys(STATUS_TONES) as (keyof typeof STATUS_TONES)[];

const REFRESH_MS = 15_000;

function Counters({ organizations }: OrganizationsReply): ReactNode {
  const { t } = useTranslation('oversight');
  const format = useFormat();
  const total = (of: (organization: GovernedOrganization) => number) =>
    format.number(organizations.reduce((sum, organization) => sum + of(organization), 0));
  return (
    <div className="grid grid-cols-2 gap-3 lg:grid-cols-3">
      <StatCard label={t('governance.total')} value={format.number(organizations.length)} icon={Building2} />
      {STATUSES.map((status) => (
        <StatCard
          key={status}
          label={t(`governance.statuses.${status}`)}
          value={total(({ complianceStatus }) => Number(complianceStatus === status))}
          icon={Shield}
          tone={STATUS_TONES[status]}
        />
      ))}
      <StatCard
        label={t('governance.totalOverdue')}
        value={total((of) => of.overdueReviews)}
        icon={AlarmClock}
        tone="warning"
      />
      <StatCard
        label={t('governance.criticalOverdue')}
        value={total((of) => of.criticalOverdue)}
        icon={Siren}
        tone="danger"
      />
    </div>
  );
}

export function GovernancePage(): ReactNode {
  const { t } = useTranslation('oversight');
  const listed = useQuery({
    queryKey: ['governance', 'organizations'],
    queryFn: () => api.get('/api/expert/governance/organizations'),
    refetchInterval: REFRESH_MS,
    staleTime: 0,
  });
  const overdue = usePagedList<OverdueReply>({
    queryKey: ['governance', 'overdue'],
    readPage: (page) => api.get('/api/expert/governance/overdue', page),
    refetchInterval: REFRESH_MS,
    join: (pages) => ({ ...pages[0], overdueReviews: distinctRequests(pages.flatMap((page) => page.overdueReviews)) }),
  });
  return (
    <PortalPage title={t('governance.title')} description={t('governance.description')}>
      <Polled query={listed} failure={t('governance.organizationsFailed')}>
        {({ organizations }) => (
          <>
            <Counters organizations={organizations} />
            <Polled query={overdue} failure={t('governance.overdueFailed')}>
              {({ overdueReviews }) => <OverdueList reviews={overdueReviews} onFlagged={() => overdue.refetch()} />}
            </Polled>
            <ShowMore query={overdue} label={t('queue.more')} />
            {organizations.length === 0 && <EmptyState icon={Building2} title={t('governance.empty')} />}
            <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
              {organizations.map((organization) => (
                <OrganizationCard key={organization.organizationId} organization={organization} />
              ))}
            </div>
          </>
        )}
      </Polled>
    </PortalPage>
  );
}
