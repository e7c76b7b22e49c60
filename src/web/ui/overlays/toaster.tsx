import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { Toast as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useLatestToast } from '../../lib/toast.js';
import { Button } from '../button.js';

const DURATION_MS = 5000;
const SWIPE_THRESHOLD_PX = 50;
const HOTKEY = ['F8'];

const ICONS = {
  neutral: <Info className="mt-0.5 text-accent" />,
  success: <CircleCheck className="mt-0.5 text-success" />,
  danger: <CircleAlert className="mt-0.5 text-danger" />,
};

/** Shows what `toast()` was last given. */
export function Toaster(): ReactNode {
  const { t } = useTranslation();
  const toast = useLatestToast();
  return createPortal(
    <Primitive.Provider
      label={t('notification')}
      duration={DURATION_MS}
      swipeDirection="right"
      swipeThreshold={SWIPE_THRESHOLD_PX}
    >
      {toast && (
        <Primitive.Root
          key={toast.id}
          className="pointer-events-auto flex animate-appear gap-3 rounded-xl border bg-card p-4 shadow-float data-[swipe=move]:translate-x-(--radix-toast-swipe-move-x)"
        >
          {ICONS[toast.tone ?? 'neutral']}
          <div className="min-w-0 grow space-y-0.5 wrap-break-word">
            <Primitive.Title className="font-medium">{toast.title}</Primitive.Title>
            {toast.description && (
              <Primitive.Description className="text-muted-foreground">{toast.description}</Primitive.Description>
            )}
          </div>
          <Primitive.Close asChild>
            <Button variant="ghost" size="icon-sm" aria-label={t('close')} className="-m-1">
              <X />
            </Button>
          </Primitive.Close>
        </Primitive.Root>
      )}
      <Primitive.Viewport
        hotkey={HOTKEY}
        label={t('notifications')}
        className="pointer-events-none fixed inset-x-0 top-14 z-60 mx-auto w-full max-w-sm p-4 outline-none"
      />
    </Primitive.Provider>,
    document.body,
  );
}
