import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SitePage, SitePageName } from '../../../contract/commerce/site.js';
import { directionOf } from '../../../contract/languages.js';
import { api } from '../../lib/api.js';
import { cn } from '../../lib/cn.js';
import { useLanguage } from '../../lib/i18n.js';
import { usePageTitle } from '../../lib/use-page-title.js';
import { SiteLayout } from '../../shared/site/site-layout.js';
import { Alert } from '../../ui/alert.js';
import { QueryState } from '../../ui/states.js';

interface ContentPageProps {
  name: SitePageName;
  narrow?: boolean;
  children(page: SitePage): ReactNode;
}

function Heading({ page }: { page: SitePage }): ReactNode {
  const { t } = useTranslation('site');
  const isForeign = page.language !== useLanguage();
  usePageTitle(page.title, page.description);
  return (
    <div className="space-y-4">
      <h1 className="text-3xl font-semibold tracking-tight sm:text-4xl">{page.title}</h1>
      <p className="max-w-2xl text-lg text-muted-foreground">{page.description}</p>
      {isForeign && <Alert>{t('inEnglish')}</Alert>}
      {page.notice && <Alert tone="warning">{page.notice}</Alert>}
    </div>
  );
}

/** A public page whose words come from the server, where the operator can replace them. */
export function ContentPage({ name, narrow, children }: ContentPageProps): ReactNode {
  const path = `/api/site?page=${name}&language=${useLanguage()}` as const;
  const content = useQuery({ queryKey: [path], queryFn: () => api.get(path) });
  return (
    <SiteLayout>
      <QueryState query={content}>
        {(page) => (
          <div
            lang={page.language}
            dir={directionOf(page.language)}
            className={cn('page-width py-12 sm:py-16', narrow ? 'max-w-3xl space-y-8' : 'space-y-14')}
          >
            <Heading page={page} />
            {children(page)}
          </div>
        )}
      </QueryState>
    </SiteLayout>
  );
}
