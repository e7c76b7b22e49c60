import { cva, type VariantProps } from 'class-variance-authority';
import { LoaderCircle } from 'lucide-react';
import { Slot } from 'radix-ui';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { cn } from '../lib/cn.js';

const styles = cva(
  'inline-flex shrink-0 items-center justify-center gap-2 rounded-lg text-sm font-medium whitespace-nowrap transition-colors disabled:opacity-50',
  {
    variants: {
      variant: {
        primary: 'bg-primary text-white shadow-card not-disabled:hover:bg-primary-hover',
        outline: 'border border-input bg-card text-foreground shadow-card not-disabled:hover:bg-muted',
        ghost: 'text-muted-foreground not-disabled:hover:bg-muted not-disabled:hover:text-foreground',
        soft: 'bg-accent-soft text-accent',
        danger: 'bg-danger-solid text-white shadow-card not-disabled:hover:brightness-90',
      },
      size: {
        xs: 'h-6 gap-1 rounded-md px-1.5 text-xs [&_svg]:size-3.5',
        sm: 'h-8 gap-1.5 px-2.5',
        md: 'h-9 px-3.5',
        lg: 'h-11 px-5 text-[0.9375rem]',
        icon: 'size-9',
        'icon-sm': 'size-7 rounded-md',
      },
    },
    defaultVariants: { variant: 'primary', size: 'md' },
  },
);

export interface ButtonProps extends ComponentProps<'button'>, VariantProps<typeof styles> {
  /** Styles the child, such as a link, instead of rendering a button. */
  asChild?: boolean;
  loading?: boolean;
}

export function Button({ asChild, loading, variant, size, className, children, ...props }: ButtonProps): ReactNode {
  const classes = cn(styles({ variant, size }), className);
  if (asChild) {
    return (
      <Slot.Root className={classes} {...props}>
        {children}
      </Slot.Root>
    );
  }
  const onClick = (event: MouseEvent<HTMLButtonElement>) => {
    // A quick server has answered before the second click of a double click, and the button is enabled again.
    if (event.detail > 1 && (props.type === 'submit' || loading !== undefined)) event.preventDefault();
    else props.onClick?.(event);
  };
  return (
    <button type="button" className={classes} {...props} onClick={onClick} disabled={loading || props.disabled}>
      {loading && <LoaderCircle className="animate-spin" />}
      {children}
    </button>
  );
}
