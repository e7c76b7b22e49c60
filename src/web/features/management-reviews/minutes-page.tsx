import { useParams } from '@tanstack/react-router';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ManagementReview } from '../../../contract/compliance/management-reviews.js';
import { api } from '../../lib/api.js';
import { useAction } from '../../lib/use-action.js';
import { useFormat } from '../../lib/use-format.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { UnsavedBadge } from '../../shared/work/edit-form.js';
import { isolate } from '../../shared/work/isolate.js';
import { LiveState } from '../../shared/work/live-state.js';
import { NewTask } from '../../shared/work/new-task.js';
import { useNameOf } from '../../shared/work/people.js';
import { refresh, usePolled } from '../../shared/work/queries.js';
import { TaskList } from '../../shared/work/task-list.js';
import { useEdit } from '../../shared/work/use-edit.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Directed } from '../../ui/directed.js';
import { MinutesActions } from './minutes-actions.js';
import { ApprovedMinutes, type MinutesEdit, MinutesForm } from './minutes-form.js';

function Minutes({
  review,
  url,
  edit,
}: {
  review: ManagementReview;
  url: `/api/management-reviews/${string}`;
  edit: MinutesEdit;
}): ReactNode {
  const { t } = useTranslation(['management-review', 'assessments']);
  const format = useFormat();
  const nameOf = useNameOf();
  const gather = useAction(() => api.patch(url, { gather: true }).then(refresh));
  const { id, approval, tasks } = review;
  const again = (
    <span className="flex items-center gap-2">
      <UnsavedBadge edit={edit} />
      <Button
        variant="outline"
        size="sm"
        disabled={edit.isStarted}
        loading={gather.isPending}
        onClick={() => gather.mutate()}
      >
        {!gather.isPending && <RefreshCw />}
        {t('gather')}
      </Button>
    </span>
  );
  return (
    <>
      {approval ? (
        <Alert
          tone="success"
          title={t('approvedBy', { name: isolate(nameOf(approval.by)), date: format.date(approval.at) })}
        >
          {approval.note && <Directed>{approval.note}</Directed>}
        </Alert>
      ) : (
        <Alert title={t('draft')} action={again}>
          {t('draftHint')}
        </Alert>
      )}
      <Card className={edit.isStarted ? '[&_[type=submit]]:sticky [&_[type=submit]]:bottom-4' : undefined}>
        {approval ? <ApprovedMinutes review={review} /> : <MinutesForm review={review} url={url} edit={edit} />}
      </Card>
      <Card>
        <CardHeader
          title={t('actions')}
          description={t('actionsHint')}
          actions={<NewTask subject={{ kind: 'management_review', id }} />}
        />
        {tasks.length > 0 ? (
          <TaskList tasks={tasks} canEdit />
        ) : (
          <p className="text-muted-foreground">{t('assessments:tasks.empty')}</p>
        )}
      </Card>
    </>
  );
}

export function MinutesPage(): ReactNode {
  const { t } = useTranslation('management-review');
  const format = useFormat();
  const { id = '' }: { id?: string } = useParams({ strict: false });
  const url = `/api/management-reviews/${encodeURIComponent(id)}` as const;
  const query = usePolled(url);
  const { data } = query;
  const edit: MinutesEdit = useEdit(`minutes.${id}`, data?.revision ?? 0);
  return (
    <PortalPage
      title={data ? t('named', { date: format.day(data.heldOn) }) : t('title')}
      description={data && t('period', { since: format.day(data.since), date: format.date(data.gatheredAt) })}
      actions={data && <MinutesActions review={data} url={url} hasUnsaved={edit.isStarted} />}
    >
      <LiveState query={query}>{(review) => <Minutes review={review} url={url} edit={edit} />}</LiveState>
    </PortalPage>
  );
}
