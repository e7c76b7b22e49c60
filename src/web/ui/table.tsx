import type { ComponentProps, ReactNode } from 'react';
import { cn } from '../lib/cn.js';

/** Styles the plain `thead`, `tr`, `th` and `td` inside it, and scrolls sideways where it does not fit. */
export function Table({ label, className, ...props }: ComponentProps<'table'> & { label: string }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div tabIndex={0} className="relative overflow-x-auto rounded-xl border bg-card shadow-card">
      <table
        aria-label={label}
        className={cn(
          'w-full text-sm [:where(&_:is(th,td))]:px-4 [:where(&_:is(th,td))]:py-3 [:where(&_:is(th,td))]:text-start [:where(&_th)]:font-medium',
          '[&_tbody_tr]:border-t [&_thead]:bg-surface [&_thead]:text-muted-foreground',
          className,
        )}
        {...props}
      />
    </div>
  );
}
