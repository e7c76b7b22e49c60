import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { cn } from '../../lib/cn.js';
import { Button } from '../button.js';

export interface ModalProps {
  title: ReactNode;
  description?: ReactNode;
  /** Either give the button that opens it, or control it with `open` and `onOpenChange`. */
  trigger?: ReactElement;
  open?: boolean;
  onOpenChange?(open: boolean): void;
  footer?: ReactNode;
  className?: string;
  bodyClassName?: string;
  role?: 'dialog' | 'alertdialog';
  children?: ReactNode;
}

/** What `Dialog` and `Sheet` have in common; they differ in where they stand. */
export function Modal(props: ModalProps): ReactNode {
  const {
    title,
    description,
    trigger,
    open,
    onOpenChange,
    footer,
    className,
    bodyClassName,
    role = 'dialog',
    children,
  } = props;
  const { t } = useTranslation();
  // Radix returns focus only to its own trigger, and a controlled dialog has none.
  const opener = useRef<HTMLElement>(null);
  return (
    <Primitive.Root open={open} onOpenChange={onOpenChange}>
      {trigger && <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>}
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-50 bg-overlay" />
        <Primitive.Content
          role={role}
          {...(!description && { 'aria-describedby': undefined })}
          onOpenAutoFocus={() => {
            opener.current = document.activeElement as HTMLElement;
          }}
          onCloseAutoFocus={() => opener.current?.focus()}
          className={cn('fixed z-50 flex animate-appear flex-col bg-card shadow-float outline-none', className)}
        >
          <div className="space-y-1 p-5 pe-12">
            <Primitive.Title className="text-base font-semibold">{title}</Primitive.Title>
            {description && (
              <Primitive.Description className="wrap-break-word text-muted-foreground">
                {description}
              </Primitive.Description>
            )}
          </div>
          {children && (
            <div className={cn('-mt-1 min-h-0 grow overflow-y-auto px-5 pt-1 pb-5', bodyClassName)}>{children}</div>
          )}
          {footer && <div className="flex flex-wrap justify-end gap-2 border-t px-5 py-3">{footer}</div>}
          <Primitive.Close asChild>
            <Button variant="ghost" size="icon-sm" aria-label={t('close')} className="absolute end-4 top-4.5">
              <X />
            </Button>
          </Primitive.Close>
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
