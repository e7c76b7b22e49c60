import { SearchX } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import type { AssessedClause, Assessment } from '../../../../contract/compliance/assessments.js';
import { useFormat } from '../../../lib/use-format.js';
import { useKeptState } from '../../../lib/use-kept-state.js';
import { TallyBar } from '../../../shared/review/tally-bar.js';
import { Button } from '../../../ui/button.js';
import { Directed } from '../../../ui/directed.js';
import { Checkbox } from '../../../ui/forms/checkbox.js';
import { EmptyState } from '../../../ui/states.js';
import { DraftButton } from '../draft-button.js';
import { latestMoves } from '../overview/latest-moves.js';
import { ClauseRow } from './clause-row.js';
import { FilterBar } from './filter-bar.js';
import { type Filters, fallsShort, NO_FILTERS, needsCheck } from './filter-clauses.js';

const NONE: string[] = [];
const gapsAmong = (clauses: AssessedClause[]): string[] => clauses.filter(fallsShort).map(({ clause }) => clause);

function ThemeHeading({ theme }: { theme: Assessment['themes'][number] }): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  return (
    <div className="flex flex-wrap items-center gap-x-3 border-t bg-surface px-4 py-2">
      <h2 className="grow font-semibold">
        <Directed>{theme.title}</Directed>
      </h2>
      {theme.total > 0 && !theme.unconfirmed && (
        <>
          <p className="text-xs text-muted-foreground">
            <span className="font-semibold text-foreground tabular-nums">{format.percent(theme.percent / 100)}</span>{' '}
            {t('readiness.denominator', { count: theme.total })}
          </p>
          <TallyBar tally={theme} className="h-1.5 w-38 @max-xl:hidden" />
        </>
      )}
    </div>
  );
}

interface MatrixProps {
  assessment: Assessment;
  shown: AssessedClause[];
  filters: Filters;
  onFiltersChange(filters: Filters): void;
}

export function Matrix({ assessment, shown, filters, onFiltersChange }: MatrixProps): ReactNode {
  const { t } = useTranslation(['assessments', 'review']);
  const { id, clauses, themes, history, canEdit } = assessment;
  const [ticked, setTicked] = useKeptState<string[]>(`assessment.${id}.gaps`, NONE);
  const choose = useCallback(
    (ids: string[], isChosen: boolean) => {
      setTicked((before) => [...before.filter((each) => !ids.includes(each)), ...(isChosen ? ids : [])]);
    },
    [setTicked],
  );
  // A gap that has been closed since it was ticked is no longer chosen.
  const chosen = gapsAmong(clauses).filter((clause) => ticked.includes(clause));
  const shownGaps = gapsAmong(shown);
  const moves = new Map(latestMoves(history).map(({ clause, better }) => [clause, better]));
  const doubtful = shown.filter(needsCheck);
  const rowsOf = (listed: AssessedClause[]): ReactNode => (
    <ul>
      {listed.map((clause) => (
        <ClauseRow
          key={clause.clause}
          assessmentId={id}
          clause={clause}
          better={moves.get(clause.clause)}
          isChosen={chosen.includes(clause.clause)}
          onChoose={canEdit ? choose : undefined}
        />
      ))}
    </ul>
  );
  const clear = (
    <Button variant="outline" size="sm" onClick={() => onFiltersChange(NO_FILTERS)}>
      {t('filters.clear')}
    </Button>
  );

  return (
    <div className="space-y-3">
      <FilterBar assessment={assessment} filters={filters} onChange={onFiltersChange} />
      <div className="overflow-clip rounded-xl border bg-card shadow-card [&_:is(a,button)]:scroll-mt-28">
        <div className="sticky top-0 z-10 -mb-px flex min-h-12 flex-wrap items-center gap-x-3 gap-y-2 border-b bg-card px-4 py-2">
          {canEdit && (
            <Checkbox
              aria-label={t('matrix.chooseAll')}
              disabled={shownGaps.length === 0}
              checked={shownGaps.length > 0 && shownGaps.every((clause) => chosen.includes(clause))}
              onCheckedChange={(checked) => choose(shownGaps, checked === true)}
            />
          )}
          <p role="status" className="grow basis-20 text-muted-foreground @max-xl:text-xs">
            {t('matrix.shown', { shown: shown.length, total: clauses.length })}
            {chosen.length > 0 && ` · ${t('matrix.chosen', { total: chosen.length })}`}
            {canEdit && chosen.length === 0 && <span className="@max-xl:hidden"> · {t('matrix.chooseHint')}</span>}
          </p>
          {canEdit && <DraftButton assessmentId={id} clauses={chosen} />}
        </div>
        {shown.length === 0 && <EmptyState icon={SearchX} title={t('review:findings.noMatch')} action={clear} />}
        {doubtful.length > 0 && (
          <section>
            <h2 className="border-t bg-surface px-4 py-2 font-semibold">{t('matrix.checkFirst')}</h2>
            {rowsOf(doubtful)}
          </section>
        )}
        {themes.map((theme) => {
          const own = shown.filter((clause) => clause.theme === theme.id && !needsCheck(clause));
          return (
            own.length > 0 && (
              <section key={theme.id}>
                <ThemeHeading theme={theme} />
                {rowsOf(own)}
              </section>
            )
          );
        })}
      </div>
    </div>
  );
}
