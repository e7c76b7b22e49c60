import { Progress as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import { cn } from '../lib/cn.js';
import type { Tone } from './styles.js';

const FILLS: Record<Tone, string> = {
  neutral: 'bg-control',
  accent: 'bg-primary',
  success: 'bg-success',
  warning: 'bg-warning',
  danger: 'bg-danger',
};

interface ProgressProps {
  /** From 0 to 100. */
  value: number;
  label: string;
  tone?: Tone;
  className?: string;
}

export function Progress({ value, label, tone = 'accent', className }: ProgressProps): ReactNode {
  const percent = Math.min(100, Math.max(0, value));
  return (
    <Primitive.Root
      value={percent}
      aria-label={label}
      className={cn('h-1.5 overflow-hidden rounded-full bg-border', className)}
    >
      <Primitive.Indicator
        className={cn('h-full rounded-full transition-[width]', FILLS[tone])}
        style={{ width: `${percent}%` }}
      />
    </Primitive.Root>
  );
}
