import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.js';

export function PageLinks({
  pages,
  children,
}: {
  pages: ('home' | 'terms' | 'faq' | 'enterprise')[];
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation(['site', 'common']);
  return (
    <div className="flex flex-wrap gap-2 border-t pt-8">
      {pages.map((page) => (
        <Button key={page} asChild variant="outline">
          <Link to={page === 'home' ? '/' : `/${page}`}>{page === 'home' ? t('home') : t(`common:site.${page}`)}</Link>
        </Button>
      ))}
      {children}
    </div>
  );
}
