import { Link } from '@tanstack/react-router';
import { MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.js';
import { LanguageMenu } from '../../ui/language-menu.js';
import { Logo } from '../../ui/logo.js';
import { ThemeToggle } from '../../ui/theme-toggle.js';
import { AccountControl } from './account-control.js';
import { NEW_CHAT } from './home-search.js';
import { SupportWidget } from './support-widget.js';

const MAIN_PAGES = ['standards', 'pricing', 'enterprise', 'faq'] as const;
const ALL_PAGES = [...MAIN_PAGES, 'dual-trust', 'terms', 'privacy'] as const;

interface SiteLinksProps {
  label: string;
  pages: readonly (typeof ALL_PAGES)[number][];
  className: string;
}

function SiteLinks({ label, pages, className }: SiteLinksProps): ReactNode {
  const { t } = useTranslation();
  return (
    <nav aria-label={label} className={className}>
      {pages.map((page) => (
        <Link
          key={page}
          to={`/${page}`}
          className="rounded-xs py-1 whitespace-nowrap text-muted-foreground hover:text-foreground aria-[current=page]:text-foreground"
        >
          {t(`site.${page}`)}
        </Link>
      ))}
    </nav>
  );
}

/** The header and footer of every public page. */
export function SiteLayout({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="sticky top-0 z-30 border-b bg-background">
        <a href="#content" className="absolute start-2 -top-20 rounded-lg bg-card px-4 py-2.5 font-medium focus:top-2">
          {t('site.skip')}
        </a>
        <div className="page-width flex h-14 items-center gap-1 sm:gap-2">
          <Link to="/" className="me-auto rounded-md lg:me-6">
            <Logo />
          </Link>
          <SiteLinks label={t('site.navigation')} pages={MAIN_PAGES} className="hidden grow gap-6 lg:flex" />
          <LanguageMenu />
          <ThemeToggle />
          <AccountControl />
          <Button asChild size="sm">
            <Link to="/" search={{ chat: NEW_CHAT }}>
              <MessageSquare className="sm:hidden" />
              <span className="max-sm:sr-only">{t('openChat')}</span>
            </Link>
          </Button>
        </div>
      </header>
      <SiteLinks
        label={t('site.navigation')}
        pages={MAIN_PAGES}
        className="flex flex-wrap gap-x-5 border-b px-5 py-1.5 sm:px-8 lg:hidden"
      />
      <main id="content" className="grow">
        {children}
      </main>
      <footer className="border-t bg-surface">
        <div className="page-width flex flex-wrap items-start justify-between gap-6 py-10">
          <div className="space-y-3">
            <Logo />
            <p className="text-muted-foreground">{t('site.about')}</p>
          </div>
          <SiteLinks label={t('site.footerNavigation')} pages={ALL_PAGES} className="flex flex-wrap gap-x-6 gap-y-1" />
          <p className="w-full border-t pt-6 text-xs text-muted-foreground">{t('site.disclaimer')}</p>
        </div>
      </footer>
      <SupportWidget />
    </div>
  );
}
