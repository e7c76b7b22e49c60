import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Questionnaire } from '../../../contract/documents/questionnaires.js';
import { api } from '../../lib/api.js';
import { useAction } from '../../lib/use-action.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { Progress } from '../../ui/progress.js';
import { QueryState } from '../../ui/states.js';
import { CheckSheets } from './check-sheets.js';
import { FormActions } from './form-actions.js';
import { pathOf, refresh, useQuestionnaire } from './queries.js';
import { Review } from './review/review.js';

function Standing({ form: { id, status, counts } }: { form: Questionnaire }): ReactNode {
  const { t } = useTranslation('questionnaires');
  const retry = useAction(() => api.post(`${pathOf(id)}/start`).then(refresh));
  if (status === 'failed') {
    return (
      <Alert tone="danger" title={t('statuses.failed')}>
        <Button variant="outline" size="sm" className="mt-2" onClick={() => retry.mutate()}>
          {t('retry')}
        </Button>
      </Alert>
    );
  }
  const done = counts.filled + counts.approved + (status === 'answering' ? counts.drafted : 0);
  const label = t(status === 'answering' ? 'drafting' : 'progress', { done, total: counts.rows });
  return (
    <div className="space-y-1.5">
      <Progress value={(100 * done) / counts.rows} label={label} />
      <p role="status" className="text-xs text-muted-foreground">
        {label}
      </p>
    </div>
  );
}

export function QuestionnairePage(): ReactNode {
  const { t } = useTranslation('questionnaires');
  const { id } = useParams({ strict: false }) as { id: string };
  const query = useQuestionnaire(id);
  return (
    <PortalPage title={query.data?.name ?? t('title')} actions={query.data && <FormActions form={query.data} />}>
      <QueryState query={query}>
        {(form) =>
          form.status === 'new' ? (
            <CheckSheets form={form} />
          ) : (
            <>
              <Standing form={form} />
              <Review form={form} />
            </>
          )
        }
      </QueryState>
    </PortalPage>
  );
}
