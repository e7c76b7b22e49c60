import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RemovedMember } from '../../../contract/data.js';
import { api } from '../../lib/api.js';
import { queryClient } from '../../lib/query-client.js';
import { toast } from '../../lib/toast.js';
import { useFormat } from '../../lib/use-format.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Directed } from '../../ui/directed.js';
import { Confirm } from '../../ui/overlays/confirm.js';
import { QueryState } from '../../ui/states.js';

const PATH = '/api/data/removed-members';

export const refreshRemovedMembers = (): Promise<void> => queryClient.invalidateQueries({ queryKey: [PATH] });

function RemovedMemberRow({ id, name, removedAt, conversations }: RemovedMember): ReactNode {
  const { t } = useTranslation('admin');
  const format = useFormat();
  const label = name ?? t('data.removed.unnamed', { id: id.slice(0, 8) });
  const facts = [
    removedAt && t('data.removed.since', { date: format.dateTime(removedAt) }),
    t('data.removed.chats', { number: format.number(conversations) }),
  ];
  async function erase(): Promise<void> {
    await api.delete(`${PATH}/${id}`);
    toast({ tone: 'success', title: t('data.erased') });
    await refreshRemovedMembers();
  }
  return (
    <li className="flex items-center justify-between gap-4 py-2">
      <div className="min-w-0">
        <Directed className="font-medium wrap-anywhere">{label}</Directed>
        <p className="text-muted-foreground">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <Confirm
        title={t('data.removed.eraseNamed', { name: label })}
        description={t('data.member.warning')}
        confirmLabel={t('data.eraseForGood')}
        onConfirm={erase}
        trigger={
          <Button
            variant="outline"
            size="sm"
            className="text-danger"
            aria-label={t('data.removed.eraseNamed', { name: label })}
          >
            {t('data.removed.erase')}
          </Button>
        }
      />
    </li>
  );
}

export function RemovedMembers(): ReactNode {
  const { t } = useTranslation('admin');
  const query = useQuery({ queryKey: [PATH], queryFn: () => api.get(PATH), staleTime: 0 });
  return (
    <Card>
      <CardHeader title={t('data.removed.title')} description={t('data.removed.description')} />
      <QueryState query={query} empty={<p className="text-muted-foreground">{t('data.removed.none')}</p>}>
        {(members) => (
          <ul className="divide-y">
            {members.map((member) => (
              <RemovedMemberRow key={member.id} {...member} />
            ))}
          </ul>
        )}
      </QueryState>
    </Card>
  );
}
