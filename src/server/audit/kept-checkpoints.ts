import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Store } from '../platform/store.js';
import { checkpointSchema } from './checkpoint-signature.js';
import type { Checkpoint } from './tables.js';

// Whoever can cut the log's tail can cut the checkpoints with it, so the latest is also kept outside the database.
const pathOf = ({ settings }: Store, tenantId: string): string =>
  join(settings.DATA_DIR, 'audit-checkpoints', `${tenantId}.json`);

export async function readKeptCheckpoint(store: Store, tenantId: string): Promise<Checkpoint[]> {
  const text = await readFile(pathOf(store, tenantId), 'utf8').catch(() => undefined);
  return text ? [checkpointSchema.parse(JSON.parse(text))] : [];
}

export async function keepCheckpoint(store: Store, checkpoint: Checkpoint): Promise<void> {
  const path = pathOf(store, checkpoint.tenantId);
  const partial = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(partial, JSON.stringify(checkpoint), { flush: true });
  await rename(partial, path);
}

export function forgetCheckpoint(store: Store, tenantId: string): Promise<void> {
  return rm(pathOf(store, tenantId), { force: true });
}
