import { type PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import type { Scope } from '../platform/access/authorize.js';
import { openFile, streamFile } from '../platform/files/read-file.js';
import type { Store } from '../platform/store.js';
import { readTenant } from '../platform/tenants/tenant-transaction.js';
import { type ExportedFile, exportOrganization } from './export-organization.js';

/**
 * One ZIP with organization.json and every file that it lists. After a failure, as when one of them is deleted
 * meanwhile, the ZIP has no end, so it cannot pass for whole.
 */
export async function archiveOrganization(store: Store, scope: Scope): Promise<Readable> {
  const files: ExportedFile[] = [];
  const tables = await exportOrganization(store, scope, (file) => files.push(file));
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const left = new AbortController();
  output.once('close', () => left.abort());
  zip.on('error', (error) => output.destroy(error));

  async function add(path: string, content: AsyncIterable<string | Buffer>, compress: boolean): Promise<void> {
    const stream = Readable.from(content, { objectMode: false, signal: left.signal });
    zip.addReadStream(stream, path, { compress });
    await finished(stream);
  }

  async function fill(): Promise<void> {
    await add('organization.json', tables, true);
    for (const { id, path } of files) {
      // Most are PDF or DOCX, and compressed already.
      await add(path, streamFile(store, await readTenant(store, scope, (tx) => openFile(tx, id))), false);
    }
    zip.end();
  }
  fill().catch((error) => output.destroy(error));
  return output;
}
