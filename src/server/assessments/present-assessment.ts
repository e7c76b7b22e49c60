import type { AssessedDocument, Assessment } from '../../contract/compliance/assessments.js';
import { digestEvidence } from '../../engine/assessment/compare-findings.js';
import { listNames } from '../../engine/assessment/describe-library.js';
import { findBasis } from '../../engine/assessment/find-basis.js';
import type { LibraryFinding } from '../../engine/assessment/judge-library.js';
import { type ClauseNotes, presentMatrix } from '../../engine/assessment/present-matrix.js';
import { translateThemes } from '../../engine/review/translate-findings.js';
import { translator } from '../../engine/text/translator.js';
import { byDocument } from '../library/list-documents.js';
import { readAdoption } from '../library/read-adoption.js';
import { readVersions, type StoredVersion } from '../library/read-versions.js';
import { libraryDocuments } from '../library/tables.js';
import type { LibraryViewer } from '../library/viewer.js';
import { can } from '../platform/access/can.js';
import { notFound } from '../platform/api-error.js';
import { isPast } from '../platform/days.js';
import type { Platform } from '../platform/platform.js';
import { isAbout } from '../platform/subjects/subject-columns.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { readKnowledge } from '../sources/engine-for.js';
import { readTasks } from '../tasks/list-tasks.js';
import { tasks } from '../tasks/tables.js';
import { listAssessments } from './list-assessments.js';
import { type OpenAssessment, openAssessment, packPartsOf } from './open-assessment.js';
import { isVoid, readDecisions, readStoredDecisions } from './read-decisions.js';
import { readRuns } from './record-run.js';
import { presentRecord, readRecords } from './records/read-records.js';

export function citedVersions(findings: readonly LibraryFinding[]): Set<string> {
  return new Set(findings.flatMap(({ quotes }) => quotes.map(({ versionId }) => versionId)));
}

async function readNotes(platform: Platform, tx: TenantReader, viewer: LibraryViewer, assessment: OpenAssessment) {
  const { people, language } = viewer;
  const { id, catalogue } = assessment;
  const knowledge = await readKnowledge(platform, tx);
  const decisions = await readDecisions(tx, assessment, language);
  const records = await readRecords(tx);
  const allTasks = await readTasks(platform, tx, people, isAbout(tasks, { kind: 'assessment', id }));
  return (finding: LibraryFinding): ClauseNotes => {
    const decision = decisions.get(finding.clause);
    const key = `${catalogue.id}:${finding.clause}`;
    return {
      decision: decision && {
        ...decision,
        by: people.named(decision.by),
        at: decision.at.toISOString(),
        evidenceChanged: decision.evidence !== digestEvidence(finding),
      },
      records: records.filter(({ keys }) => keys.includes(key)).map((it) => presentRecord(tx, it, knowledge, people)),
      tasks: allTasks.filter(({ clause }) => clause === finding.clause),
    };
  };
}

async function describeDocuments(
  tx: TenantReader,
  viewer: LibraryViewer,
  judged: StoredVersion[],
  cited: Set<string>,
): Promise<AssessedDocument[]> {
  const details = new Map((await tx.db.select().from(libraryDocuments)).map((row) => [row.id, row]));
  const adoptionOf = await readAdoption(tx, viewer);
  return judged
    .map(({ id: versionId, documentId, fileName: name, number, sha256 }) => {
      const { ownerId = '', reviewDate = null } = details.get(documentId) ?? {};
      const owner = viewer.people.named(ownerId);
      return {
        documentId,
        versionId,
        name,
        number,
        sha256,
        owner,
        reviewDate,
        overdue: isPast(reviewDate),
        cited: cited.has(versionId),
        ...adoptionOf(versionId),
      };
    })
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** What the run could not take in: nothing at all, or documents whose newest file is unreadable. */
function omissions({ language }: LibraryViewer, versions: StoredVersion[], judged: number): string[] {
  const t = translator(language, 'assessment');
  const failed = [...byDocument(versions).values()].flatMap(([newest]) => (newest?.failure ? newest.fileName : []));
  return [
    ...(judged === 0 ? [t('notices.empty')] : []),
    ...(failed.length > 0 ? [t('notices.failed', { names: listNames(failed, language) })] : []),
  ];
}

async function voidExclusions(
  tx: TenantReader,
  { language }: LibraryViewer,
  assessment: OpenAssessment,
): Promise<string[]> {
  const stored = [...(await readStoredDecisions(tx, assessment.id)).values()];
  const clauses = stored.flatMap((decision) => (isVoid(assessment, decision) ? decision.clause : [])).join(', ');
  return clauses ? [translator(language, 'assessment')('notices.compulsory', { clauses })] : [];
}

function categoriesOf({ catalogue, choices }: OpenAssessment, { language }: LibraryViewer): Assessment['categories'] {
  const optional = catalogue.themes.filter(({ id }) => catalogue.optionalThemes?.includes(id));
  if (optional.length === 0) return undefined;
  return { options: translateThemes(catalogue, optional, language), chosen: choices.categories?.chosen ?? null };
}

/** The whole of it, whoever asks. */
export async function presentAssessment(
  platform: Platform,
  tx: TenantReader,
  viewer: LibraryViewer,
  id: string,
): Promise<Assessment> {
  const assessment = await openAssessment(platform, tx, id);
  const { catalogue, result } = assessment;
  const { findings = [], versionIds = [] } = result ?? {};
  const knowledge = await readKnowledge(platform, tx);
  const summaries = await listAssessments(tx, knowledge);
  const summary = summaries.find((it) => it.id === id);
  if (!summary) throw notFound('assessment');
  const versions = await readVersions(tx);
  const byId = new Map(versions.map((version) => [version.id, version]));
  const judged = versionIds.flatMap((versionId) => byId.get(versionId) ?? []);

  const matrix = presentMatrix({
    knowledge,
    catalogue,
    findings,
    documents: judged.flatMap(({ fileName, facts }) => (facts ? { ...facts, file: fileName } : [])),
    language: viewer.language,
    notesOn: await readNotes(platform, tx, viewer, assessment),
    others: new Map(summaries.map((it) => [it.framework.id, { id: it.id, statuses: new Map(it.statuses) }])),
  });
  const documents = await describeDocuments(tx, viewer, judged, citedVersions(findings));
  const approved = new Set(documents.filter(({ approval }) => approval).map(({ versionId }) => versionId));
  return {
    ...summary,
    ...matrix,
    clauses: matrix.clauses.map((clause) => ({ ...clause, basis: findBasis(clause, approved) })),
    notices: [
      ...(result ? omissions(viewer, versions, judged.length) : []),
      ...(await voidExclusions(tx, viewer, assessment)),
      ...matrix.notices,
    ],
    documents,
    history: await readRuns(tx, id, byId),
    categories: categoriesOf(assessment, viewer),
    packParts: packPartsOf(assessment),
    withheld: [],
    canEdit: can(tx.scope, 'assessment.run'),
    canDelete: can(tx.scope, 'assessment.delete'),
  };
}
