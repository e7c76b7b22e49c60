import { useQuery } from '@tanstack/react-query';
import { Link, Navigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.js';
import { sendProspectEvent } from '../../shared/demo/prospect-events.js';
import { NEW_CHAT } from '../../shared/site/home-search.js';
import { SiteLayout } from '../../shared/site/site-layout.js';
import { PageHeader } from '../../ui/page-header.js';
import { QueryState } from '../../ui/states.js';

async function startDemo(link: string): Promise<true> {
  await api.post('/api/demo-sessions', { link });
  sendProspectEvent('demo_mode_activated');
  return true;
}

export function DemoStartPage(): ReactNode {
  const { t } = useTranslation('prospects');
  const { link = '' }: { link?: unknown } = useSearch({ strict: false });
  const demo = useQuery({ queryKey: ['demo', link], queryFn: () => startDemo(String(link)) });
  const chat = { to: '/', search: { chat: NEW_CHAT } };
  return (
    <SiteLayout>
      <div className="mx-auto max-w-2xl space-y-4 px-4 py-12">
        <PageHeader title={t('start.title')} />
        <QueryState query={demo}>{() => <Navigate {...chat} replace />}</QueryState>
        {demo.isError && (
          <Link {...chat} className="link">
            {t('start.continue')}
          </Link>
        )}
      </div>
    </SiteLayout>
  );
}
