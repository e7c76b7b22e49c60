import type { ClauseStatus, Lead } from '../../contract/compliance/assessments.js';
import type { Language } from '../../contract/languages.js';
import type { Clause } from '../knowledge/catalogue-schema.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { clauseText } from '../knowledge/translations.js';

/** The organisation's other assessments, by framework id. */
export type OtherAssessments = ReadonlyMap<string, { id: string; statuses: ReadonlyMap<string, ClauseStatus> }>;

/** The mapped clauses of other frameworks, those that are assessed first. */
export function findLeads(knowledge: Knowledge, clause: Clause, language: Language, others?: OtherAssessments): Lead[] {
  const leads = knowledge.related(clause).flatMap((related): Lead[] => {
    const catalogue = knowledge.catalogue(related.framework);
    if (!catalogue || related.framework === clause.framework) return [];
    const other = others?.get(related.framework);
    const status = other?.statuses.get(related.id);
    return [
      {
        framework: catalogue.id,
        frameworkName: catalogue.name,
        clause: related.id,
        title: clauseText(related, language).title,
        ...(status && { assessmentId: other?.id, status }),
      },
    ];
  });
  return leads.sort((a, b) => Number(!a.status) - Number(!b.status));
}
