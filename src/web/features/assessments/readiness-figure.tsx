import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Readiness } from '../../../contract/compliance/assessments.js';
import { useFormat } from '../../lib/use-format.js';
import { TallyBar, verdictsIn } from '../../shared/review/tally-bar.js';
import { StatusBadge } from './badges.js';

/** The score never appears without its denominator, nor while some of the verdicts that it rests on are withheld. */
export function ReadinessFigure({ readiness }: { readiness: Readiness }): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  const { percent, total, notApplicable, unconfirmed } = readiness;
  const score = total > 0 ? format.percent(percent / 100) : '–';
  return (
    <div className="space-y-3">
      <p className="flex flex-wrap items-baseline gap-x-2">
        <span className="text-4xl font-semibold tracking-tight tabular-nums">
          {unconfirmed ? format.number(total - unconfirmed) : score}
        </span>{' '}
        <span className="text-muted-foreground">
          {unconfirmed ? t('readiness.confirmed', { total }) : t('readiness.denominator', { count: total })}
        </span>
      </p>
      <TallyBar tally={readiness} />
      <div className="flex flex-wrap gap-1">
        {verdictsIn(readiness).map((status) => (
          <StatusBadge key={status} status={status} count={format.number(readiness[status])} />
        ))}
        {unconfirmed && <StatusBadge status="unconfirmed" count={format.number(unconfirmed)} />}
        {notApplicable > 0 && <StatusBadge status="not_applicable" count={format.number(notApplicable)} />}
      </div>
    </div>
  );
}
