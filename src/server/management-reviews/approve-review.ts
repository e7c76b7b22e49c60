import {
  type ManagementReview,
  type MinutesApproval,
  NEEDED_FIELDS,
} from '../../contract/compliance/management-reviews.js';
import type { Language } from '../../contract/languages.js';
import { outlineMinutes } from '../../engine/minutes/outline-minutes.js';
import { redactForStorage } from '../../engine/privacy/redact-for-storage.js';
import { servableClauses } from '../../engine/registers/register-evidence.js';
import { composeCopy, writeCopy } from '../../engine/report/approved-copy.js';
import { translator } from '../../engine/text/translator.js';
import { readOrganizationName } from '../accounts/read-organization-name.js';
import { readPeople } from '../accounts/read-people.js';
import { giveApproval, withdrawApproval } from '../approvals/give-approval.js';
import { insertRecord } from '../assessments/records/keep-records.js';
import { operatingRecords } from '../assessments/tables.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError } from '../platform/api-error.js';
import { isAhead } from '../platform/days.js';
import { openFile, readWholeFile } from '../platform/files/read-file.js';
import { dropUnlessKept, writeFile } from '../platform/files/write-file.js';
import type { Platform } from '../platform/platform.js';
import { isAbout } from '../platform/subjects/subject-columns.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { findReview, readReview, subjectOfReview } from './read-reviews.js';

interface Asked {
  id: string;
  language: Language;
}

type Download = { fileName: string; bytes: Uint8Array };

async function writeOut(platform: Platform, scope: Scope, review: ManagementReview, language: Language) {
  const organizationName = await readTenant(platform, scope, readOrganizationName);
  const people = await readPeople(platform, scope);
  const copy = composeCopy(people.named, language, (named) => ({
    outline: outlineMinutes(review, organizationName, language, named),
  }));
  const title = translator(language, 'management-review')('named', { date: review.heldOn });
  return { copy, fileName: `${title}.docx`, bytes: await writeCopy(copy) };
}

function assertApprovable({ approval, revision, heldOn, texts }: ManagementReview, seen: number): void {
  if (approval) throw new ApiError('conflict', 'alreadyApproved');
  if (revision !== seen) throw new ApiError('conflict', 'changedSinceOpened');
  if (isAhead(heldOn)) throw new ApiError('conflict', 'meetingNotHeld');
  if (NEEDED_FIELDS.some((field) => !texts[field])) {
    throw new ApiError('conflict', 'minutesIncomplete');
  }
}

/** Locks the minutes, and keeps them as a record for the clauses on management review. */
export async function approveReview(
  platform: Platform,
  scope: Scope,
  { id, language, revision, note: typed }: Asked & MinutesApproval,
): Promise<ManagementReview> {
  assertCan(scope, 'approval.give');
  const people = await readPeople(platform, scope);
  const review = await readReview(platform, scope, { id });
  assertApprovable(review, revision);
  const note = redactForStorage(typed);
  const approval = { id, version: revision, by: people.named(scope.actor.id), at: new Date().toISOString(), note };
  const { copy, fileName, bytes } = await writeOut(platform, scope, { ...review, approval }, language);
  const file = await writeFile(platform, fileName, [bytes]);
  try {
    await changeTenant(platform, scope, async (tx) => {
      assertApprovable(await findReview(platform, tx, people, id), revision);
      const subject = subjectOfReview(review.id);
      await giveApproval(tx, subject, { version: revision, note, digest: file.sha256 });
      const about = { alsoFor: servableClauses('minutes'), date: review.heldOn, note, source: 'minutes' as const };
      await insertRecord(tx, file, { ...about, copy }, subject);
      tx.audit('minutes.approved', review.id, { sha256: file.sha256 });
    });
  } finally {
    await dropUnlessKept(platform, file);
  }
  return readReview(platform, scope, { id });
}

/** The minutes are a draft again, and no longer a record. */
export async function reopenReview(
  platform: Platform,
  scope: Scope,
  { id }: { id: string },
): Promise<ManagementReview> {
  assertCan(scope, 'approval.withdraw');
  const people = await readPeople(platform, scope);
  await changeTenant(platform, scope, async (tx) => {
    const review = await findReview(platform, tx, people, id);
    if (!(await withdrawApproval(tx, subjectOfReview(id), review.revision))) return;
    await tx.db.delete(operatingRecords).where(isAbout(operatingRecords, subjectOfReview(id)));
    tx.audit('minutes.withdrawn', review.id);
  });
  return readReview(platform, scope, { id });
}

/** The very file that was approved, or else the draft. */
export async function exportMinutes(platform: Platform, scope: Scope, { id, language }: Asked): Promise<Download> {
  const review = await readReview(platform, scope, { id });
  const kept = await readTenant(platform, scope, async (tx) => {
    const [record] = await tx.db
      .select({ fileId: operatingRecords.fileId })
      .from(operatingRecords)
      .where(isAbout(operatingRecords, subjectOfReview(id)));
    return record && openFile(tx, record.fileId);
  });
  if (!kept) return writeOut(platform, scope, review, language);
  return { fileName: kept.fileName, bytes: await readWholeFile(platform, kept) };
}
