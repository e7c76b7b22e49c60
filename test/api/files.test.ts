import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { takeBackup } from '../../src/server/backup/take-backup.js';
import { withSnapshot } from '../../src/server/backup/with-snapshot.js';
import { eraseTenant } from '../../src/server/data/erase-data.js';
import { rotateTenantKeys } from '../../src/server/keys/feature.js';
import { authorizeSystem } from '../../src/server/platform/access/authorize.js';
import { CHUNK_BYTES } from '../../src/server/platform/files/chunks.js';
import { sweepFiles } from '../../src/server/platform/files/sweep-files.js';
import { writeFile } from '../../src/server/platform/files/write-file.js';
import { hasRoomForUpload } from '../../src/server/platform/http/count-upload-bytes.js';
import { acrossTenants } from '../../src/server/platform/tenants/across-tenants.js';
import { assess, formWith, processed, settled, upload } from '../support/library-client.js';
import { signIn, testAccounts } from '../support/test-accounts.js';
import { useTestServer } from '../support/test-server.js';

const server = useTestServer({ features: [testAccounts] });
const RECORD = randomBytes(5 * CHUNK_BYTES + 7);
const WORDINGS = ['Backups of the walrus ledger are taken weekly.', 'Backups of the walrus ledger are taken daily.'];

let admin;
let records;

const everywhere = (query) => acrossTenants(server.platform, 'files', (db) => db.execute(query));
const chunkCount = async () => (await everywhere('SELECT 1 FROM file_chunks')).length;
const attach = (contents, name, fields = {}) =>
  admin.post(records, formWith(contents, name, { clause: 'A.8.13', date: '2024-01-01', ...fields }));
const attached = ({ body }, name) => body.clauses.flatMap((it) => it.records).find((it) => it.fileName === name);

/** Only the owner may change a chunk. */
const age = () => server.sql(`UPDATE file_chunks SET written_at = now() - interval '2 hours'`);

beforeAll(async () => {
  admin = await signIn(server, { roles: ['org_admin', 'enterprise_user'] });
  const { document } = (await upload(admin, 'backups.txt', WORDINGS[0])).body;
  await admin.post(`/api/library/documents/${document.id}/versions`, formWith(WORDINGS[1], 'backups.txt'));
  await processed(admin);
  records = `/api/assessments/${(await assess(admin, 'iso-27001')).id}/records`;
});

test('a file is stored in small sealed rows, and comes back whole, also after a rotation, for its tenant alone', async () => {
  const { id } = attached(await attach(RECORD, '..\u202e re:store?.bin'), '..\u202e re:store?.bin');
  const [{ largest, plain }] = await everywhere(
    `SELECT max(octet_length(body)) AS largest, bool_or(position('walrus'::bytea IN body) > 0) AS plain FROM file_chunks`,
  );
  expect([largest < CHUNK_BYTES + 64, plain]).toEqual([true, false]);

  await rotateTenantKeys(server.platform);
  const { bytes, headers } = await admin.get(`${records}/${id}/file`);
  expect([bytes.equals(RECORD), headers.get('content-length')]).toEqual([true, String(RECORD.length)]);
  expect((await (await signIn(server, { roles: ['org_admin'] })).get(`${records}/${id}/file`)).status).toBe(404);
});

test('a refused, repeated or broken-off upload leaves nothing', async () => {
  const before = await chunkCount();
  expect((await attach(RECORD, 'late.bin', { date: '2999-01-01' })).status).toBe(400);
  expect((await attach(RECORD, 'undated.bin', { date: 'soon' })).status).toBe(400);
  expect((await upload(admin, 'noise.exe', RECORD)).body.code).toBe('unsupported_format');
  expect((await upload(admin, 'again.txt', WORDINGS[1])).body.outcome).toBe('duplicate');
  expect(await chunkCount()).toBe(before);

  const headers = { 'x-test-account': admin.id, 'content-type': 'multipart/form-data; boundary=b' };
  const sending = request(server.url + records, { method: 'POST', headers }).on('error', () => undefined);
  sending.write('--b\r\nContent-Disposition: form-data; name="file"; filename="cut.bin"\r\n\r\n');
  sending.write(RECORD);
  // Stored while the rest has yet to arrive, so it is not gathered in memory.
  await vi.waitFor(async () => expect(await chunkCount()).toBeGreaterThan(before), 30_000);
  sending.destroy();
  await vi.waitFor(async () => expect(await chunkCount()).toBe(before), 30_000);
});

const filePart = (bytes) =>
  `--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\n${'a'.repeat(bytes)}\r\n`;

/** Sends a form on a connection of its own. `statuses` are those of the replies so far. */
function sendForm(parts) {
  const socket = connect(new URL(server.url).port, '127.0.0.1').on('error', () => undefined);
  onTestFinished(() => socket.destroy());
  let heard = '';
  socket.on('data', (chunk) => {
    heard += chunk;
  });
  const body = `${parts}--b--`;
  const type = 'content-type: multipart/form-data; boundary=b';
  const headers = ['host: localhost', `x-test-account: ${admin.id}`, type, `content-length: ${body.length}`];
  socket.write([`POST ${records} HTTP/1.1`, ...headers, '', body].join('\r\n'));
  return { socket, statuses: () => [...heard.matchAll(/HTTP\/1\.1 (\d+)/g)].map(([, status]) => Number(status)) };
}

test('after a form that is refused midway, the next request on its connection is answered', async () => {
  const { socket, statuses } = sendForm(filePart(1) + filePart(3 * CHUNK_BYTES));
  await vi.waitFor(() => expect(statuses()).toEqual([400]), 30_000);
  socket.write('GET /healthz HTTP/1.1\r\nhost: localhost\r\n\r\n');
  await vi.waitFor(() => expect(statuses()).toEqual([400, 200]), 30_000);
});

test('an upload whose sender leaves while it is being authorized keeps no room from others', async () => {
  await once(sendForm(filePart(1)).socket.end(), 'close');
  // By the end of a later upload, the first has been authorized too.
  expect((await attach(RECORD, 'undated.bin', { date: 'soon' })).status).toBe(400);
  await vi.waitFor(() => expect(hasRoomForUpload(256 * 1024 * 1024)).toBe(true), 30_000);
});

test('the archive holds every version and record as it was uploaded', async () => {
  const entries = unzipSync((await admin.get('/api/data/organization/archive')).bytes);
  const { tables } = JSON.parse(Buffer.from(entries['organization.json']).toString());
  const contentOf = ({ file_id }) => Buffer.from(entries[tables.files.find(({ id }) => id === file_id).path]);
  const versions = tables.library_versions.toSorted((a, b) => a.number - b.number);
  expect(versions.map((version) => contentOf(version).toString())).toEqual(WORDINGS);
  expect(contentOf(tables.operating_records[0]).equals(RECORD)).toBe(true);
  for (const path of Object.keys(entries)) expect(path).toMatch(/^(organization\.json|files\/[0-9a-f][\w.-]+)$/);
  expect(tables.files[0]).not.toHaveProperty('secret');
});

test("every table of an organisation's data is exported or listed with a reason", async () => {
  const { tables, leftOut } = (await admin.get('/api/data/organization/export')).body;
  const owned = await server.sql(`WITH RECURSIVE owned (oid) AS (
      SELECT oid FROM pg_class c WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'
        AND (relname = 'tenants' OR EXISTS (SELECT FROM pg_attribute WHERE attrelid = c.oid AND attname = 'tenant_id'))
      UNION SELECT conrelid FROM pg_constraint JOIN owned ON confrelid = owned.oid
    ) SELECT oid::regclass::text AS name, attname AS column FROM owned JOIN pg_attribute ON attrelid = oid AND attnum > 0`);
  expect(owned.filter(({ name }) => !tables[name] && !leftOut[name])).toEqual([]);
  // The list names nothing that has gone, and nothing that looks like a credential is exported.
  const known = owned.flatMap(({ name, column }) => [name, `${name}.${column}`]);
  expect(Object.keys(leftOut).filter((name) => !known.includes(name))).toEqual([]);
  const exported = owned.filter(({ name, column }) => tables[name] && !leftOut[`${name}.${column}`]);
  expect(exported.filter(({ column }) => /token|secret|password|digest|_key$/.test(column))).toEqual([]);
});

test('an export of many rows has each once, and the organisation can write while it waits to be read', async () => {
  await server.sql(
    `INSERT INTO question_counts SELECT $1::uuid, date '2020-01-01' + n, repeat('m', 500), n, now() FROM generate_series(1, 4000) n`,
    [admin.tenantId],
  );
  const unread = await fetch(`${server.url}/api/data/organization/export`, { headers: { 'x-test-account': admin.id } });
  expect((await admin.post('/api/conversations', { title: 'Meanwhile' })).status).toBe(200);
  const counts = (await unread.json()).tables.question_counts.map(({ questions }) => questions);
  expect(counts).toEqual(Array.from({ length: 4000 }, (_, at) => at + 1));
});

test('a backup serves others while it runs, and keeps a file that is deleted and swept meanwhile', async () => {
  const { id } = attached(await attach(RECORD, 'doomed.bin'), 'doomed.bin');
  await age();
  const before = await chunkCount();
  const counts = { file_chunks: 0, operating_records: 0 };
  let start;
  const meanwhile = new Promise((resolve) => {
    start = resolve;
  }).then(async () => {
    expect((await admin.delete(`${records}/${id}`)).status).toBe(200);
    await sweepFiles(server.platform);
  });
  await withSnapshot(server.platform.database, async ({ batches }) => {
    start();
    await meanwhile;
    for await (const { table, rows } of batches()) if (table in counts) counts[table] += rows.length;
  });
  expect(counts).toEqual({ file_chunks: before, operating_records: 2 });

  const arriving = await writeFile(server.platform, 'arriving.bin', [RECORD.subarray(0, 10)]);
  await sweepFiles(server.platform);
  expect(await chunkCount()).toBe(before - 6 + 1);
  expect(gunzipSync(readFileSync(await takeBackup(server.platform))).toString()).not.toContain(arriving.id);
});

test('a file that lacks a chunk is neither downloaded, exported nor backed up as if it were whole', async () => {
  const { id } = attached(await attach(RECORD, 'damaged.bin'), 'damaged.bin');
  await everywhere(
    `DELETE FROM file_chunks WHERE position = 3 AND file_id IN (SELECT file_id FROM operating_records WHERE id = '${id}')`,
  );
  await expect(admin.get(`${records}/${id}/file`)).rejects.toThrow();
  await expect(admin.get('/api/data/organization/archive')).rejects.toThrow();
  await expect(takeBackup(server.platform)).rejects.toThrow(/Chunk 3 .* is missing/);
});

test("deleting what owns a file destroys the file's key at once, and the sweep frees its room", async () => {
  const fileCount = async () => (await everywhere('SELECT 1 FROM files')).length;
  const assessment = records.replace('/records', '');
  await settled(admin, assessment.split('/').at(-1));
  expect((await admin.delete(assessment)).status).toBe(200);
  expect(await fileCount()).toBe(WORDINGS.length);
  await eraseTenant(server.platform, await authorizeSystem(server.platform, 'erasure', admin.tenantId));
  expect(await fileCount()).toBe(0);
  await age();
  await sweepFiles(server.platform);
  expect(await chunkCount()).toBe(0);
});
