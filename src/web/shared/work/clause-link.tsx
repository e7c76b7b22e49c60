import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Directed } from '../../ui/directed.js';

export const assessmentPath = (id: string): string => `/portal/assessments/${id}`;

interface ClauseLinkProps {
  assessmentId: string;
  clause: string;
  className?: string;
  children: ReactNode;
}

/** Opens a clause over its assessment. */
export function ClauseLink({ assessmentId, clause, ...link }: ClauseLinkProps): ReactNode {
  return <Link to={assessmentPath(assessmentId)} search={{ clause }} resetScroll={false} preload={false} {...link} />;
}

export function ClauseName({ clause, title }: { clause: string; title?: string }): ReactNode {
  return (
    <>
      <bdi dir="ltr" className="me-1 text-accent tabular-nums">
        {clause}
      </bdi>{' '}
      <Directed>{title}</Directed>
    </>
  );
}
