import { Switch as Primitive } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { cn } from '../../lib/cn.js';
import { useFieldControl } from './field.js';

export function Switch({ className, ...props }: ComponentProps<typeof Primitive.Root>): ReactNode {
  return (
    <Primitive.Root
      className={cn(
        'inline-flex h-5 w-9 shrink-0 rounded-full bg-control p-0.5 transition-colors disabled:opacity-50 data-[state=checked]:bg-primary',
        className,
      )}
      {...useFieldControl()}
      {...props}
    >
      <Primitive.Thumb className="size-4 rounded-full bg-white shadow-card transition-[margin] data-[state=checked]:ms-4" />
    </Primitive.Root>
  );
}
