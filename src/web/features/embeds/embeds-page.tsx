import { useQuery } from '@tanstack/react-query';
import { Code } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Embed } from '../../../contract/commerce/embeds.js';
import { api } from '../../lib/api.js';
import { queryClient } from '../../lib/query-client.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { useManagers } from '../../shared/portal/use-managers.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { CopyButton } from '../../ui/copy-button.js';
import { Directed } from '../../ui/directed.js';
import { Field } from '../../ui/forms/field.js';
import { Select } from '../../ui/forms/select.js';
import { Textarea } from '../../ui/forms/textarea.js';
import { Confirm } from '../../ui/overlays/confirm.js';
import { EmptyState, QueryState } from '../../ui/states.js';
import { EmbedDialog } from './embed-dialog.js';

const queryKey = ['embeds'];
const refresh = () => queryClient.invalidateQueries({ queryKey });
const NO_DEPARTMENT = 'none';

/** Built as an element, so that the browser escapes the name. */
function snippetFor(src: string, title: string): string {
  const frame = document.createElement('iframe');
  const attributes = { src, title, allow: 'microphone; clipboard-write', style: 'width:100%;height:640px;border:0' };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

function EmbedCard({ embed }: { embed: Embed }): ReactNode {
  const { t } = useTranslation('embeds');
  const { id, name, origins } = embed;
  const [department, setDepartment] = useKeptState('embeds.department', NO_DEPARTMENT);
  const managers = (useManagers().data ?? []).filter(({ enabled }) => enabled);
  const options = [
    { value: NO_DEPARTMENT, label: t('noDepartment') },
    ...managers.map((manager) => ({ value: manager.id, label: manager.name })),
  ];
  const query = new URLSearchParams({ embed: 'true', instance: id });
  if (department !== NO_DEPARTMENT) query.set('department', department);
  const url = `${location.origin}/?${query}`;
  const snippet = snippetFor(url, name);
  return (
    <Card className="space-y-4">
      <CardHeader
        title={<Directed className="wrap-anywhere">{name}</Directed>}
        description={<Directed>{origins.join(', ')}</Directed>}
        actions={
          <>
            <EmbedDialog embed={embed} onSaved={refresh} trigger={<Button variant="outline">{t('edit')}</Button>} />
            <Confirm
              title={t('confirmRemove', { name })}
              description={t('removeWarning')}
              confirmLabel={t('remove')}
              onConfirm={() => api.delete(`/api/embeds/${id}`).then(refresh)}
              trigger={<Button variant="ghost">{t('remove')}</Button>}
            />
          </>
        }
      />
      <Field label={t('department')} className="max-w-xs">
        <Select value={department} onValueChange={setDepartment} options={options} />
      </Field>
      <Field label={t('snippet')}>
        <Textarea readOnly dir="ltr" rows={3} className="font-mono" value={snippet} />
      </Field>
      <div className="flex flex-wrap gap-2">
        <CopyButton text={snippet} />
        <Button asChild variant="ghost">
          <a href={url} target="_blank" rel="noreferrer">
            {t('preview')}
          </a>
        </Button>
      </div>
    </Card>
  );
}

export function EmbedsPage(): ReactNode {
  const { t } = useTranslation('embeds');
  const embeds = useQuery({ queryKey, queryFn: () => api.get('/api/embeds') });
  const add = <EmbedDialog onSaved={refresh} trigger={<Button>{t('add')}</Button>} />;
  return (
    <PortalPage title={t('title')} description={t('description')} actions={add}>
      <QueryState query={embeds} empty={<EmptyState icon={Code} title={t('none')} />}>
        {(list) => list.map((embed) => <EmbedCard key={embed.id} embed={embed} />)}
      </QueryState>
    </PortalPage>
  );
}
