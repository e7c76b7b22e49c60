import { BadgeCheck, PencilLine, Stamp, UserCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Assessment } from '../../../../contract/compliance/assessments.js';
import { useFormat } from '../../../lib/use-format.js';
import { Card, CardHeader } from '../../../ui/card.js';
import { ReadinessFigure } from '../readiness-figure.js';

export function ReadinessCard({ assessment: { readiness, clauses } }: { assessment: Assessment }): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  const restingOn = (wanted: string) => clauses.filter(({ scored, basis }) => scored && basis === wanted).length;
  const bases = [
    { Icon: Stamp, label: t('evidence.approved'), total: restingOn('approved') },
    { Icon: PencilLine, label: t('evidence.draft'), total: restingOn('draft') },
  ];
  const facts = [
    ...(readiness.unconfirmed ? [] : bases),
    { Icon: UserCheck, label: t('readiness.decided'), total: readiness.decided },
    { Icon: BadgeCheck, label: t('evidence.operating'), total: readiness.operating },
  ];
  return (
    <Card className="flex flex-col gap-3 p-4">
      <CardHeader title={t('readiness.title')} className="-mb-1" />
      <ReadinessFigure readiness={readiness} />
      {!readiness.unconfirmed && <p className="text-xs text-muted-foreground">{t('readiness.method')}</p>}
      <ul className="mt-auto flex flex-wrap gap-x-4 gap-y-1 border-t pt-3 text-xs">
        {facts.map(({ Icon, label, total }) => (
          <li key={label} className="flex items-center gap-1.5 text-muted-foreground">
            <Icon className="size-3.5" />
            {label} <span className="font-semibold text-foreground tabular-nums">{format.number(total)}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
