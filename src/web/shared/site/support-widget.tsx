import { lazyRouteComponent } from '@tanstack/react-router';
import { LifeBuoy, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, Suspense, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.js';

const SupportPanel = lazyRouteComponent(() => import('./support-panel.js'), 'SupportPanel');

export function SupportWidget(): ReactNode {
  const { t } = useTranslation();
  // Once opened it stays mounted, so that closing it keeps the exchange.
  const [open, setOpen] = useState<boolean>();
  const toggle = useRef<HTMLButtonElement>(null);
  const closeOnEscape = ({ key }: KeyboardEvent) => {
    if (key !== 'Escape' || !open) return;
    setOpen(false);
    toggle.current?.focus();
  };
  return (
    <aside
      onKeyDown={closeOnEscape}
      aria-label={t('site.help')}
      className="fixed end-4 bottom-4 z-30 flex flex-col-reverse items-end gap-3"
    >
      <Button
        ref={toggle}
        size="icon"
        aria-label={t('site.support')}
        aria-expanded={Boolean(open)}
        className="size-12 rounded-full shadow-float"
        onClick={() => setOpen(!open)}
      >
        {open ? <X className="size-5" /> : <LifeBuoy className="size-5" />}
      </Button>
      <div hidden={!open}>
        <Suspense>{open !== undefined && <SupportPanel />}</Suspense>
      </div>
    </aside>
  );
}
