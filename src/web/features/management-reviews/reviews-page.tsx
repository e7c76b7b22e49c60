import { Link, useNavigate } from '@tanstack/react-router';
import { ChevronRight, Plus, Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.js';
import { useFormat } from '../../lib/use-format.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { DAY_LIMITS, dayFromNow } from '../../shared/work/days.js';
import { LiveState } from '../../shared/work/live-state.js';
import { usePolled } from '../../shared/work/queries.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/card.js';
import type { FormValues } from '../../ui/forms/action-form.js';
import { Field } from '../../ui/forms/field.js';
import { FormDialog } from '../../ui/forms/form-dialog.js';
import { Input } from '../../ui/forms/input.js';
import { EmptyState } from '../../ui/states.js';

const REVIEWS_URL = '/api/management-reviews';

function NewReview(): ReactNode {
  const { t } = useTranslation('management-review');
  const navigate = useNavigate();
  const start = async (values: FormValues) => {
    const { id } = await api.post(REVIEWS_URL, values);
    await navigate({ to: `/portal/management-reviews/${id}` });
    return undefined;
  };
  const trigger = (
    <Button>
      <Plus />
      {t('add')}
    </Button>
  );
  return (
    <FormDialog title={t('add')} description={t('addHint')} submitLabel={t('start')} action={start} trigger={trigger}>
      <Field label={t('heldOn')}>
        <Input type="date" name="heldOn" required defaultValue={dayFromNow()} {...DAY_LIMITS} />
      </Field>
    </FormDialog>
  );
}

export function ReviewsPage(): ReactNode {
  const { t } = useTranslation('management-review');
  const format = useFormat();
  const query = usePolled(REVIEWS_URL);
  return (
    <PortalPage title={t('title')} description={t('description')} actions={query.data && <NewReview />}>
      <LiveState query={query}>
        {({ reviews }) =>
          reviews.length === 0 ? (
            <EmptyState icon={Presentation} title={t('empty')} description={t('addHint')} />
          ) : (
            <Card className="overflow-hidden p-0">
              <ul className="divide-y">
                {reviews.map(({ id, heldOn, approval }) => (
                  <li key={id}>
                    <Link
                      to={`/portal/management-reviews/${id}`}
                      className="flex items-center gap-3 px-4 py-3 -outline-offset-2 hover:bg-surface"
                    >
                      <span className="grow font-medium">{t('named', { date: format.day(heldOn) })}</span>
                      <Badge tone={approval ? 'success' : 'warning'}>{t(approval ? 'approved' : 'draft')}</Badge>
                      <ChevronRight className="text-muted-foreground rtl:-scale-x-100" />
                    </Link>
                  </li>
                ))}
              </ul>
            </Card>
          )
        }
      </LiveState>
    </PortalPage>
  );
}
