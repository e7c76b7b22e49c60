import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../lib/use-format.js';
import { usePortalUser } from '../../shared/portal/use-portal-user.js';
import { Alert } from '../../ui/alert.js';

export function AuditorNotice(): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  const { accessEndsAt } = usePortalUser();
  return accessEndsAt && <Alert tone="accent">{t('auditor.until', { date: format.dateTime(accessEndsAt) })}</Alert>;
}
