import { randomUUID } from 'node:crypto';
import type { OwnSource } from '../../contract/compliance/standards.js';
import type { ImportedSource } from '../../engine/knowledge/import/imported-source.js';
import { foldText } from '../../engine/text/fold-text.js';
import { ApiError } from '../platform/api-error.js';
import type { TenantWriter } from '../platform/tenants/tenant-transaction.js';
import { listSources } from './list-sources.js';
import { discardSource } from './remove-source.js';
import { ownSources } from './tables.js';

const MAX_SOURCES = 20;

/** A failed import gives way to a new one of its name. */
async function makeRoomFor(tx: TenantWriter, name: string): Promise<void> {
  const sources = await listSources(tx);
  const namesake = sources.find((source) => foldText(source.name) === foldText(name));
  if (namesake?.status === 'failed') return discardSource(tx, namesake.id);
  if (namesake) throw new ApiError('conflict', 'sourceNameTaken');
  if (sources.length >= MAX_SOURCES) throw new ApiError('conflict', { key: 'tooManySources', limit: MAX_SOURCES });
}

/** Without `vectors`, the source is stored as importing, and the caller has it encoded. */
export async function addSource(tx: TenantWriter, source: ImportedSource, vectors?: Uint8Array): Promise<OwnSource> {
  await makeRoomFor(tx, source.name);
  const state: Pick<OwnSource, 'status' | 'progress'> = vectors
    ? { status: 'ready', progress: 1 }
    : { status: 'importing', progress: 0 };
  const [id, createdAt] = [randomUUID(), new Date()];
  const head = { name: source.name, format: source.format, clauseCount: source.clauses.length };
  await tx.db.insert(ownSources).values({
    tenantId: tx.scope.tenantId,
    id,
    createdAt,
    ...state,
    head: tx.seal(ownSources.head, id, head),
    body: tx.seal(ownSources.body, id, source),
    vectors: tx.seal(ownSources.vectors, id, vectors ?? new Uint8Array()),
  });
  tx.audit('source.added', id, { format: head.format, clauses: head.clauseCount });
  return { id, ...head, ...state, createdAt: createdAt.toISOString() };
}
