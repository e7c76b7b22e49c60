import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../lib/use-format.js';
import { Alert } from '../../ui/alert.js';
import { useStatus } from '../use-status.js';

export function ModelNotice(): ReactNode {
  const { t } = useTranslation('chat');
  const format = useFormat();
  const models = useStatus()?.models;
  if (!models || models.status === 'ready') return null;
  return (
    <Alert tone={models.status === 'unavailable' ? 'warning' : 'accent'}>
      {t(`models.${models.status}`, { share: format.percent(models.share ?? 0) })}
      {models.problem && <span className="mt-1 block text-sm wrap-anywhere">{models.problem}</span>}
    </Alert>
  );
}
