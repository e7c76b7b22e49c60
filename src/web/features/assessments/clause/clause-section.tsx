import type { ReactNode } from 'react';
import type { AssessedClause, Assessment } from '../../../../contract/compliance/assessments.js';

export interface ClauseProps {
  assessment: Assessment;
  clause: AssessedClause;
}

interface ClauseSectionProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function ClauseSection({ title, action, children }: ClauseSectionProps): ReactNode {
  return (
    <section className="space-y-3 border-t pt-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-semibold">{title}</h3>
        {action}
      </div>
      {children}
    </section>
  );
}
