import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Role } from '../../../../contract/accounts/roles.js';
import { Badge } from '../../../ui/badge.js';

export function RoleBadges({ roles, children }: { roles: Role[]; children?: ReactNode }): ReactNode {
  const { t } = useTranslation('portal');
  return (
    <div className="flex flex-wrap gap-1">
      {roles.map((role) => (
        <Badge key={role}>{t(`roles.${role}.label`)}</Badge>
      ))}
      {children}
    </div>
  );
}
