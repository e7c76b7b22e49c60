import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeError } from '../../lib/describe-error.js';
import { Alert } from '../alert.js';
import { Button } from '../button.js';
import { Dialog } from './dialog.js';

interface ConfirmProps {
  title: string;
  description?: ReactNode;
  confirmLabel: string;
  variant?: 'danger' | 'primary';
  /** The dialog stays open until this settles, and shows its failure. */
  onConfirm(): unknown;
  /** Either give the button that opens it, or control it with `open` and `onOpenChange`. */
  trigger?: ReactElement;
  open?: boolean;
  onOpenChange?(open: boolean): void;
}

export function Confirm({
  confirmLabel,
  variant = 'danger',
  onConfirm,
  open,
  onOpenChange,
  ...dialog
}: ConfirmProps): ReactNode {
  const { t } = useTranslation();
  const [ownOpen, setOwnOpen] = useState(false);
  const action = useMutation({ mutationFn: async () => onConfirm() });
  const setOpen = (next: boolean) => {
    action.reset();
    setOwnOpen(next);
    onOpenChange?.(next);
  };
  return (
    <Dialog
      {...dialog}
      role="alertdialog"
      className="max-w-md"
      open={open ?? ownOpen}
      onOpenChange={setOpen}
      footer={
        <>
          <Button variant="outline" onClick={() => setOpen(false)}>
            {t('cancel')}
          </Button>
          <Button
            variant={variant}
            loading={action.isPending}
            onClick={() => action.mutate(undefined, { onSuccess: () => setOpen(false) })}
          >
            {confirmLabel}
          </Button>
        </>
      }
    >
      {action.error && <Alert tone="danger">{describeError(action.error)}</Alert>}
    </Dialog>
  );
}
