import { useMutation } from '@tanstack/react-query';
import type { FormEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FromForm } from '../../lib/api-types.js';
import { cn } from '../../lib/cn.js';
import { describeError } from '../../lib/describe-error.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { Alert } from '../alert.js';
import { Button } from '../button.js';
import { type FormDraft, FormDraftContext } from './form-draft.js';

export type FormValues = Record<string, string> & FromForm;

/** Keeps the browser from sending the form, and reads its named controls. */
export function valuesOf(event: FormEvent<HTMLFormElement>): FormValues {
  event.preventDefault();
  return Object.fromEntries(new FormData(event.currentTarget)) as FormValues;
}

interface ActionFormProps {
  submitLabel: string;
  /** Its failure is shown above the button, and what was typed stays. */
  action(values: FormValues): Promise<unknown>;
  /** Keeps what is typed into named controls under this key, until it is sent or discarded. */
  draftKey?: string;
  wide?: boolean;
  disabled?: boolean;
  besideSubmit?: ReactNode;
  children?: ReactNode;
}

export function ActionForm({
  submitLabel,
  action,
  draftKey,
  wide,
  disabled,
  besideSubmit,
  children,
}: ActionFormProps): ReactNode {
  const { t } = useTranslation();
  const [kept, setKept] = useKeptState<FormDraft['values'] | null>(`form.${draftKey}`, null);
  const draft: FormDraft = { values: kept ?? {}, keep: (name, value) => setKept((now) => ({ ...now, [name]: value })) };
  const { mutate, error, isPending } = useMutation({ mutationFn: action, onSuccess: () => setKept(null), gcTime: 0 });
  const beside =
    besideSubmit ??
    (kept && (
      <Button variant="ghost" onClick={() => setKept(null)}>
        {t('edit.discard')}
      </Button>
    ));
  return (
    <form className="space-y-4" onSubmit={(event) => mutate(valuesOf(event))}>
      <FormDraftContext value={draftKey ? draft : undefined}>{children}</FormDraftContext>
      {error && <Alert tone="danger">{describeError(error)}</Alert>}
      <Button type="submit" loading={isPending} disabled={disabled} className={cn(wide && 'w-full', beside && 'me-2')}>
        {submitLabel}
      </Button>
      {beside}
    </form>
  );
}
