import { CircleCheck, CircleDashed, CircleHelp, CircleMinus, CircleX, Contrast, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Criticality, Strength, Verdict } from '../../../contract/documents/analysis.js';
import { Badge } from '../../ui/badge.js';
import type { Tone } from '../../ui/styles.js';

const VERDICTS: Record<Verdict, [Tone, LucideIcon]> = {
  met: ['success', CircleCheck],
  partial: ['warning', Contrast],
  contradicted: ['danger', CircleX],
  missing: ['danger', CircleDashed],
  out_of_scope: ['neutral', CircleMinus],
};
const STRENGTHS: Record<Strength, Tone> = {
  excellent: 'success',
  strong: 'success',
  good: 'success',
  fair: 'warning',
  partial: 'warning',
  weak: 'danger',
  poor: 'danger',
};
const LEVELS: Record<Criticality, Tone> = {
  critical: 'danger',
  high: 'danger',
  medium: 'warning',
  moderate: 'warning',
  low: 'neutral',
};

export function VerdictBadge({ verdict, count }: { verdict: Verdict; count?: string }): ReactNode {
  const { t } = useTranslation('review');
  const [tone, Icon] = VERDICTS[verdict];
  return (
    <Badge tone={tone}>
      <Icon />
      {t(`verdicts.${verdict}`)}
      {count && <span className="font-semibold tabular-nums">{count}</span>}
    </Badge>
  );
}

export function StrengthBadge({ strength }: { strength: Strength }): ReactNode {
  return <Badge tone={STRENGTHS[strength]}>{useTranslation('review').t(`strengths.${strength}`)}</Badge>;
}

/** A gap's criticality, or a recommendation's priority. */
export function LevelBadge({ level }: { level: Criticality }): ReactNode {
  return <Badge tone={LEVELS[level]}>{useTranslation('review').t(`levels.${level}`)}</Badge>;
}

/** The verdict rests on a reading that the judge is not sure of. */
export function DoubtBadge(): ReactNode {
  return (
    <Badge tone="warning" className="border border-current bg-transparent">
      <CircleHelp />
      {useTranslation('review').t('findings.doubtful')}
    </Badge>
  );
}
