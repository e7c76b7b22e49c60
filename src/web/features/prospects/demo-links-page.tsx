import { useMutation, useQuery } from '@tanstack/react-query';
import { Link2 } from 'lucide-react';
import type { FormEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DEMO_QUESTIONS } from '../../../contract/commerce/plans.js';
import type { DemoLink, ProspectEvent } from '../../../contract/commerce/prospects.js';
import { api } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { queryClient } from '../../lib/query-client.js';
import { useFormat } from '../../lib/use-format.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { CopyButton } from '../../ui/copy-button.js';
import { Directed } from '../../ui/directed.js';
import { Field } from '../../ui/forms/field.js';
import { Input } from '../../ui/forms/input.js';
import { Confirm } from '../../ui/overlays/confirm.js';
import { EmptyState, QueryState } from '../../ui/states.js';
import { AnalyticsCards } from './analytics-cards.js';

const queryKey = ['demo-links'];
const refresh = () => queryClient.invalidateQueries({ queryKey });

function NewLinkForm(): ReactNode {
  const { t } = useTranslation('prospects');
  const [label, setLabel] = useKeptState('demoLink.label', '');
  const [days, setDays] = useKeptState('demoLink.days', '14');
  const creating = useMutation({
    mutationFn: () => api.post('/api/demo-links', { label, days: Number(days) }),
    onSuccess: () => refresh().then(() => setLabel('')),
  });
  const submit = (event: FormEvent) => {
    event.preventDefault();
    creating.mutate();
  };
  return (
    <Card>
      <form onSubmit={submit} className="space-y-4">
        <div className="grid items-start gap-4 sm:grid-cols-[2fr_1fr]">
          <Field label={t('links.label')} hint={t('links.labelHint')}>
            <Input required dir="auto" maxLength={80} value={label} onChange={({ target }) => setLabel(target.value)} />
          </Field>
          <Field label={t('links.days')}>
            <Input required type="number" min={1} max={90} value={days} onChange={(e) => setDays(e.target.value)} />
          </Field>
        </div>
        {creating.error && <Alert tone="danger">{describeError(creating.error)}</Alert>}
        <Button type="submit" loading={creating.isPending}>
          {t('links.create')}
        </Button>
      </form>
    </Card>
  );
}

function LinkCard({ link }: { link: DemoLink }): ReactNode {
  const { t } = useTranslation('prospects');
  const format = useFormat();
  const { id, label, path, expired, expiresAt, funnel, questions } = link;
  const url = location.origin + path;
  const steps = Object.entries(funnel).map(([step, count]) => ({ name: t(`funnel.${step as ProspectEvent}`), count }));
  const end = (
    <Confirm
      title={t('links.confirmEnd', { label })}
      description={t('links.endWarning')}
      confirmLabel={t('links.end')}
      onConfirm={() => api.post(`/api/demo-links/${id}/end`).then(refresh)}
      trigger={<Button variant="ghost">{t('links.end')}</Button>}
    />
  );
  return (
    <Card className="space-y-4">
      <CardHeader
        title={<Directed className="wrap-anywhere">{label}</Directed>}
        description={t(expired ? 'links.expired' : 'links.expires', { date: format.dateTime(expiresAt) })}
        actions={!expired && end}
      />
      {!expired && (
        <div className="flex gap-2">
          <Input readOnly dir="ltr" aria-label={t('links.link')} value={url} />
          <CopyButton text={url} />
        </div>
      )}
      <dl className="grid grid-cols-2 gap-4 sm:grid-cols-5">
        {[...steps, { name: t('links.questions'), count: questions }].map(({ name, count }) => (
          <div key={name}>
            <dt className="text-muted-foreground">{name}</dt>
            <dd className="text-xl font-semibold tabular-nums">{format.number(count)}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

export function DemoLinksPage(): ReactNode {
  const { t } = useTranslation('prospects');
  const number = useFormat().number(DEMO_QUESTIONS);
  const links = useQuery({ queryKey, queryFn: () => api.get('/api/demo-links'), staleTime: 0 });
  return (
    <PortalPage title={t('links.title')} description={t('links.description', { number })}>
      <NewLinkForm />
      <QueryState query={links} empty={<EmptyState icon={Link2} title={t('links.none')} />}>
        {(list) => list.map((link) => <LinkCard key={link.id} link={link} />)}
      </QueryState>
      <AnalyticsCards />
    </PortalPage>
  );
}
