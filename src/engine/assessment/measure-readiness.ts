import {
  type AssessedClause,
  type ClauseStatus,
  type Decision,
  type Readiness,
  UNCONFIRMED,
} from '../../contract/compliance/assessments.js';
import { showsOperation } from '../../contract/compliance/records.js';
import { tallyFindings } from '../review/tally-findings.js';
import type { LibraryFinding } from './judge-library.js';

type Standing = Pick<AssessedClause, 'status' | 'scored'>;

/** A person's word replaces the machine's, and settles whether a conditional duty applies. */
export function standingOf(
  finding: LibraryFinding,
  decision?: Pick<Decision, 'status'>,
): Standing & { status: ClauseStatus } {
  const status: ClauseStatus = decision?.status ?? finding.verdict;
  return { status, scored: decision ? status !== 'not_applicable' : finding.scored };
}

export function measureReadiness(clauses: readonly (Standing & { decided: boolean; operating: boolean })[]): Readiness {
  const counted = clauses.flatMap(({ status, scored }) =>
    scored && status !== 'not_applicable' ? { verdict: status === UNCONFIRMED ? ('missing' as const) : status } : [],
  );
  const tally = tallyFindings(counted);
  const unconfirmed = clauses.filter(({ status, scored }) => scored && status === UNCONFIRMED).length;
  return {
    ...tally,
    ...(unconfirmed > 0 && { unconfirmed, missing: tally.missing - unconfirmed }),
    notApplicable: clauses.filter(({ status }) => status === 'not_applicable').length,
    decided: clauses.filter(({ decided }) => decided).length,
    operating: clauses.filter(({ operating, scored }) => operating && scored).length,
  };
}

export function readinessOf(clauses: AssessedClause[]): Readiness {
  return measureReadiness(
    clauses.map((clause) => ({ ...clause, decided: Boolean(clause.decision), operating: showsOperation(clause) })),
  );
}
