import { eq, inArray } from 'drizzle-orm';
import { clauseText } from '../../engine/knowledge/translations.js';
import { dueItems } from '../due/hooks.js';
import { documentDeleted, libraryIdle, versionAdded } from '../library/hooks.js';
import { can } from '../platform/access/can.js';
import { ApiError } from '../platform/api-error.js';
import type { Listener } from '../platform/hooks.js';
import { provideSubject } from '../platform/subjects/subject-source.js';
import { assessmentAsked } from '../questions/hooks.js';
import { readKnowledge } from '../sources/engine-for.js';
import { removingSource } from '../sources/remove-source.js';
import { advanceAssessment } from './advance-assessment.js';
import { markPending } from './mark-pending.js';
import { auditedClause, findingAt, openAssessment } from './open-assessment.js';
import { readLatestResults } from './read-latest-results.js';
import { dueRecords } from './records/due-records.js';
import { forgetDeletedEvidence } from './settle-assessment.js';
import { assessments } from './tables.js';

export const listeners: Listener[] = [
  dueItems.listen(dueRecords),
  versionAdded.listen((tx) => markPending(tx, 'documents')),
  documentDeleted.listen(({ platform, tx }) => forgetDeletedEvidence(platform, tx)),
  libraryIdle.listen(({ platform, scope, signal }) => advanceAssessment(platform, scope, signal)),
  assessmentAsked.listen(({ platform, tx, frameworks, language }) =>
    readLatestResults(platform, tx, frameworks, language),
  ),
  removingSource.listen(async ({ tx, id }) => {
    if ((await tx.db.$count(assessments, eq(assessments.framework, id))) === 0) return;
    throw new ApiError('conflict', 'sourceInUse');
  }),
  provideSubject('assessment', {
    async names(platform, tx, ids) {
      if (!can(tx.scope, 'assessment.read')) return new Map();
      const knowledge = await readKnowledge(platform, tx);
      const rows = await tx.db
        .select({ id: assessments.id, framework: assessments.framework })
        .from(assessments)
        .where(inArray(assessments.id, ids));
      return new Map(rows.map(({ id, framework }) => [id, knowledge.catalogue(framework)?.name ?? framework]));
    },
    async part(platform, tx, id, clause, language) {
      const assessment = await openAssessment(platform, tx, id);
      const finding = findingAt(assessment, clause);
      const known = assessment.catalogue.clauses.find((each) => each.id === clause);
      return {
        title: (known ? clauseText(known, language) : finding).title,
        audited: auditedClause(assessment, clause),
      };
    },
  }),
];
