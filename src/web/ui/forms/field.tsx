import { type AriaAttributes, createContext, type ReactNode, use, useId } from 'react';
import { cn } from '../../lib/cn.js';

type ControlProps = { id?: string } & Pick<AriaAttributes, 'aria-labelledby' | 'aria-describedby' | 'aria-invalid'>;
const FieldContext = createContext<ControlProps>({});

/** The attributes that tie a control to the label, hint and error of the `Field` around it. */
export function useFieldControl(): ControlProps {
  return use(FieldContext);
}

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  /** Puts the control beside the label, for a switch or a checkbox. */
  inline?: boolean;
  className?: string;
  children: ReactNode;
}

export function Field({ label, hint, error, inline, className, children }: FieldProps): ReactNode {
  const id = useId();
  const control: ControlProps = {
    id,
    'aria-labelledby': `${id}-label`,
    'aria-describedby': error || hint ? `${id}-note` : undefined,
    'aria-invalid': error ? true : undefined,
  };
  return (
    <div
      className={cn(
        'grid content-start',
        inline ? 'grid-cols-[1fr_auto] items-center gap-x-4 gap-y-0.5' : 'grid-cols-1 gap-1.5',
        className,
      )}
    >
      <label id={`${id}-label`} htmlFor={id} className="flex items-center gap-2 text-sm font-medium">
        {label}
      </label>
      <FieldContext value={control}>{children}</FieldContext>
      {(error || hint) && (
        <p
          id={`${id}-note`}
          role={error ? 'alert' : undefined}
          className={cn('text-xs', error ? 'text-danger' : 'text-muted-foreground')}
        >
          {error || hint}
        </p>
      )}
    </div>
  );
}
