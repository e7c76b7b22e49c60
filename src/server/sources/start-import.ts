import { setTimeout as sleep } from 'node:timers/promises';
import type { OwnSource } from '../../contract/compliance/standards.js';
import type { Scope } from '../platform/access/authorize.js';
import { notFound } from '../platform/api-error.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { addSource } from './add-source.js';
import { requestEncoding } from './encode-source.js';
import { listSources } from './list-sources.js';
import { readSourceFile, type SourceFile } from './read-source-file.js';

const POLL_MILLISECONDS = 250;

/** Reads the file now, so that a bad one is refused to its sender, and leaves the slow encoding to a job. */
export async function startImport(platform: Platform, scope: Scope, file: SourceFile): Promise<OwnSource> {
  const { source } = await readSourceFile(scope, file);
  return changeTenant(platform, scope, async (tx) => {
    const added = await addSource(tx, source);
    await requestEncoding(platform, tx, added.id);
    return added;
  });
}

/** The source once its import has ended, or as it stands when the time is up. */
export async function waitForImport(
  platform: Platform,
  scope: Scope,
  { source, seconds, signal }: { source: OwnSource; seconds: number; signal: AbortSignal },
): Promise<OwnSource> {
  const deadline = Date.now() + seconds * 1000;
  let latest: OwnSource | undefined = source;
  while (latest.status === 'importing' && Date.now() < deadline && !signal.aborted) {
    await sleep(POLL_MILLISECONDS);
    latest = (await readTenant(platform, scope, listSources)).find(({ id }) => id === source.id);
    if (!latest) throw notFound('source');
  }
  return latest;
}
