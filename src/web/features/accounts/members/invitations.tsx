import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Invitation } from '../../../../contract/accounts/members.js';
import { api } from '../../../lib/api.js';
import { useFormat } from '../../../lib/use-format.js';
import { Button } from '../../../ui/button.js';
import { Directed } from '../../../ui/directed.js';
import type { FormValues } from '../../../ui/forms/action-form.js';
import { FormDialog } from '../../../ui/forms/form-dialog.js';
import { Confirm } from '../../../ui/overlays/confirm.js';
import { QueryState } from '../../../ui/states.js';
import { Table } from '../../../ui/table.js';
import { EmailField } from '../fields.js';
import { useFresh, useRefresh } from '../use-account.js';
import { DeliveryResult } from './delivery-result.js';
import { RoleBadges } from './role-badges.js';
import { grantOf, RoleFields } from './role-fields.js';

export function InviteDialog(): ReactNode {
  const { t } = useTranslation('accounts');
  const refresh = useRefresh();
  const invite = async (values: FormValues) => {
    const delivery = await api.post('/api/invitations', { email: values.email ?? '', ...grantOf(values) });
    await refresh();
    return <DeliveryResult {...delivery} />;
  };
  const trigger = (
    <Button>
      <UserPlus />
      {t('members.invite')}
    </Button>
  );
  return (
    <FormDialog title={t('members.invite')} submitLabel={t('members.sendInvitation')} action={invite} trigger={trigger}>
      <EmailField autoComplete="off" />
      <RoleFields initial={['enterprise_user']} />
    </FormDialog>
  );
}

function InvitationRow({ id, email, roles, expiresAt }: Invitation): ReactNode {
  const { t } = useTranslation('accounts');
  const refresh = useRefresh();
  return (
    <tr>
      <td>
        <Directed>{email}</Directed>
      </td>
      <td>
        <RoleBadges roles={roles} />
      </td>
      <td>{useFormat().date(expiresAt)}</td>
      <td className="text-end">
        <Confirm
          title={t('members.withdrawTitle', { email })}
          confirmLabel={t('members.withdraw')}
          onConfirm={() => api.delete(`/api/invitations/${id}`).then(refresh)}
          trigger={
            <Button variant="outline" size="sm">
              {t('members.withdraw')}
            </Button>
          }
        />
      </td>
    </tr>
  );
}

export function OpenInvitations(): ReactNode {
  const { t } = useTranslation('accounts');
  return (
    <QueryState query={useFresh('/api/invitations')}>
      {(invitations) =>
        invitations.length > 0 && (
          <section className="space-y-3">
            <h2 className="text-base font-semibold">{t('members.invitations')}</h2>
            <Table label={t('members.invitations')}>
              <thead>
                <tr>
                  <th>{t('email')}</th>
                  <th>{t('members.roles')}</th>
                  <th>{t('members.expires')}</th>
                  <th className="text-end">{t('actions')}</th>
                </tr>
              </thead>
              <tbody>
                {invitations.map((invitation) => (
                  <InvitationRow key={invitation.id} {...invitation} />
                ))}
              </tbody>
            </Table>
          </section>
        )
      }
    </QueryState>
  );
}
