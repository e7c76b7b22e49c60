import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePageTitle } from '../lib/use-page-title.js';
import { SiteLayout } from '../shared/site/site-layout.js';
import { Button } from '../ui/button.js';

export function NotFoundPage(): ReactNode {
  const { t } = useTranslation();
  usePageTitle(t('notFound.title'), t('notFound.description'));
  return (
    <SiteLayout>
      <div className="page-width flex flex-col items-center gap-3 py-32 text-center">
        <h1 className="text-4xl font-semibold tracking-tight">{t('notFound.title')}</h1>
        <p className="max-w-md text-base text-muted-foreground">{t('notFound.description')}</p>
        <Button asChild className="mt-4">
          <Link to="/">{t('backToHome')}</Link>
        </Button>
      </div>
    </SiteLayout>
  );
}
