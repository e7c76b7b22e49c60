import type { ComponentProps, ReactNode } from 'react';
import { cn } from '../../lib/cn.js';
import { CONTROL } from '../styles.js';
import { useFieldControl } from './field.js';
import { useTypedText } from './use-typed-text.js';

export function Textarea({ className, ...props }: ComponentProps<'textarea'>): ReactNode {
  return (
    <textarea
      className={cn(CONTROL, 'min-h-24 py-2', className)}
      {...useFieldControl()}
      {...props}
      {...useTypedText<HTMLTextAreaElement>({ dir: 'auto', ...props })}
    />
  );
}
