import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../lib/api.js';
import { useFormat } from '../../../lib/use-format.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { PortalPage } from '../../../shared/portal/portal-page.js';
import { EMPTY_PROFILE, OptionalProfile } from '../../../shared/profile/profile-fields.js';
import { Button } from '../../../ui/button.js';
import { Directed } from '../../../ui/directed.js';
import type { FormValues } from '../../../ui/forms/action-form.js';
import { FormDialog } from '../../../ui/forms/form-dialog.js';
import { QueryState } from '../../../ui/states.js';
import { Table } from '../../../ui/table.js';
import { EmailField, NameField } from '../fields.js';
import { useFresh, useRefresh } from '../use-account.js';
import { DeliveryResult } from './delivery-result.js';

function NewOrganization(): ReactNode {
  // The profile's strings load with the page, so that opening the dialog does not wait for them.
  const { t } = useTranslation(['accounts', 'profile']);
  const refresh = useRefresh();
  const [profile, setProfile] = useKeptState('organizations.profile', EMPTY_PROFILE);
  const create = async (values: FormValues) => {
    const delivery = await api.post('/api/organizations', { ...values, profile });
    setProfile(EMPTY_PROFILE);
    await refresh();
    return <DeliveryResult {...delivery} />;
  };
  const title = t('organizations.create');
  return (
    <FormDialog title={title} submitLabel={t('setup.submit')} action={create} trigger={<Button>{title}</Button>}>
      <NameField label={t('organizationName')} />
      <EmailField
        name="adminEmail"
        autoComplete="off"
        label={t('organizations.adminEmail')}
        hint={t('organizations.adminHint')}
      />
      <OptionalProfile profile={profile} onChange={setProfile} />
    </FormDialog>
  );
}

export function OrganizationsPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const { t: common } = useTranslation();
  const format = useFormat();
  const query = useFresh('/api/organizations');
  return (
    <PortalPage
      title={t('organizations.title')}
      description={t('organizations.description')}
      actions={query.data && <NewOrganization />}
    >
      <QueryState query={query}>
        {(organizations) => (
          <Table label={t('organizations.title')}>
            <thead>
              <tr>
                <th>{t('settings.organization')}</th>
                <th>{t('organizations.plan')}</th>
                <th>{t('members.title')}</th>
                <th>{t('organizations.id')}</th>
              </tr>
            </thead>
            <tbody>
              {organizations.map(({ id, name, plan, memberCount }) => (
                <tr key={id}>
                  <td className="font-medium">
                    <Directed>{name}</Directed>
                  </td>
                  <td>{plan && common(`plans.${plan}`)}</td>
                  <td>{format.number(memberCount)}</td>
                  <td className="font-mono text-xs text-muted-foreground">{id}</td>
                </tr>
              ))}
            </tbody>
          </Table>
        )}
      </QueryState>
    </PortalPage>
  );
}
