import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { User } from '../../../../contract/accounts/me.js';
import { Detour } from '../../../shared/detour.js';
import { PortalPage } from '../../../shared/portal/portal-page.js';
import { usePortalUser } from '../../../shared/portal/use-portal-user.js';
import { SiteLayout } from '../../../shared/site/site-layout.js';
import { useMe } from '../../../shared/use-me.js';
import { QueryState } from '../../../ui/states.js';
import { useAccount } from '../use-account.js';
import { ApiKeysCard } from './api-keys-card.js';
import { BillingCard, DataCard, SystemCard } from './link-cards.js';
import { NotificationsCard } from './notifications-card.js';
import { PersonalDataCard } from './personal-data-card.js';
import { AccountCard, OrganizationCard } from './profile-cards.js';
import { SecurityCard } from './security-card.js';

export function PortalSettingsPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const user = usePortalUser();
  return (
    <PortalPage title={t('settings.title')}>
      <QueryState query={useAccount()}>
        {(account) => (
          <>
            <OrganizationCard account={account} mayChange={user.abilities.includes('organization.update')} />
            <AccountCard account={account} />
            <SecurityCard user={user} hasPassword={account.hasPassword} />
            <NotificationsCard account={account} names={['reviewAlerts', 'complianceAlerts']} />
            <BillingCard user={user} />
            {user.abilities.includes('apiKey.manage') && <ApiKeysCard />}
            <DataCard />
          </>
        )}
      </QueryState>
    </PortalPage>
  );
}

export function ExpertSettingsPage(): ReactNode {
  const { t } = useTranslation('accounts');
  const user = usePortalUser();
  return (
    <PortalPage title={t('settings.expertTitle')}>
      <QueryState query={useAccount()}>
        {(account) => (
          <>
            <AccountCard account={account} />
            <SecurityCard user={user} hasPassword={account.hasPassword} />
            <NotificationsCard account={account} names={['criticalAlerts', 'slaWarnings', 'dailySummary']} />
            <SystemCard user={user} />
            <DataCard />
          </>
        )}
      </QueryState>
    </PortalPage>
  );
}

function PersonalSettings({ user }: { user: User }): ReactNode {
  return (
    <QueryState query={useAccount()}>
      {(account) => (
        <>
          <AccountCard account={account} />
          <SecurityCard user={user} hasPassword={account.hasPassword} />
          <BillingCard user={user} />
          <ApiKeysCard />
          <PersonalDataCard />
        </>
      )}
    </QueryState>
  );
}

/** For Free and Pro accounts, which have no portal. */
export function AccountPage(): ReactNode {
  const { t } = useTranslation('accounts');
  return (
    <SiteLayout>
      <PortalPage title={t('settings.title')}>
        <QueryState query={useMe()}>
          {(me) => (me ? <PersonalSettings user={me} /> : <Detour to="/login" />)}
        </QueryState>
      </PortalPage>
    </SiteLayout>
  );
}
