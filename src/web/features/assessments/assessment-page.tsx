import { Link, useParams, useSearch } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Assessment } from '../../../contract/compliance/assessments.js';
import { cn } from '../../lib/cn.js';
import { useFormat } from '../../lib/use-format.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { PortalPage } from '../../shared/portal/portal-page.js';
import { isolate } from '../../shared/work/isolate.js';
import { StaleAlert } from '../../shared/work/live-state.js';
import { Alert } from '../../ui/alert.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/card.js';
import { QueryState } from '../../ui/states.js';
import { AssessmentActions } from './assessment-actions.js';
import { AssessmentTabs, type AssessmentView, TABS } from './assessment-tabs.js';
import { AuditorNotice } from './auditor-notice.js';
import { ClauseSheet } from './clause/clause-sheet.js';
import { filterClauses, NO_FILTERS } from './matrix/filter-clauses.js';
import { AttentionCard } from './overview/attention-card.js';
import { ReadinessCard } from './overview/readiness-card.js';
import { TrendCard } from './overview/trend-card.js';
import { useAssessment } from './queries.js';
import { RunProgress } from './run-progress.js';
import { ScopeCard } from './scope-card.js';
import { showsWorkings } from './withheld.js';

const FIRST_VIEW: AssessmentView = { tab: 'clauses', filters: NO_FILTERS };

function Results({ assessment }: { assessment: Assessment }): ReactNode {
  const { t } = useTranslation(['assessments', 'statement']);
  const [kept, keep] = useKeptState<AssessmentView>(`assessment.${assessment.id}`, FIRST_VIEW);
  // A jump moves the focus, which coming back to the page must not do again.
  const search: { tab?: unknown } = useSearch({ strict: false });
  const linked = TABS.find((tab) => tab === search.tab);
  const [jump, setJump] = useState<AssessmentView | undefined>(linked && { ...kept, tab: linked, isJump: true });
  const view = jump ?? kept;
  const setView = (next: AssessmentView) => {
    setJump(next.isJump ? next : undefined);
    keep({ tab: next.tab, filters: next.filters });
  };
  const { notices, documents, canEdit, clauses, history, disclaimer, withheld } = assessment;
  const hasHistory = showsWorkings(assessment);
  const shown = filterClauses(clauses, view.filters);
  const toLibrary = canEdit && documents.length === 0 && (
    <Button asChild variant="outline" size="sm">
      <Link to="/portal/library">{t('openLibrary')}</Link>
    </Button>
  );
  return (
    <div className="@container space-y-6">
      <ScopeCard assessment={assessment} />
      {notices.length > 0 && (
        <Alert action={toLibrary}>
          {notices.map((notice) => (
            <p key={notice}>{notice}</p>
          ))}
        </Alert>
      )}
      {withheld.length > 0 && (
        <Alert title={t('auditor.withheld')}>
          {withheld.map((part) => t(`statement:pack.parts.${part}`)).join(' · ')}
        </Alert>
      )}
      <div className={cn('grid grid-cols-1 gap-4 @2xl:grid-cols-2', hasHistory && '@4xl:grid-cols-[6fr_5fr_5fr]')}>
        <ReadinessCard assessment={assessment} />
        {hasHistory && <TrendCard history={history} />}
        <AttentionCard assessment={assessment} onShow={setView} />
      </div>
      <AssessmentTabs assessment={assessment} shown={shown} view={view} onViewChange={setView} />
      <p className="max-w-3xl text-xs text-muted-foreground">{disclaimer}</p>
      <ClauseSheet assessment={assessment} shown={view.tab === 'clauses' ? shown : clauses} />
    </div>
  );
}

function Subtitle({ assessment: { framework, assessedAt } }: { assessment: Assessment }): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  return (
    <>
      {t('edition', { edition: isolate(framework.edition) })}
      {assessedAt && ` · ${t('run.at', { date: format.dateTime(assessedAt) })}`}
    </>
  );
}

export function AssessmentPage(): ReactNode {
  const { t } = useTranslation('assessments');
  const { id = '' }: { id?: string } = useParams({ strict: false });
  const query = useAssessment(id);
  const { data } = query;
  return (
    <PortalPage
      title={data?.framework.name ?? t('list.title')}
      description={data && <Subtitle assessment={data} />}
      actions={data && <AssessmentActions assessment={data} />}
    >
      <AuditorNotice />
      <StaleAlert query={query} />
      <QueryState query={query}>
        {(assessment) => (
          <>
            {assessment.running && (
              <Card className="space-y-2 p-4">
                <RunProgress progress={assessment.progress} />
                <p className="text-xs text-muted-foreground">
                  {t(assessment.assessedAt ? 'run.meanwhile' : 'run.first')}
                </p>
              </Card>
            )}
            {assessment.assessedAt && <Results key={id} assessment={assessment} />}
          </>
        )}
      </QueryState>
    </PortalPage>
  );
}
