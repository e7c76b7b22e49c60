import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Analysis, Tally } from '../../../contract/documents/analysis.js';
import { useFormat } from '../../lib/use-format.js';
import { Progress } from '../../ui/progress.js';
import { StatCard } from '../../ui/stat-card.js';
import type { Tone } from '../../ui/styles.js';
import { VerdictBadge } from './badges.js';

const COUNTED = ['met', 'partial', 'contradicted', 'missing'] as const;

function Score({ label, hint, tally, tone }: { label: string; hint: string; tally: Tally; tone: Tone }): ReactNode {
  const format = useFormat();
  const outOfScope = COUNTED.reduce((rest, verdict) => rest - tally[verdict], tally.total);
  return (
    <StatCard label={label} value={tally.total > 0 ? format.percent(tally.percent / 100) : '–'} hint={hint}>
      <Progress value={tally.percent} label={label} tone={tone} />
      <div className="flex flex-wrap gap-1 pt-1">
        {COUNTED.filter((verdict) => tally[verdict] > 0).map((verdict) => (
          <VerdictBadge key={verdict} verdict={verdict} count={format.number(tally[verdict])} />
        ))}
        {outOfScope > 0 && <VerdictBadge verdict="out_of_scope" count={format.number(outOfScope)} />}
      </div>
    </StatCard>
  );
}

export function ReviewScores({ analysis: { score, wholeStandard } }: { analysis: Analysis }): ReactNode {
  const { t } = useTranslation('review');
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Score
        label={t('results.overall')}
        hint={t('results.denominator', { count: score.total })}
        tally={score}
        tone="accent"
      />
      <Score
        label={t('results.wholeStandard')}
        hint={t('results.wholeDenominator', { count: wholeStandard.total })}
        tally={wholeStandard}
        tone="neutral"
      />
      <p className="text-xs text-muted-foreground sm:col-span-2">{t('results.method')}</p>
    </div>
  );
}
