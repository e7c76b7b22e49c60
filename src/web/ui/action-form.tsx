import { useMutation } from '@tanstack/react-query';
import type { FormEvent, ReactNode } from 'react';
import { cn } from '../lib/cn.js';
import { describeError } from '../lib/describe-error.js';
import { Alert } from './alert.js';
import { Button } from './button.js';

export type FormValues = Record<string, string>;

/** Keeps the browser from sending the form, and reads its named controls. */
export function valuesOf(event: FormEvent<HTMLFormElement>): FormValues {
  event.preventDefault();
  return Object.fromEntries(new FormData(event.currentTarget)) as FormValues;
}

interface ActionFormProps {
  submitLabel: string;
  /** Its failure is shown above the button, and what was typed stays. */
  action(values: FormValues): Promise<unknown>;
  wide?: boolean;
  disabled?: boolean;
  besideSubmit?: ReactNode;
  children?: ReactNode;
}

export function ActionForm({
  submitLabel,
  action,
  wide,
  disabled,
  besideSubmit,
  children,
}: ActionFormProps): ReactNode {
  const { mutate, error, isPending } = useMutation({ mutationFn: action, gcTime: 0 });
  return (
    <form className="space-y-4" onSubmit={(event) => mutate(valuesOf(event))}>
      {children}
      {error && <Alert tone="danger">{describeError(error)}</Alert>}
      <Button
        type="submit"
        loading={isPending}
        disabled={disabled}
        className={cn(wide && 'w-full', besideSubmit && 'me-2')}
      >
        {submitLabel}
      </Button>
      {besideSubmit}
    </form>
  );
}
