import type { AssessedClause, Assessment } from '../../contract/compliance/assessments.js';
import type { Language } from '../../contract/languages.js';
import type { Catalogue } from '../knowledge/catalogue-schema.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { adviceFor, englishNotice, translateFindings, translateThemes } from '../review/translate-findings.js';
import { translator } from '../text/translator.js';
import { type DocumentFacts, noticesAbout } from './describe-library.js';
import { isCompulsory } from './exclusions.js';
import { findLeads, type OtherAssessments } from './find-leads.js';
import type { LibraryFinding } from './judge-library.js';
import { readinessOf, standingOf } from './measure-readiness.js';

/** What people added to a clause. */
export type ClauseNotes = Pick<AssessedClause, 'decision' | 'records' | 'tasks'>;

export interface MatrixInput {
  knowledge: Knowledge;
  catalogue: Catalogue;
  findings: LibraryFinding[];
  documents: readonly DocumentFacts[];
  language: Language;
  notesOn?: (finding: LibraryFinding) => ClauseNotes;
  others?: OtherAssessments;
}

export type AssessmentMatrix = Pick<
  Assessment,
  'clauses' | 'themes' | 'readiness' | 'flagged' | 'notices' | 'disclaimer'
>;

/** Sets the machine's findings beside what people decided, in the reader's language. */
export function presentMatrix(input: MatrixInput): AssessmentMatrix {
  const { knowledge, catalogue, findings, documents, language, notesOn, others } = input;
  const known = new Map(catalogue.clauses.map((clause) => [clause.id, clause]));
  const adviceOn = adviceFor(catalogue, language);
  const clauses = translateFindings(catalogue, findings, language).map((finding): AssessedClause => {
    const clause = known.get(finding.clause);
    const advice = adviceOn(finding.clause);
    const notes = notesOn?.(finding) ?? { records: [], tasks: [] };
    return {
      ...finding,
      ...notes,
      ...standingOf(finding, notes.decision),
      canExclude: !isCompulsory(catalogue, finding),
      leads: clause ? findLeads(knowledge, clause, language, others) : [],
      fix: advice?.fix,
      expectedRecords: advice?.evidence ?? [],
    };
  });
  const english = englishNotice(catalogue, language);
  return {
    clauses,
    themes: translateThemes(catalogue, catalogue.themes, language).flatMap(({ id, title }) => {
      const own = clauses.filter(({ theme }) => theme === id);
      return own.length > 0 ? { id, title, ...readinessOf(own) } : [];
    }),
    readiness: readinessOf(clauses),
    flagged: clauses.filter(({ decision }) => decision?.evidenceChanged).length,
    notices: [
      ...noticesAbout(documents, language).map(({ text }) => text),
      ...(english ? [translator(language, 'review')(`notices.${english}`, { standard: catalogue.name })] : []),
    ],
    disclaimer: translator(language, 'assessment')('disclaimer'),
  };
}
