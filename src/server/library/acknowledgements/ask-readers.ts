import { randomUUID } from 'node:crypto';
import { and, inArray, isNull } from 'drizzle-orm';
import {
  type Acknowledgements,
  type AskReaders,
  MAX_READERS_PER_VERSION,
  type ReaderLinks,
} from '../../../contract/documents/acknowledgements.js';
import type { Scope } from '../../platform/access/authorize.js';
import { ApiError } from '../../platform/api-error.js';
import type { Platform } from '../../platform/platform.js';
import { changeTenant, type TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { acknowledgements } from '../tables.js';
import { listReaders, type VersionInput } from './list-readers.js';
import { mailReaders } from './mail-readers.js';
import { openToCirculate } from './open-version.js';
import { isOfVersion, keyOf, readReaders, type StoredReader } from './read-readers.js';
import { nextExpiry, readerLink } from './reader-link.js';

const QUIET_MILLISECONDS = 86_400_000;

const readPending = (tx: TenantReader, versionId: string): Promise<StoredReader[]> =>
  readReaders(tx, and(isOfVersion(versionId), isNull(acknowledgements.acknowledgedAt)));

const isAmong = (readers: StoredReader[]) =>
  inArray(
    acknowledgements.id,
    readers.map(({ id }) => id),
  );

/** Someone who has been asked already is left as they are, so it is safe to repeat. */
export async function askReaders(
  platform: Platform,
  scope: Scope,
  { id, language, people }: VersionInput & AskReaders,
): Promise<Acknowledgements> {
  await changeTenant(platform, scope, async (tx) => {
    const { documentId } = await openToCirculate(tx, id);
    const asked = new Set((await readReaders(tx, isOfVersion(id))).map(keyOf));
    const added = [...new Map(people.map((person) => [keyOf(person), person])).values()].filter(
      (person) => !asked.has(keyOf(person)),
    );
    if (added.length === 0) return;
    if (asked.size + added.length > MAX_READERS_PER_VERSION) {
      throw new ApiError('conflict', { key: 'tooManyReaders', limit: MAX_READERS_PER_VERSION });
    }
    const common = {
      tenantId: scope.tenantId,
      versionId: id,
      language,
      askedBy: scope.actor.id,
      expiresAt: nextExpiry(),
    };
    const rows = added.map((person) => {
      const rowId = randomUUID();
      const mail = person.email && platform.settings.SMTP_URL ? ('waiting' as const) : ('none' as const);
      return { ...common, id: rowId, mail, person: tx.seal(acknowledgements.person, rowId, person) };
    });
    await tx.db.insert(acknowledgements).values(rows);
    tx.audit('document.circulated', documentId, { versionId: id, count: rows.length });
    if (rows.some(({ mail }) => mail === 'waiting'))
      await platform.jobs.enqueue(tx, mailReaders, { tenantId: scope.tenantId });
  });
  return listReaders(platform, scope, { id, language });
}

/** Mails those who have not acknowledged, each at most once a day. */
export function remindReaders(platform: Platform, scope: Scope, { id }: { id: string }): Promise<{ reminded: number }> {
  return changeTenant(platform, scope, async (tx) => {
    const { documentId } = await openToCirculate(tx, id);
    const isRested = ({ mailedAt }: StoredReader): boolean =>
      Date.now() - (mailedAt?.getTime() ?? 0) > QUIET_MILLISECONDS;
    const pending = platform.settings.SMTP_URL ? await readPending(tx, id) : [];
    const due = pending.filter((reader) => reader.email && isRested(reader));
    if (due.length > 0) {
      await tx.db.update(acknowledgements).set({ mail: 'waiting', expiresAt: nextExpiry() }).where(isAmong(due));
      tx.audit('document.reminded', documentId, { versionId: id, count: due.length });
      await platform.jobs.enqueue(tx, mailReaders, { tenantId: scope.tenantId });
    }
    return { reminded: due.length };
  });
}

/** Whoever holds a link can acknowledge in that person's name, so each row says from now on that it was shown. */
export function showLinks(
  platform: Platform,
  scope: Scope,
  { id, ids, port }: { id: string; ids?: string[]; port?: number },
): Promise<ReaderLinks> {
  return changeTenant(platform, scope, async (tx) => {
    const { documentId } = await openToCirculate(tx, id);
    const shown = (await readPending(tx, id)).filter((reader) => ids?.includes(reader.id) ?? true);
    if (shown.length > 0) {
      await tx.db.update(acknowledgements).set({ linkShown: true, expiresAt: nextExpiry() }).where(isAmong(shown));
      tx.audit('document.links_shown', documentId, { versionId: id, count: shown.length });
    }
    return {
      links: shown.map((it) => ({
        id: it.id,
        name: it.name,
        email: it.email,
        link: readerLink(platform, it.id, port),
      })),
    };
  });
}
