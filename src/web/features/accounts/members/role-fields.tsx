import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AUDITOR_DAYS, PLATFORM_ROLES } from '../../../../contract/accounts/account-rules.js';
import type { Grant } from '../../../../contract/accounts/members.js';
import { ROLES, type Role } from '../../../../contract/accounts/roles.js';
import { useFormat } from '../../../lib/use-format.js';
import { usePortalUser } from '../../../shared/portal/use-portal-user.js';
import type { FormValues } from '../../../ui/forms/action-form.js';
import { Checkbox } from '../../../ui/forms/checkbox.js';
import { Field } from '../../../ui/forms/field.js';
import { useDraftValue } from '../../../ui/forms/form-draft.js';
import { Input } from '../../../ui/forms/input.js';

/** Reads what `RoleFields` put in a form. */
export function grantOf(values: FormValues): Grant {
  return { roles: ROLES.filter((role) => role in values), accessDays: Number(values.accessDays) || undefined };
}

/** An auditor holds no other role, so choosing one kind clears the other. */
function withRole(roles: Role[], role: Role): Role[] {
  return role === 'auditor' ? [role] : [...roles.filter((held) => held !== 'auditor'), role];
}

export function RoleFields({ initial, accessEndsAt }: { initial: Role[]; accessEndsAt?: string | null }): ReactNode {
  const { t } = useTranslation('accounts');
  const { t: portal } = useTranslation('portal');
  const isSuperAdmin = usePortalUser().abilities.includes('installation.manage');
  const format = useFormat();
  const [chosen, choose] = useDraftValue('roles', initial.join());
  const roles = ROLES.filter((role) => chosen.split(',').includes(role));
  const setRoles = (next: Role[]) => choose(next.join());
  return (
    <fieldset className="space-y-3">
      <legend className="mb-2 font-medium">{t('members.roles')}</legend>
      {ROLES.filter((role) => isSuperAdmin || !PLATFORM_ROLES.includes(role)).map((role) => (
        <Field key={role} inline label={portal(`roles.${role}.label`)} hint={portal(`roles.${role}.description`)}>
          <Checkbox
            name={role}
            checked={roles.includes(role)}
            onCheckedChange={(on) => setRoles(on ? withRole(roles, role) : roles.filter((held) => held !== role))}
          />
        </Field>
      ))}
      {roles.length === 0 && <p className="text-xs text-danger">{t('members.chooseRole')}</p>}
      {roles.includes('auditor') && (
        <Field
          label={t('members.accessDays')}
          hint={accessEndsAt ? t('members.keepEnd', { date: format.date(accessEndsAt) }) : undefined}
        >
          <Input
            name="accessDays"
            type="number"
            min={1}
            max={AUDITOR_DAYS.max}
            defaultValue={accessEndsAt ? undefined : AUDITOR_DAYS.usual}
            required={!accessEndsAt}
          />
        </Field>
      )}
    </fieldset>
  );
}
