import { incidents } from '../../../contract/registers/incidents.js';
import type { DeadlineMark } from '../../../contract/registers/input.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import { redactForStorage } from '../../../engine/privacy/redact-for-storage.js';
import { draftNotice } from '../../../engine/registers/draft-notice.js';
import { duesOf } from '../../../engine/registers/dues.js';
import type { Outline } from '../../../engine/report/outline.js';
import type { Scope } from '../../platform/access/authorize.js';
import { assertCan } from '../../platform/access/can.js';
import { ApiError, notFound } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import { changeTenant, readTenant } from '../../platform/tenants/tenant-transaction.js';
import { readAdopter } from '../../templates/fill-for-organization.js';
import { refuseFuture } from '../entries/check-entry.js';
import { addEvent } from '../entries/history.js';
import { type EntryAddress, readDetail } from '../entries/read-detail.js';
import { findEntry } from '../entries/read-entries.js';
import { updateEntry } from '../entries/write-entries.js';

/** Records that a report was sent, or why none is due. A later report's clock then runs from that time. */
export async function markDeadline(
  platform: Platform,
  scope: Scope,
  input: EntryAddress & DeadlineMark,
): Promise<void> {
  assertCan(scope, 'register.update');
  const { register, id, language, deadline, outcome } = input;
  refuseFuture(input.at);
  if (outcome === 'not_required' && !input.reason) throw new ApiError('invalid_request', 'notRequiredNeedsReason');
  const at = new Date(input.at ?? Date.now()).toISOString();
  const reason = input.reason ? redactForStorage(input.reason) : undefined;
  await changeTenant(platform, scope, async (tx) => {
    const entry = await findEntry(tx, register, id);
    const due = duesOf(REGISTERS[register], entry, language).find((each) => each.law && each.id === deadline);
    if (!due) throw notFound('deadline');
    const settled = { ...entry.settled, [deadline]: outcome ? { outcome, at, reason } : undefined };
    await updateEntry(tx, entry, { ...entry, settled });
    const label = `${due.label} (${due.law?.label})`;
    await addEvent(tx, id, 'deadline', { deadline: { label, outcome }, text: reason, happenedAt: input.at && at });
    tx.audit('entry.decided', id, { register, deadline, status: outcome });
  });
}

export async function readNotice(
  platform: Platform,
  scope: Scope,
  { deadline, ...address }: Omit<EntryAddress, 'register'> & { deadline: string },
): Promise<Outline> {
  const entry = await readDetail(platform, scope, { ...address, register: incidents.name });
  const due = entry.dues.find(({ id, law }) => law && id === deadline);
  if (!due) throw notFound('deadline');
  return draftNotice(entry, due, { ...(await readTenant(platform, scope, readAdopter)), language: address.language });
}
