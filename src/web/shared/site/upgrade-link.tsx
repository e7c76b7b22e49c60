import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePageExists } from '../../lib/use-page-exists.js';

export function UpgradeLink({ to = '/pricing' }: { to?: string }): ReactNode {
  const { t } = useTranslation();
  const target = usePageExists(to) ? { to } : { to: '/', hash: 'compare' };
  return (
    <Link {...target} className="link">
      {t('upgrade')}
    </Link>
  );
}
