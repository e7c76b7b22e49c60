import { Link } from '@tanstack/react-router';
import { ChevronRight, Gauge } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AssessmentSummary } from '../../../../contract/compliance/assessments.js';
import { useFormat } from '../../../lib/use-format.js';
import { PortalPage } from '../../../shared/portal/portal-page.js';
import { assessmentPath } from '../../../shared/work/clause-link.js';
import { LiveState } from '../../../shared/work/live-state.js';
import { Button } from '../../../ui/button.js';
import { Card } from '../../../ui/card.js';
import { Directed } from '../../../ui/directed.js';
import { EmptyState } from '../../../ui/states.js';
import { AuditorNotice } from '../auditor-notice.js';
import { FlagBadge } from '../badges.js';
import { useAssessments } from '../queries.js';
import { ReadinessFigure } from '../readiness-figure.js';
import { RunProgress } from '../run-progress.js';
import { NewAssessment } from './new-assessment.js';

function AssessmentCard({ summary }: { summary: AssessmentSummary }): ReactNode {
  const { t } = useTranslation('assessments');
  const format = useFormat();
  const { id, framework, running, progress, assessedAt, readiness, flagged } = summary;
  return (
    <Card className="relative flex flex-col gap-4 transition-colors hover:border-accent">
      <div className="flex items-center gap-2">
        <h2 className="min-w-0 grow text-base font-semibold wrap-break-word">
          <Link to={assessmentPath(id)} className="after:absolute after:inset-0">
            <Directed>{framework.name}</Directed>
          </Link>
        </h2>
        {flagged > 0 && <FlagBadge count={format.number(flagged)} />}
        <ChevronRight className="text-muted-foreground rtl:-scale-x-100" />
      </div>
      {assessedAt && <ReadinessFigure readiness={readiness} />}
      {running && <RunProgress progress={progress} />}
      {assessedAt && !running && (
        <p className="mt-auto text-xs text-muted-foreground">{t('run.at', { date: format.dateTime(assessedAt) })}</p>
      )}
    </Card>
  );
}

function NoAssessments({ canEdit }: { canEdit: boolean }): ReactNode {
  const { t } = useTranslation('assessments');
  const toLibrary = (
    <Button asChild variant="outline">
      <Link to="/portal/library">{t('openLibrary')}</Link>
    </Button>
  );
  return (
    <EmptyState
      icon={Gauge}
      title={t('list.empty')}
      description={canEdit && t('list.emptyHint')}
      action={canEdit && toLibrary}
    />
  );
}

export function AssessmentsPage(): ReactNode {
  const { t } = useTranslation('assessments');
  const query = useAssessments();
  const frameworks = query.data?.canEdit ? query.data.frameworks : [];
  return (
    <PortalPage
      title={t('list.title')}
      description={t('list.description')}
      actions={frameworks.length > 0 && <NewAssessment frameworks={frameworks} />}
    >
      <AuditorNotice />
      <LiveState query={query}>
        {({ assessments, canEdit }) =>
          assessments.length === 0 ? (
            <NoAssessments canEdit={canEdit} />
          ) : (
            <div className="grid gap-4 lg:grid-cols-2">
              {assessments.map((summary) => (
                <AssessmentCard key={summary.id} summary={summary} />
              ))}
            </div>
          )
        }
      </LiveState>
    </PortalPage>
  );
}
