import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { User } from '../../../../contract/accounts/me.js';
import { toast } from '../../../lib/toast.js';
import { useSignInOptions } from '../../../shared/use-sign-in-options.js';
import { Badge } from '../../../ui/badge.js';
import { Button } from '../../../ui/button.js';
import { Card, CardHeader } from '../../../ui/card.js';
import { SettingRow } from './setting-row.js';

function PageButton({ to, label }: { to: string; label: string }): ReactNode {
  return (
    <Button asChild variant="outline">
      <Link to={to}>{label}</Link>
    </Button>
  );
}

function ContactButton({ label }: { label: string }): ReactNode {
  const { t } = useTranslation('accounts');
  const contactUrl = useSignInOptions().data?.contactUrl;
  const explain = () => toast({ title: t('billing.contactTitle'), description: t('billing.noContact') });
  return contactUrl ? (
    <Button asChild variant="outline">
      <a href={contactUrl} target="_blank" rel="noreferrer">
        {label}
      </a>
    </Button>
  ) : (
    <Button variant="outline" onClick={explain}>
      {label}
    </Button>
  );
}

export function BillingCard({ user }: { user: User }): ReactNode {
  const { t } = useTranslation('accounts');
  const { t: common } = useTranslation();
  const title = (
    <>
      {t('billing.plan')}
      <Badge tone="accent">{common(`plans.${user.plan}`)}</Badge>
    </>
  );
  return (
    <Card>
      <CardHeader title={t('billing.title')} />
      {user.abilities.includes('organization.enter') ? (
        <SettingRow title={title} description={t('billing.granted')}>
          <ContactButton label={t('billing.manage')} />
          <ContactButton label={t('billing.update')} />
        </SettingRow>
      ) : (
        <SettingRow title={title}>
          {user.plan === 'free' ? (
            <PageButton to="/pricing" label={common('upgrade')} />
          ) : (
            <PageButton to="/billing" label={t('billing.manage')} />
          )}
        </SettingRow>
      )}
    </Card>
  );
}

export function DataCard(): ReactNode {
  const { t } = useTranslation('accounts');
  const link = <PageButton to="/portal/data" label={t('settings.openData')} />;
  return (
    <Card>
      <CardHeader
        className="mb-0"
        title={t('settings.data')}
        description={t('settings.dataDescription')}
        actions={link}
      />
    </Card>
  );
}

export function SystemCard({ user }: { user: User }): ReactNode {
  const { t } = useTranslation('accounts');
  return (
    <Card>
      <CardHeader
        className="mb-0"
        title={t('system.title')}
        description={t('system.description')}
        actions={<Badge>{t('system.adminOnly')}</Badge>}
      />
      {user.abilities.includes('installation.manage') && (
        <div className="mt-4 flex flex-wrap gap-2">
          <PageButton to="/expert/system" label={t('system.open')} />
          <PageButton to="/expert/organizations" label={t('organizations.title')} />
        </div>
      )}
    </Card>
  );
}
