import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Readiness } from '../../../contract/compliance/assessments.js';
import { useFormat } from '../../lib/use-format.js';
import { TallyBar, verdictsIn } from '../../shared/review/tally-bar.js';
import { StatusBadge } from './badges.js';

/** The score never appears without its denominator. */
export function ReadinessFigure({ readiness }: { readiness: Readiness }): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  const { percent, total, notApplicable } = readiness;
  return (
    <div className="space-y-3">
      <p className="flex flex-wrap items-baseline gap-x-2">
        <span className="text-4xl font-semibold tracking-tight tabular-nums">
          {total > 0 ? format.percent(percent / 100) : '–'}
        </span>{' '}
        <span className="text-muted-foreground">{t('readiness.denominator', { count: total })}</span>
      </p>
      <TallyBar tally={readiness} />
      <div className="flex flex-wrap gap-1">
        {verdictsIn(readiness).map((status) => (
          <StatusBadge key={status} status={status} count={format.number(readiness[status])} />
        ))}
        {notApplicable > 0 && <StatusBadge status="not_applicable" count={format.number(notApplicable)} />}
      </div>
    </div>
  );
}
