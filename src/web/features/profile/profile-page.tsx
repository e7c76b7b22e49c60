import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Profile } from '../../../contract/accounts/profile.js';
import { api } from '../../lib/api.js';
import { toast } from '../../lib/toast.js';
import { useFormat } from '../../lib/use-format.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { ProfileFields } from '../../shared/profile/profile-fields.js';
import { useProfileNames } from '../../shared/profile/use-profile-names.js';
import { EditForm, type Theirs } from '../../shared/work/edit-form.js';
import { usePolled } from '../../shared/work/queries.js';
import { useEdit } from '../../shared/work/use-edit.js';
import { Card } from '../../ui/card.js';
import { QueryState } from '../../ui/states.js';
import { CertificateFields } from './certificate-fields.js';

const PATH = '/api/organization/profile';

function ProfileForm({ stored }: { stored: Profile }): ReactNode {
  const { t } = useTranslation('profile');
  const format = useFormat();
  const names = useProfileNames();
  // Kept whole, since a field that was emptied would not outlast a reload as a change of its own.
  const edit = useEdit<{ profile: Profile }, string>('profile', JSON.stringify(stored));
  const { profile = stored } = edit.changes;
  const values: Theirs['values'] = [
    [t('frameworks'), format.list(stored.frameworks.map(names.framework))],
    [t('countries'), format.list(stored.countries.map(names.country))],
    [t('employees'), stored.employees && format.number(stored.employees)],
    [t('sector'), stored.sector && t(`sectors.${stored.sector}`)],
    [t('dataRole'), stored.dataRole && t(`dataRoles.${stored.dataRole}`)],
    [
      t('certificates.title'),
      stored.certificates?.map(({ name, expiresOn }) => `${name} (${format.day(expiresOn)})`).join('\n'),
    ],
  ];
  return (
    <EditForm
      edit={edit}
      theirs={{ values }}
      submitLabel={t('save')}
      disabled={!edit.isStarted}
      save={() => api.put(PATH, { ...profile, seen: JSON.parse(edit.seen) })}
      onSaved={() => toast({ title: t('saved'), tone: 'success' })}
    >
      <ProfileFields profile={profile} onChange={(changed) => edit.change({ profile: changed })} />
      <CertificateFields
        certificates={profile.certificates ?? []}
        onChange={(all) => edit.change({ profile: { ...profile, certificates: all.length > 0 ? all : undefined } })}
      />
    </EditForm>
  );
}

export function ProfilePage(): ReactNode {
  const { t } = useTranslation('profile');
  const query = usePolled(PATH);
  return (
    <PortalPage title={t('title')} description={t('description')}>
      <Card className="max-w-2xl">
        <QueryState query={query}>{(stored) => <ProfileForm stored={stored} />}</QueryState>
      </Card>
    </PortalPage>
  );
}
