import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../button.js';
import { Dialog } from '../overlays/dialog.js';
import { ActionForm, type FormValues } from './action-form.js';

interface FormDialogProps {
  title: string;
  description?: string;
  submitLabel: string;
  /** What it returns takes the form's place; if that is nothing, the dialog closes. */
  action(values: FormValues): Promise<ReactElement | undefined>;
  /** The button that opens it. Without one it starts open. */
  trigger?: ReactElement;
  /** Where unsent text is kept: under the dialog's title and description, unless it is to be typed afresh each time. */
  keepsDraft?: boolean;
  onClose?(): void;
  children?: ReactNode;
}

export function FormDialog({
  submitLabel,
  action,
  keepsDraft = true,
  onClose,
  children,
  ...dialog
}: FormDialogProps): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(!dialog.trigger);
  const [result, setResult] = useState<ReactElement>();
  const change = (next: boolean) => {
    setOpen(next);
    setResult(undefined);
    if (!next) onClose?.();
  };
  const submit = async (values: FormValues) => {
    const shown = await action(values);
    if (shown) setResult(shown);
    else change(false);
  };
  return (
    <Dialog {...dialog} open={open} onOpenChange={change}>
      {result ? (
        <div className="space-y-4">
          {result}
          <Button autoFocus onClick={() => change(false)}>
            {t('done')}
          </Button>
        </div>
      ) : (
        <ActionForm
          submitLabel={submitLabel}
          action={submit}
          draftKey={keepsDraft ? `${dialog.title}.${dialog.description}` : undefined}
        >
          {children}
        </ActionForm>
      )}
    </Dialog>
  );
}
