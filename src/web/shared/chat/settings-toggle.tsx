import { Settings2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.js';

export function SettingsToggle({ open, onToggle }: { open: boolean; onToggle(): void }): ReactNode {
  const { t } = useTranslation('chat');
  return (
    <Button variant={open ? 'soft' : 'ghost'} aria-expanded={open} className="px-2.5" onClick={onToggle}>
      <Settings2 />
      <span className="max-lg:sr-only">{t(open ? 'switches.hide' : 'switches.show')}</span>
    </Button>
  );
}

export function SettingsPanel({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('chat');
  return (
    <section
      aria-label={t('switches.show')}
      className="grid max-h-[45dvh] shrink-0 gap-x-10 gap-y-4 overflow-y-auto border-b bg-surface px-4 py-4 sm:px-6 lg:grid-cols-3"
    >
      {children}
    </section>
  );
}
