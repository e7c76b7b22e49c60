import { randomBytes, randomUUID } from 'node:crypto';
import { sha256Of } from '../../src/engine/pack/pack-files.js';
import { sealAt } from '../../src/server/platform/keys/create-sealer.js';
import { openRootKeys } from '../../src/server/platform/keys/open-root-keys.js';
import { createLog } from '../../src/server/platform/log.js';
import { openDatabase } from '../../src/server/platform/open-store.js';
import { readServerSettings } from '../../src/server/platform/settings.js';

/** The folder of 0.1.0 has no record, and no file of several chunks. This adds one as that release stored it, and returns it. */
export async function addLargeRecord(storage, release) {
  if (release !== '0.1.0') return undefined;
  const settings = readServerSettings(storage.env);
  const { database, close } = await openDatabase(settings, createLog('silent'));
  const query = (text, values = []) => database.withConnection((connection) => connection.query(text, values));
  try {
    const [{ tenant, assessment, keys }] = await query(
      'SELECT tenant_id AS tenant, a.id AS assessment, keys FROM assessments a JOIN tenants ON tenants.id = tenant_id',
    );
    const keyring = (await openRootKeys(database, settings)).unwrapTenantKeys(tenant, keys);
    const [id, file] = [randomUUID(), randomBytes(700_000)];
    const seal = (column, value) => sealAt(keyring, [tenant, 'operating_records', column, id], value);
    const about = { clause: 'A.8.13', date: '2024-01-01', note: '', fileName: 'restore.log' };
    const head = seal('head', { ...about, sha256: sha256Of(file), bytes: file.length });
    const values = [tenant, id, assessment, head, seal('file', file), randomUUID()];
    await query('INSERT INTO operating_records VALUES ($1, $2, $3, $4, $5, $6)', values);
    return file;
  } finally {
    await close();
  }
}
