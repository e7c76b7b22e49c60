import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../lib/use-format.js';
import { Alert } from '../../ui/alert.js';
import { usePortalUser } from './use-portal-user.js';

const SHOWN_FOR_MS = 30 * 86_400_000;

/** It cannot be dismissed, or the link's holder would dismiss it. */
export function HandedLinkNotice(): ReactNode {
  const { t } = useTranslation('portal');
  const format = useFormat();
  const { handedLink } = usePortalUser();
  if (!handedLink || Date.now() - Date.parse(handedLink.usedAt) > SHOWN_FOR_MS) return null;
  const values = { date: format.dateTime(handedLink.usedAt), holder: `\u2068${handedLink.holder ?? '—'}\u2069` };
  return (
    <aside aria-label={t('handedLink.label')} className="shrink-0 px-3 pt-3">
      <Alert tone="warning">{t('handedLink.text', values)}</Alert>
    </aside>
  );
}
