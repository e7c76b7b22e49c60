import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Delivery } from '../../../../contract/accounts/members.js';
import { Alert } from '../../../ui/alert.js';
import { CopyableText } from '../copyable-text.js';

export function DeliveryResult({ email, link }: Delivery): ReactNode {
  const { t } = useTranslation('accounts');
  if (!link) return <Alert tone="success">{t('members.mailed', { email })}</Alert>;
  return (
    <>
      <Alert tone="accent">{t('members.notMailed', { email })}</Alert>
      <CopyableText label={t('members.link')} lines={[link]} />
    </>
  );
}
