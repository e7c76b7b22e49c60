import { Lock, ServerCog } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Message } from '../../../../contract/chat/messages.js';
import { Alert } from '../../../ui/alert.js';
import { Button } from '../../../ui/button.js';
import { Dialog } from '../../../ui/overlays/dialog.js';
import { MaskedText } from './masked-text.js';

/** "Secure ✓", which opens what really happened to a message. */
export function SecureDetails({ message: { outbound, origin, fit = 'answer' } }: { message: Message }): ReactNode {
  const { t } = useTranslation('chat');
  if (!outbound) return null;
  return (
    <Dialog
      title={t('secure.title')}
      className={outbound.length > 0 ? 'max-w-2xl' : undefined}
      bodyClassName="space-y-4"
      trigger={
        <Button variant="ghost" size="xs" className="bg-success-soft text-success">
          {t('secure.open')}
        </Button>
      }
    >
      <Alert tone={outbound.length > 0 ? 'accent' : 'success'}>
        {t(outbound.length > 0 ? 'secure.something' : 'secure.nothing')}
      </Alert>
      {outbound.map(({ service, text }, at) => (
        <section key={at} className="space-y-1.5">
          <h3 className="font-medium">{t(`secure.services.${service}`)}</h3>
          <div
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
            tabIndex={0}
            className="max-h-72 overflow-y-auto rounded-lg border bg-surface p-3 text-xs leading-relaxed"
          >
            <MaskedText text={text} />
          </div>
        </section>
      ))}
      <ul className="space-y-2 px-3 text-muted-foreground *:flex *:gap-2.5 [&_svg]:mt-0.5">
        {origin && fit === 'answer' && (
          <li>
            <ServerCog />
            {t(`secure.origin.${origin}`)}
          </li>
        )}
        <li>
          <Lock />
          {t('secure.stored')}
        </li>
      </ul>
    </Dialog>
  );
}
