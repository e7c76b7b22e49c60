import type { ReactNode } from 'react';
import type { Tally } from '../../../contract/documents/analysis.js';
import { cn } from '../../lib/cn.js';

const FILLS = {
  met: 'bg-success-fill',
  partial: 'bg-warning-fill',
  contradicted: 'bg-danger-solid',
  missing: 'bg-input',
} as const;
type Counted = keyof typeof FILLS;

/** The verdicts that a tally has any of, the best first. */
export function verdictsIn(tally: Tally): Counted[] {
  return (Object.keys(FILLS) as Counted[]).filter((verdict) => tally[verdict] > 0);
}

/** Only a picture: put the counts in words beside it. */
export function TallyBar({ tally, className }: { tally: Tally; className?: string }): ReactNode {
  return (
    <span aria-hidden className={cn('flex h-2 gap-px overflow-hidden rounded-full bg-muted', className)}>
      {verdictsIn(tally).map((verdict) => (
        <span key={verdict} className={FILLS[verdict]} style={{ width: `${(tally[verdict] / tally.total) * 100}%` }} />
      ))}
    </span>
  );
}
