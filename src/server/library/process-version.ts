import { and, eq } from 'drizzle-orm';
import { MAX_LIBRARY_PAGES } from '../../contract/documents/library.js';
import { readerDigest } from '../../engine/analysis-digests.js';
import { DocumentError } from '../../engine/documents/document-error.js';
import { type Encoding, encodeVersion } from '../../engine/library/encode-version.js';
import { splitVectors } from '../../engine/library/store-vectors.js';
import type { Scope } from '../platform/access/authorize.js';
import { readWholeFile } from '../platform/files/read-file.js';
import { toApiError } from '../platform/http/reply-with-error.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, readTenant, type TenantWriter } from '../platform/tenants/tenant-transaction.js';
import type { ClaimedVersion } from './claim-version.js';
import { IS_CURRENT, openVersionFile, readEncoded, readVersions } from './read-versions.js';
import { libraryVersions } from './tables.js';

/** After this many attempts at one file that failed or never ended, it is given up so that it cannot hold up the rest. */
const MAX_FAULTS = 3;

/** A shutdown, a full queue or a database that is away says nothing about the file. */
const isBlameless = (error: unknown, signal: AbortSignal): boolean =>
  signal.aborted || toApiError(error).code === 'unavailable';

async function finish(
  tx: TenantWriter,
  { id, documentId }: ClaimedVersion,
  outcome: Encoding | DocumentError,
): Promise<void> {
  const versions = await readVersions(tx, eq(libraryVersions.documentId, documentId));
  const version = versions.find((it) => it.id === id);
  if (!version || version.status === 'ready' || version.status === 'failed') return;
  const change = (which: string, values: Partial<typeof libraryVersions.$inferInsert>) =>
    tx.db.update(libraryVersions).set(values).where(eq(libraryVersions.id, which));
  const { fileName, sha256, bytes } = version;
  const done = { progress: 1, claimedUntil: null, faults: 0, reader: readerDigest() };

  if (outcome instanceof DocumentError) {
    // A file that an earlier release could read keeps that reading.
    if (version.isCurrent) {
      await change(id, { ...done, status: 'ready' });
      return tx.skipAudit();
    }
    const failure = { reason: outcome.reason, values: outcome.values };
    const head = tx.seal(libraryVersions.head, id, { fileName, sha256, bytes, failure });
    await change(id, { ...done, status: 'failed', head });
    return tx.audit('document.unreadable', documentId, { versionId: id, reason: outcome.reason });
  }

  const { encoded, facts, reused } = outcome;
  const head = tx.seal(libraryVersions.head, id, { fileName, sha256, bytes, facts });
  const current = versions.find(({ isCurrent }) => isCurrent);
  // Two workers may finish two versions in either order.
  if (current && current.number > version.number) await change(id, { ...done, status: 'ready', head });
  else {
    if (current) await change(current.id, { isCurrent: false, content: null, vectors: null });
    const { content, vectors } = splitVectors(encoded);
    await change(id, {
      ...done,
      status: 'ready',
      isCurrent: true,
      head,
      content: tx.seal(libraryVersions.content, id, content),
      vectors: tx.seal(libraryVersions.vectors, id, vectors),
    });
  }
  tx.audit('document.read', documentId, { versionId: id, passages: encoded.passages.length, reused });
}

async function encode(platform: Platform, scope: Scope, claim: ClaimedVersion, signal: AbortSignal): Promise<Encoding> {
  if (claim.faults >= MAX_FAULTS) throw new DocumentError('interrupted', { limit: MAX_FAULTS });
  const { file, earlier } = await readTenant(platform, scope, async (tx) => ({
    file: await openVersionFile(tx, claim.id),
    earlier: await readEncoded(
      tx,
      and(eq(libraryVersions.documentId, claim.documentId), IS_CURRENT, eq(libraryVersions.reader, readerDigest())),
    ),
  }));
  return encodeVersion(platform.engine.models, await readWholeFile(platform, file), file.fileName, {
    earlier,
    signal,
    maxPages: MAX_LIBRARY_PAGES,
    onProgress: claim.report,
  });
}

/** Reads and encodes a claimed version. A file that cannot be read is marked so, and is no failure of the job. */
export async function processVersion(
  platform: Platform,
  scope: Scope,
  claim: ClaimedVersion,
  signal: AbortSignal,
): Promise<void> {
  try {
    const outcome = await encode(platform, scope, claim, signal).catch((error: unknown) => {
      if (error instanceof DocumentError) return error;
      if (isBlameless(error, signal) || claim.faults + 1 < MAX_FAULTS) throw error;
      platform.log.error({ err: error, versionId: claim.id }, 'A library file was given up');
      return new DocumentError('interrupted', { limit: MAX_FAULTS });
    });
    await changeTenant(platform, scope, (tx) => finish(tx, claim, outcome));
    await claim.release();
  } catch (error) {
    await claim.release(claim.faults + (isBlameless(error, signal) ? 0 : 1));
    throw error;
  }
}
