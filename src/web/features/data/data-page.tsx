import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { toast } from '../../lib/toast.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { usePortalUser } from '../../shared/portal/use-portal-user.js';
import { useDownload } from '../../shared/use-download.js';
import { Button } from '../../ui/button.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Field } from '../../ui/forms/field.js';
import { Input } from '../../ui/forms/input.js';
import { Dialog } from '../../ui/overlays/dialog.js';
import { RemovedMembers, refreshRemovedMembers } from './removed-members.js';

type Subject = 'own' | 'member' | 'organization';

/** Erasure cannot be undone, so the reader types whom it is for. */
function EraseDialog({ subject }: { subject: Subject }): ReactNode {
  const { t } = useTranslation('admin');
  const { email } = usePortalUser();
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const isOwnAddress = typed.trim().toLowerCase() === email;
  const erase = useMutation({
    mutationFn: () =>
      subject === 'organization'
        ? api.post('/api/data/organization/erase', { name: typed })
        : api.post('/api/data/erase', { email: typed }),
    onSuccess() {
      if (subject === 'organization' || isOwnAddress) return location.assign('/');
      toast({ tone: 'success', title: t('data.erased') });
      void refreshRemovedMembers();
      setOpen(false);
      setTyped('');
    },
  });
  const submit = (event: FormEvent) => {
    event.preventDefault();
    erase.mutate();
  };
  const label = t(`data.${subject}.erase`);
  return (
    <Dialog
      title={label}
      description={t(`data.${subject}.warning`)}
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button variant="outline" className="text-danger">
          {label}
        </Button>
      }
    >
      <form onSubmit={submit} className="space-y-4">
        <Field label={t(`data.${subject}.confirm`)} error={erase.error && describeError(erase.error)}>
          <Input dir="auto" autoComplete="off" value={typed} onChange={({ target }) => setTyped(target.value)} />
        </Field>
        <Button
          type="submit"
          variant="danger"
          loading={erase.isPending}
          disabled={subject === 'own' ? !isOwnAddress : !typed.trim()}
        >
          {t('data.eraseForGood')}
        </Button>
      </form>
    </Dialog>
  );
}

function DataCard({
  subject,
  exportPath,
  children,
}: {
  subject: 'own' | 'organization';
  exportPath: string;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation('admin');
  const exporting = useDownload(t('exportFailed'));
  return (
    <Card>
      <CardHeader title={t(`data.${subject}.title`)} description={t(`data.${subject}.description`)} />
      <div className="flex flex-wrap gap-2">
        <Button variant="outline" loading={exporting.isPending} onClick={() => exporting.mutate(exportPath)}>
          <Download />
          {t(`data.${subject}.export`)}
        </Button>
        {children}
      </div>
    </Card>
  );
}

export function DataPage(): ReactNode {
  const { t } = useTranslation('admin');
  const isAdministrator = usePortalUser().abilities.includes('organization.export');
  return (
    <PortalPage title={t('data.title')} description={t('data.description')}>
      <DataCard subject="own" exportPath="/api/data/export">
        <EraseDialog subject="own" />
      </DataCard>
      {isAdministrator && (
        <DataCard subject="organization" exportPath="/api/data/organization/archive">
          <EraseDialog subject="member" />
          <EraseDialog subject="organization" />
        </DataCard>
      )}
      {isAdministrator && <RemovedMembers />}
    </PortalPage>
  );
}
