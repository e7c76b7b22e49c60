import { useNavigate, useSearch } from '@tanstack/react-router';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AssessedClause, Assessment } from '../../../../contract/compliance/assessments.js';
import { LevelBadge } from '../../../shared/review/badges.js';
import { assessmentPath, ClauseName } from '../../../shared/work/clause-link.js';
import { Button } from '../../../ui/button.js';
import { Directed } from '../../../ui/directed.js';
import { Sheet } from '../../../ui/overlays/sheet.js';
import { EmptyState } from '../../../ui/states.js';
import { ClauseEvidence } from './clause-evidence.js';
import { ClauseLeads } from './clause-leads.js';
import { ClauseRecords } from './clause-records.js';
import type { ClauseProps } from './clause-section.js';
import { ClauseTasks } from './clause-tasks.js';
import { VerdictPanel } from './verdict-panel.js';

function ClauseDetails(props: ClauseProps): ReactNode {
  const { t } = useTranslation(['assessments', 'review']);
  const { requirement, onlyIf, scored, decision, criticality } = props.clause;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div tabIndex={0} className="min-h-0 grow space-y-5 overflow-y-auto border-t p-5 wrap-break-word outline-none">
      <div className="space-y-2 leading-relaxed text-muted-foreground">
        <Directed as="p">{requirement}</Directed>
        {onlyIf && (
          <p>
            {t('review:findings.onlyIf', { condition: onlyIf })} {!scored && !decision && t('clause.undecided')}
          </p>
        )}
        <p className="flex items-center gap-2 text-xs">
          {t('clause.criticality')} <LevelBadge level={criticality} />
        </p>
      </div>
      <VerdictPanel {...props} />
      <ClauseEvidence {...props} />
      <ClauseRecords {...props} />
      {!props.assessment.withheld.includes('gaps') && <ClauseTasks {...props} />}
      <ClauseLeads {...props} />
    </div>
  );
}

/** The clause that the address names. Previous and next go through `shown`, which it may itself have just left. */
export function ClauseSheet({ assessment, shown }: { assessment: Assessment; shown: AssessedClause[] }): ReactNode {
  const { t } = useTranslation(['assessments', 'review']);
  const navigate = useNavigate();
  const search: { clause?: unknown } = useSearch({ strict: false });
  if (search.clause === undefined) return null;

  const { id, clauses } = assessment;
  const wanted = String(search.clause);
  const position = clauses.findIndex(({ clause }) => clause === wanted);
  const clause = clauses[position];
  const previous = shown.findLast((other) => clauses.indexOf(other) < position);
  const next = shown.find((other) => clauses.indexOf(other) > position);
  const open = (other?: AssessedClause) =>
    navigate({ to: assessmentPath(id), search: { clause: other?.clause }, replace: true, resetScroll: false });
  const footer = clause && (
    <>
      <Button variant="outline" size="sm" disabled={!previous} onClick={() => open(previous)}>
        <ChevronLeft className="rtl:-scale-x-100" />
        {t('clause.previous')}
      </Button>
      <Button variant="outline" size="sm" disabled={!next} onClick={() => open(next)}>
        {t('clause.next')}
        <ChevronRight className="rtl:-scale-x-100" />
      </Button>
    </>
  );
  return (
    <Sheet
      open
      onOpenChange={() => open()}
      title={<ClauseName clause={wanted} title={clause?.title} />}
      footer={footer}
      className="max-w-2xl max-sm:w-full"
      bodyClassName="flex flex-col overflow-hidden p-0"
    >
      {clause ? (
        <ClauseDetails key={wanted} assessment={assessment} clause={clause} />
      ) : (
        <EmptyState title={t('clause.unknown')} />
      )}
    </Sheet>
  );
}
