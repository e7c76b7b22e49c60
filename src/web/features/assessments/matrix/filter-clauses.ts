import { type AssessedClause, CLAUSE_STATUSES } from '../../../../contract/compliance/assessments.js';
import { showsOperation } from '../../../../contract/compliance/records.js';

export const ALL = '*';
export const STATUS_FILTERS = [ALL, 'gaps', ...CLAUSE_STATUSES, 'unconfirmed'] as const;
export const JUDGE_FILTERS = [ALL, 'doubtful', 'machine', 'person', 'flagged'] as const;
export const EVIDENCE_FILTERS = [ALL, 'operating', 'unproven', 'approved', 'draft'] as const;

export interface Filters {
  search: string;
  theme: string;
  status: (typeof STATUS_FILTERS)[number];
  judge: (typeof JUDGE_FILTERS)[number];
  evidence: (typeof EVIDENCE_FILTERS)[number];
}

export const NO_FILTERS: Filters = { search: '', theme: ALL, status: ALL, judge: ALL, evidence: ALL };

/** Text can be drafted for it, even if it is a conditional duty that nobody has yet said applies. */
export const fallsShort = ({ status }: AssessedClause): boolean =>
  status === 'partial' || status === 'contradicted' || status === 'missing';

/** The machine is in doubt, and no person has decided. */
export const needsCheck = ({ doubtful, decision }: AssessedClause): boolean => doubtful === true && !decision;

/** The options of the status, judge and evidence filters that a clause falls under. */
function traitsOf(clause: AssessedClause): string[] {
  const { status, scored, decision } = clause;
  return [
    ALL,
    status,
    decision ? 'person' : 'machine',
    showsOperation(clause) ? 'operating' : 'unproven',
    ...(scored && clause.basis ? [clause.basis] : []),
    ...(scored && fallsShort(clause) ? ['gaps'] : []),
    ...(needsCheck(clause) ? ['doubtful'] : []),
    ...(decision?.evidenceChanged ? ['flagged'] : []),
  ];
}

function mentions({ clause, title, requirement, quotes }: AssessedClause, words: string[]): boolean {
  if (words.length === 0) return true;
  const text = [clause, title, requirement, ...quotes.map(({ file }) => file)].join(' ').toLowerCase();
  return words.every((word) => text.includes(word));
}

export function filterClauses(clauses: AssessedClause[], filters: Filters): AssessedClause[] {
  const { search, theme, status, judge, evidence } = filters;
  const words = search.toLowerCase().match(/\S+/g) ?? [];
  return clauses
    .filter((clause) => {
      const traits = traitsOf(clause);
      return (
        (theme === ALL || theme === clause.theme) &&
        [status, judge, evidence].every((wanted) => traits.includes(wanted)) &&
        mentions(clause, words)
      );
    })
    .sort((a, b) => Number(needsCheck(b)) - Number(needsCheck(a)));
}
