import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../../lib/use-format.js';
import { Alert } from '../../../ui/alert.js';

export function RiskWarning({ reasons }: { reasons: string[] }): ReactNode {
  const { t } = useTranslation('chat');
  const format = useFormat();
  const names: Record<string, string> = t('risk.reasons', { returnObjects: true });
  const named = reasons.map((reason) => names[reason] ?? reason.replaceAll('_', ' '));
  return (
    <Alert tone="warning" title={t('risk.title')}>
      {named.length > 0 && t('risk.reason', { reasons: format.list(named) })}
    </Alert>
  );
}
