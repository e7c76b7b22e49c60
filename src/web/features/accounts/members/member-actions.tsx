import { Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Member } from '../../../../contract/accounts/members.js';
import { api } from '../../../lib/api.js';
import { useSignInOptions } from '../../../shared/use-sign-in-options.js';
import { Alert } from '../../../ui/alert.js';
import { Button } from '../../../ui/button.js';
import { FormDialog } from '../../../ui/forms/form-dialog.js';
import { Confirm } from '../../../ui/overlays/confirm.js';
import { DropdownMenu, DropdownMenuItem } from '../../../ui/overlays/dropdown-menu.js';
import { useRefresh } from '../use-account.js';
import { DeliveryResult } from './delivery-result.js';
import { grantOf, RoleFields } from './role-fields.js';

const ACTIONS = ['changeRoles', 'resetLink', 'remove'] as const;

export function MemberActions({ id, email, roles, expiresAt, twoFactorEnabled }: Member): ReactNode {
  const { t } = useTranslation('accounts');
  const hasMail = useSignInOptions().data?.mail;
  const refresh = useRefresh();
  const [chosen, setChosen] = useState<(typeof ACTIONS)[number]>();
  const close = () => setChosen(undefined);
  const path = `/api/members/${id}` as const;
  const trigger = (
    <Button variant="ghost" size="icon-sm" aria-label={t('members.actionsFor', { email })}>
      <Ellipsis />
    </Button>
  );
  return (
    <>
      <DropdownMenu trigger={trigger}>
        {ACTIONS.map((action) => (
          <DropdownMenuItem key={action} onSelect={() => setChosen(action)}>
            {t(`members.${action}`)}
          </DropdownMenuItem>
        ))}
      </DropdownMenu>
      {chosen === 'changeRoles' && (
        <FormDialog
          title={t('members.changeRoles')}
          description={email}
          submitLabel={t('save')}
          action={(values) => api.patch(path, grantOf(values)).then(refresh)}
          onClose={close}
        >
          <RoleFields initial={roles} accessEndsAt={expiresAt} />
        </FormDialog>
      )}
      {chosen === 'resetLink' && (
        <FormDialog
          title={t('members.resetLink')}
          description={t('members.resetDescription', { email })}
          submitLabel={t('members.issueLink')}
          action={async () => <DeliveryResult {...(await api.post(`${path}/reset-link`))} />}
          onClose={close}
        >
          {hasMail === false && !twoFactorEnabled && <Alert tone="warning">{t('members.resetMarks')}</Alert>}
        </FormDialog>
      )}
      <Confirm
        title={t('members.removeTitle', { email })}
        description={t('members.removeDescription')}
        confirmLabel={t('members.remove')}
        onConfirm={() => api.delete(path).then(refresh)}
        open={chosen === 'remove'}
        onOpenChange={close}
      />
    </>
  );
}
