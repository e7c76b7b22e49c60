import type { ComponentProps, ReactNode } from 'react';
import { cn } from '../../lib/cn.js';
import { CONTROL } from '../styles.js';
import { useFieldControl } from './field.js';
import { useTypedText } from './use-typed-text.js';

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return (
    <input
      className={cn(CONTROL, 'h-9', className)}
      {...useFieldControl()}
      {...props}
      {...useTypedText<HTMLInputElement>(props)}
    />
  );
}
