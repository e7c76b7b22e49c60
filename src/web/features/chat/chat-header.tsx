import { Link } from '@tanstack/react-router';
import { ArrowLeft, FileSearch, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Directed } from '../../ui/directed.js';
import { IconButton } from '../../ui/icon-button.js';
import { LogoMark } from '../../ui/logo.js';
import { ThemeToggle } from '../../ui/theme-toggle.js';

interface ChatHeaderProps {
  name: string;
  /** What the voice is doing, in place of the tagline. */
  status?: string;
  embedded: boolean;
  drawer: ReactNode;
  settingsToggle: ReactNode;
  showsReview: boolean;
  onToggleReview(): void;
}

export function ChatHeader({
  name,
  status,
  embedded,
  drawer,
  settingsToggle,
  showsReview,
  onToggleReview,
}: ChatHeaderProps): ReactNode {
  const { t } = useTranslation(['chat', 'common']);
  return (
    <header className="flex h-14 shrink-0 items-center gap-1 border-b px-2 sm:px-3">
      {!embedded && (
        <IconButton asChild label={t('common:backToHome')}>
          <Link to="/">
            <ArrowLeft className="rtl:-scale-x-100" />
          </Link>
        </IconButton>
      )}
      <LogoMark className="mx-1.5 max-sm:hidden" />
      <div className="min-w-0 grow">
        <div className="flex items-center gap-2">
          <Directed as="h1" className="max-w-[70%] shrink-0 truncate font-semibold">
            {name}
          </Directed>
          <Badge tone="success" className="h-5 min-w-0 shrink">
            <ShieldCheck />
            <span className="truncate">{t('secureAi')}</span>
          </Badge>
        </div>
        <p className="truncate text-xs text-muted-foreground">{status ?? t('tagline')}</p>
      </div>
      <Button
        variant={showsReview ? 'soft' : 'ghost'}
        aria-expanded={showsReview}
        className="px-2.5"
        onClick={onToggleReview}
      >
        <FileSearch />
        <span className="max-sm:sr-only">{t('documentReview')}</span>
      </Button>
      {settingsToggle}
      {/* On a phone its room goes to the name; the home page has the same switch. */}
      <span className={embedded ? undefined : 'max-sm:hidden'}>
        <ThemeToggle />
      </span>
      {drawer}
    </header>
  );
}
