import { randomUUID } from 'node:crypto';
import type { OwnSource } from '../../contract/standards.js';
import type { ImportedSource } from '../../engine/knowledge/import/imported-source.js';
import { foldText } from '../../engine/text/fold-text.js';
import { ApiError } from '../platform/api-error.js';
import type { TenantReader, TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { listSources } from './list-sources.js';
import { ownSources } from './tables.js';

const MAX_SOURCES = 20;

/** Checked before the slow work of encoding, and again when storing. */
export async function ensureRoomFor(tx: TenantReader, name: string): Promise<void> {
  const sources = await listSources(tx);
  if (sources.some((source) => foldText(source.name) === foldText(name))) {
    throw new ApiError('conflict', 'A source with this name exists. Remove it first, or choose another name.');
  }
  if (sources.length >= MAX_SOURCES)
    throw new ApiError('conflict', `An organisation has at most ${MAX_SOURCES} sources.`);
}

export async function addSource(tx: TenantWriter, source: ImportedSource, vectors: Uint8Array): Promise<OwnSource> {
  await ensureRoomFor(tx, source.name);
  const [id, createdAt] = [randomUUID(), new Date()];
  const head = { name: source.name, format: source.format, clauseCount: source.clauses.length };
  await tx.db.insert(ownSources).values({
    tenantId: tx.scope.tenantId,
    id,
    createdAt,
    head: tx.seal(ownSources.head, id, head),
    body: tx.seal(ownSources.body, id, source),
    vectors: tx.seal(ownSources.vectors, id, vectors),
  });
  tx.audit('source.added', id, { format: head.format, clauses: head.clauseCount });
  return { id, ...head, createdAt: createdAt.toISOString() };
}
