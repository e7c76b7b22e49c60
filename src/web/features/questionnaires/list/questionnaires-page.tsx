import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { ClipboardList } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../lib/api.js';
import { useFormat } from '../../../lib/use-format.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { PortalPage } from '../../../shared/portal/portal-page.js';
import { Directed } from '../../../ui/directed.js';
import { EmptyState, QueryState } from '../../../ui/states.js';
import { Table } from '../../../ui/table.js';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../../ui/tabs.js';
import { POLL_MS } from '../queries.js';
import { AddForm } from './add-form.js';
import { ApprovedList } from './approved-list.js';

function FormList(): ReactNode {
  const { t } = useTranslation('questionnaires');
  const format = useFormat();
  const query = useQuery({
    queryKey: ['questionnaires', 'list'],
    queryFn: () => api.get('/api/questionnaires'),
    refetchInterval: ({ state }) => (state.data?.some(({ status }) => status === 'answering') ? POLL_MS : false),
  });
  return (
    <QueryState query={query} empty={<EmptyState icon={ClipboardList} title={t('empty')} />}>
      {(forms) => (
        <Table label={t('title')}>
          <thead>
            <tr>
              <th>{t('form')}</th>
              <th>{t('state')}</th>
              <th className="max-sm:hidden">{t('uploaded')}</th>
            </tr>
          </thead>
          <tbody>
            {forms.map(({ id, name, status, counts, createdAt }) => (
              <tr key={id}>
                <td>
                  <Link to={`/portal/questionnaires/${id}`} className="link font-medium wrap-anywhere">
                    <Directed>{name}</Directed>
                  </Link>
                </td>
                <td>
                  {status === 'ready'
                    ? t('progress', { done: counts.approved + counts.filled, total: counts.rows })
                    : t(`statuses.${status}`)}
                </td>
                <td className="max-sm:hidden">{format.date(createdAt)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </QueryState>
  );
}

export function QuestionnairesPage(): ReactNode {
  const { t } = useTranslation('questionnaires');
  const [tab, setTab] = useKeptState('questionnaires.tab', 'forms');
  return (
    <PortalPage title={t('title')} description={t('description')}>
      <Tabs value={tab} onValueChange={setTab}>
        <TabsList>
          <TabsTrigger value="forms">{t('forms')}</TabsTrigger>
          <TabsTrigger value="approved">{t('library.title')}</TabsTrigger>
        </TabsList>
        <TabsContent value="forms" className="space-y-6">
          <AddForm />
          <FormList />
        </TabsContent>
        <TabsContent value="approved">
          <ApprovedList />
        </TabsContent>
      </Tabs>
    </PortalPage>
  );
}
