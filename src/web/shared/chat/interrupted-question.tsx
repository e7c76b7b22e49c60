import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { BotFrame } from './messages/message-frames.js';

/** Follows a stored question that has no answer, as after a reload or a restart of the server. */
export function InterruptedQuestion({ name, onRetry }: { name: string; onRetry(): void }): ReactNode {
  const { t } = useTranslation(['chat', 'common']);
  const retry = (
    <Button variant="outline" size="sm" onClick={onRetry}>
      {t('common:retry')}
    </Button>
  );
  return (
    <BotFrame name={name}>
      <Alert tone="neutral" action={retry}>
        {t('failures.interrupted')}
      </Alert>
    </BotFrame>
  );
}
