import { readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { flushPath } from '../flush-path.js';

/** Made beside its place and then renamed, so that a first start that is killed leaves no half-made database. */
export default async function createCluster(folder: string): Promise<void> {
  const partial = `${folder}.partial`;
  rmSync(partial, { recursive: true, force: true });
  await (await PGlite.create(partial)).close();
  for (const path of readdirSync(partial, { recursive: true, encoding: 'utf8' })) flushPath(join(partial, path));
  renameSync(partial, folder);
  flushPath(dirname(folder));
}
