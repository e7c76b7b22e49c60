import { eq } from 'drizzle-orm';
import { yearsAfter } from '../../contract/compliance/records.js';
import type { RegisterName } from '../../contract/registers/declaration.js';
import { describeInputs, type WorkDone } from '../../engine/minutes/describe-inputs.js';
import { listAssessments } from '../assessments/list-assessments.js';
import { presentAssessment } from '../assessments/present-assessment.js';
import { readRuns } from '../assessments/record-run.js';
import { assessments as assessmentRows } from '../assessments/tables.js';
import type { LibraryViewer } from '../library/viewer.js';
import { dayOf } from '../platform/days.js';
import type { Platform } from '../platform/platform.js';
import type { TenantReader } from '../platform/tenants/tenant-transaction.js';
import { readRegister } from '../registers/read-register.js';
import { readProfile } from '../rules/read-profile.js';
import { readKnowledge } from '../sources/engine-for.js';
import { readTasks } from '../tasks/list-tasks.js';
import { tasks } from '../tasks/tables.js';
import { readSummaries } from './read-reviews.js';
import type { MinutesBody } from './tables.js';

/** No register holds objectives: they are what the assessment has for the clauses on setting and measuring them. */
async function readObjectives(
  platform: Platform,
  tx: TenantReader,
  viewer: LibraryViewer,
): Promise<WorkDone['objectives']> {
  const [assessed] = await tx.db
    .select({ id: assessmentRows.id })
    .from(assessmentRows)
    .where(eq(assessmentRows.framework, 'iso-27001'));
  if (!assessed) return undefined;
  const { clauses, documents } = await presentAssessment(platform, tx, viewer, assessed.id);
  const [set, measured] = ['6.2', '9.1'].map((id) => clauses.find(({ clause }) => clause === id));
  return set && measured && { set, measured, documents };
}

/** The inputs of a review as they stand now, counted from the last approved review before it, or else over a year. */
export async function gatherFacts(
  platform: Platform,
  tx: TenantReader,
  viewer: LibraryViewer,
  heldOn: string,
): Promise<Omit<MinutesBody, 'texts'>> {
  const { people, language } = viewer;
  const earlier = (await readSummaries(tx, people)).filter((it) => it.approval && it.heldOn <= heldOn);
  const previous = earlier[0];
  const since = previous?.heldOn ?? yearsAfter(heldOn < dayOf() ? heldOn : dayOf(), -1);
  const knowledge = await readKnowledge(platform, tx);
  const entriesOf = async (name: RegisterName) => (await readRegister(tx, name, people, language)).entries;
  const agreed = await readTasks(platform, tx, people, eq(tasks.subjectKind, 'management_review'));
  const assessments: WorkDone['assessments'] = [];
  for (const { id, framework, readiness, assessedAt } of await listAssessments(tx, knowledge)) {
    if (!assessedAt) continue;
    const before = (await readRuns(tx, id, new Map())).findLast(({ at }) => at.slice(0, 10) <= since);
    assessments.push({ name: framework.name, readiness, percentBefore: before?.percent });
  }
  const work: WorkDone = {
    ...{ since, language, assessments, previous: previous?.heldOn },
    // An older review's actions come up again for as long as they are open.
    actions: agreed.filter(
      ({ subject, status }) =>
        subject?.id === previous?.id || (status !== 'done' && earlier.some(({ id }) => id === subject?.id)),
    ),
    objectives: await readObjectives(platform, tx, viewer),
    frameworks: (await readProfile(tx)).frameworks.flatMap((id) => knowledge.catalogue(id)?.name ?? []),
    risks: await entriesOf('risks'),
    suppliers: await entriesOf('suppliers'),
    incidents: await entriesOf('incidents'),
    findings: await entriesOf('findings'),
    processing: await entriesOf('processing'),
    requests: await entriesOf('requests'),
  };
  return { facts: describeInputs(work), since, gatheredAt: new Date().toISOString() };
}
