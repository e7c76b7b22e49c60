import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Member } from '../../../../contract/accounts/members.js';
import { useFormat } from '../../../lib/use-format.js';
import { PortalPage } from '../../../shared/portal/portal-page.js';
import { usePortalUser } from '../../../shared/portal/use-portal-user.js';
import { Badge } from '../../../ui/badge.js';
import { Directed } from '../../../ui/directed.js';
import { QueryState } from '../../../ui/states.js';
import { Table } from '../../../ui/table.js';
import { useFresh } from '../use-account.js';
import { InviteDialog, OpenInvitations } from './invitations.js';
import { MemberActions } from './member-actions.js';
import { RoleBadges } from './role-badges.js';

function AccessEnd({ at }: { at: string }): ReactNode {
  const { t } = useTranslation('accounts');
  const date = useFormat().date(at);
  const hasEnded = new Date(at).getTime() <= Date.now();
  return (
    <Badge tone={hasEnded ? 'danger' : 'warning'}>{t(hasEnded ? 'members.ended' : 'members.until', { date })}</Badge>
  );
}

function MemberRow(member: Member): ReactNode {
  const { t } = useTranslation('accounts');
  const user = usePortalUser();
  const { id, name, email, roles, expiresAt, twoFactorEnabled, handedLink } = member;
  const format = useFormat();
  return (
    <tr>
      <td>
        <p className="flex items-center gap-2 font-medium">
          <Directed>{name}</Directed>
          {id === user.id && <Badge tone="accent">{t('members.you')}</Badge>}
        </p>
        <Directed className="text-muted-foreground">{email}</Directed>
        {handedLink && (
          <p className="mt-1 max-w-sm text-xs text-warning">
            {t('members.handedLink', {
              date: format.date(handedLink.usedAt),
              holder: `\u2068${handedLink.holder ?? '—'}\u2069`,
            })}
          </p>
        )}
      </td>
      <td>
        <RoleBadges roles={roles}>{expiresAt && <AccessEnd at={expiresAt} />}</RoleBadges>
      </td>
      <td>
        <Badge tone={twoFactorEnabled ? 'success' : 'neutral'}>
          {t(twoFactorEnabled ? 'security.on' : 'security.off')}
        </Badge>
      </td>
      <td className="text-end">{member.canManage && <MemberActions {...member} />}</td>
    </tr>
  );
}

export function MembersPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const query = useFresh('/api/members');
  return (
    <PortalPage
      title={t('members.title')}
      description={t('members.description')}
      actions={query.data && <InviteDialog />}
    >
      <QueryState query={query}>
        {(members) => (
          <>
            <Table label={t('members.title')}>
              <thead>
                <tr>
                  <th>{t('members.member')}</th>
                  <th>{t('members.roles')}</th>
                  <th className="whitespace-nowrap">{t('members.twoFactor')}</th>
                  <th className="text-end">{t('actions')}</th>
                </tr>
              </thead>
              <tbody>
                {members.map((member) => (
                  <MemberRow key={member.id} {...member} />
                ))}
              </tbody>
            </Table>
            <OpenInvitations />
          </>
        )}
      </QueryState>
    </PortalPage>
  );
}
