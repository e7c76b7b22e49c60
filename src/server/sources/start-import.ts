import { setTimeout as sleep } from 'node:timers/promises';
import type { Language } from '../../contract/languages.js';
import type { OwnSource } from '../../contract/standards.js';
import { DocumentError } from '../../engine/documents/document-error.js';
import { ImportError } from '../../engine/knowledge/import/imported-source.js';
import { readSource } from '../../engine/knowledge/import/read-source.js';
import type { Scope } from '../platform/access/authorize.js';
import { assertCan } from '../platform/access/can.js';
import { ApiError, notFound } from '../platform/api-error.js';
import { limitConcurrency } from '../platform/limit-concurrency.js';
import type { Platform } from '../platform/platform.js';
import { changeTenant, readTenant } from '../platform/tenants/tenant-transaction.js';
import { addSource } from './add-source.js';
import { requestEncoding } from './encode-source.js';
import { listSources } from './list-sources.js';

interface SourceFile {
  bytes: Uint8Array;
  fileName: string;
  name: string | undefined;
  /** Of a refusal. */
  language: Language;
  signal?: AbortSignal;
}

const POLL_MILLISECONDS = 250;
const inTurn = limitConcurrency({ running: 1, waiting: 4 });

/** Reads the file now, so that a bad one is refused to its sender, and leaves the slow encoding to a job. */
export async function startImport(
  platform: Platform,
  scope: Scope,
  { language, signal, ...file }: SourceFile,
): Promise<OwnSource> {
  assertCan(scope, 'organization.manageSources');
  const source = await inTurn(() => readSource(file, signal), { signal }).catch((error: unknown) => {
    if (error instanceof DocumentError) throw new ApiError('unreadable_source', error.messageIn(language));
    throw error instanceof ImportError ? new ApiError('unreadable_source', error.message) : error;
  });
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
    if (!latest) throw notFound('Source');
  }
  return latest;
}
