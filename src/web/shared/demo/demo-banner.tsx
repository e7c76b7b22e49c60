import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DEMO_QUESTIONS } from '../../../contract/commerce/plans.js';
import { useFormat } from '../../lib/use-format.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { track } from '../track.js';

export function DemoBanner(): ReactNode {
  const { t, ready } = useTranslation('prospects', { useSuspense: false });
  const format = useFormat();
  if (!ready) return null;
  const action = (
    <Button asChild size="sm" onClick={() => track('signup_interest')}>
      <Link to="/pricing">{t('banner.action')}</Link>
    </Button>
  );
  return (
    <Alert tone="accent" className="shrink-0 rounded-none" action={action}>
      {t('banner.text', { number: format.number(DEMO_QUESTIONS) })}
    </Alert>
  );
}
