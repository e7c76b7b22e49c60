import { CalendarX, ChevronRight, CircleDashed, CircleHelp, Flag, TrendingDown, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Assessment } from '../../../../contract/compliance/assessments.js';
import { cn } from '../../../lib/cn.js';
import { useFormat } from '../../../lib/use-format.js';
import { Card, CardHeader } from '../../../ui/card.js';
import { TONES } from '../../../ui/styles.js';
import type { AssessmentView } from '../assessment-tabs.js';
import { type Filters, filterClauses, NO_FILTERS } from '../matrix/filter-clauses.js';
import { showsWorkings } from '../withheld.js';
import { latestMoves } from './latest-moves.js';

export function AttentionCard(props: { assessment: Assessment; onShow(view: AssessmentView): void }): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  const { clauses, documents, history, withheld } = props.assessment;
  const moves = latestMoves(history);
  const inTab = (tab: AssessmentView['tab'], found: unknown[]) => ({
    view: { tab, filters: NO_FILTERS },
    total: found.length,
  });
  const inMatrix = (some: Partial<Filters>) => {
    const filters = { ...NO_FILTERS, ...some };
    return { view: { tab: 'clauses' as const, filters }, total: filterClauses(clauses, filters).length };
  };
  // biome-ignore format: one line each
  const rows = [
    { key: 'doubtful', Icon: CircleHelp, tone: 'warning', ...inMatrix({ judge: 'doubtful' }) },
    { key: 'gaps', Icon: CircleDashed, tone: 'warning', ...inMatrix({ status: 'gaps' }) },
    { key: 'flagged', Icon: Flag, tone: 'warning', ...inMatrix({ judge: 'flagged' }) },
    { key: 'overdue', Icon: CalendarX, tone: 'danger', ...inTab('documents', documents.filter(({ overdue }) => overdue)) },
    { key: 'worse', Icon: TrendingDown, tone: 'danger', ...inTab('changes', moves.filter(({ better }) => !better)) },
    { key: 'better', Icon: TrendingUp, tone: 'success', ...inTab('changes', moves.filter(({ better }) => better)) },
  ] as const;
  // A count of what is withheld would read as none.
  const shown = showsWorkings({ withheld }) ? rows : rows.filter(({ key }) => key === 'flagged' || key === 'overdue');
  return (
    <Card className={cn('flex flex-col p-4 pb-2', shown === rows && '@2xl:@max-4xl:col-span-2')}>
      <CardHeader title={t('attention.title')} className="mb-1.5" />
      <ul className="-mx-2 flex grow flex-col justify-around">
        {shown.map(({ key, Icon, tone, view, total }) => (
          <li key={key}>
            <button
              type="button"
              className="flex w-full items-center gap-2.5 rounded-lg px-2 py-1.5 text-start hover:bg-surface"
              onClick={() => props.onShow({ ...view, isJump: true })}
            >
              <Icon className={cn('box-content size-3.5 rounded-md p-1.25', TONES[total > 0 ? tone : 'neutral'])} />
              <span className={cn('grow', total === 0 && 'text-muted-foreground')}>{t(`attention.${key}`)}</span>{' '}
              <span className="font-semibold tabular-nums">{format.number(total)}</span>
              <ChevronRight className="-ms-1 size-3.5 text-muted-foreground rtl:-scale-x-100" />
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
