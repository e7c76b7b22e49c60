import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { Accordion } from '../../ui/accordion.js';
import { ShowMore } from '../../ui/show-more.js';
import { EmptyState, ErrorState, LoadingState } from '../../ui/states.js';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../ui/tabs.js';
import { ExportMenu } from './export-menu.js';
import { RECORDS_KEY, RecordItem } from './record-item.js';

function RecordList({ saved }: { saved: boolean }): ReactNode {
  const { t } = useTranslation('oversight');
  const query = useInfiniteQuery({
    queryKey: [RECORDS_KEY, saved],
    queryFn: ({ pageParam }) =>
      api.get(`/api/enterprise/hitl/records?saved=${saved}${pageParam && `&before=${pageParam}`}`),
    initialPageParam: '',
    getNextPageParam: ({ records, more }) => (more ? records.at(-1)?.requestId : undefined),
    staleTime: 0,
  });
  if (query.isError) return <ErrorState error={query.error} onRetry={query.refetch} />;
  if (query.isPending) return <LoadingState />;

  const records = query.data.pages.flatMap((page) => page.records);
  const empty = saved ? 'records.emptySaved' : 'records.empty';
  if (records.length === 0) return <EmptyState title={t(empty)} description={t(`${empty}Hint`)} />;
  return (
    <div className="space-y-4">
      <Accordion type="multiple">
        {records.map((record) => (
          <RecordItem key={record.requestId} record={record} />
        ))}
      </Accordion>
      <ShowMore query={query} label={t('records.more')} />
    </div>
  );
}

const VIEWS = ['all', 'saved'] as const;

export function RecordsPage(): ReactNode {
  const [shown, setShown] = useKeptState('records.view', 'all');
  const { t } = useTranslation('oversight');
  return (
    <PortalPage title={t('records.title')} description={t('records.description')} actions={<ExportMenu />}>
      <Tabs value={shown} onValueChange={setShown}>
        <TabsList>
          {VIEWS.map((view) => (
            <TabsTrigger key={view} value={view}>
              {t(`records.${view}`)}
            </TabsTrigger>
          ))}
        </TabsList>
        {VIEWS.map((view) => (
          <TabsContent key={view} value={view}>
            <RecordList saved={view === 'saved'} />
          </TabsContent>
        ))}
      </Tabs>
    </PortalPage>
  );
}
