import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pruneChain } from '../../src/server/audit/prune-chain.js';
import { verifyExport } from '../../src/server/audit/verify-export.js';
import { authorizeSystem } from '../../src/server/platform/access/authorize.js';
import { setRole } from '../../src/server/platform/db/roles.js';
import { runTransaction } from '../../src/server/platform/db/run-transaction.js';
import { hashEntry } from '../../src/server/platform/tenants/audit-chain.js';
import { runCommand } from '../support/run-command.js';
import { signIn, testAccounts } from '../support/test-accounts.js';
import { useTestServer } from '../support/test-server.js';

const server = useTestServer({ features: [testAccounts] });

/** An organisation with six entries, signed. */
async function signedLog() {
  const admin = await signIn(server, { roles: ['org_admin'] });
  for (let i = 0; i < 5; i++) await admin.post('/api/conversations', { title: 'Plans' });
  const verify = async () => (await admin.post('/api/audit/verify')).body;
  expect(await verify()).toEqual({ verified: 6, signedUpTo: 6 });
  const as = (role, statement) =>
    runTransaction(
      server.platform.database,
      `BEGIN; ${setRole(server.platform.database, role)}; SET LOCAL clauseway.tenant = '${admin.tenantId}'`,
      (connection) => connection.query(statement),
    );
  return { admin, verify, as };
}

/** What someone with the run of the database could do: lift the policies, change rows, and put the policies back. */
async function tamper({ tenantId }, ...statements) {
  const tables = ['audit_entries', 'audit_checkpoints', 'tenants'];
  const force = (word) => tables.map((table) => `ALTER TABLE ${table} ${word} ROW LEVEL SECURITY`);
  const script = [
    ...force('NO FORCE'),
    ...statements.map((each) => each.replaceAll('$ours', `'${tenantId}'`)),
    ...force('FORCE'),
  ];
  await runTransaction(server.platform.database, 'BEGIN', (connection) => connection.script(script.join(';')));
}

function rehash(entries, from) {
  let previousHash = entries[from - 2].hash;
  return entries.map((entry) => {
    if (entry.sequence < from) return entry;
    const changed = { ...entry, action: 'nothing.happened', previousHash };
    previousHash = hashEntry({ ...changed, at: new Date(changed.at) });
    return { ...changed, hash: previousHash };
  });
}

describe('an export', () => {
  let header;
  let entries;
  const check = (lines, key = undefined) => verifyExport(lines.map((line) => JSON.stringify(line)).join('\r\n'), key);

  test('verifies offline, on the command line', async () => {
    const { bytes } = await (await signedLog()).admin.get('/api/audit/export');
    [header, ...entries] = bytes
      .toString()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const file = join(server.platform.settings.DATA_DIR, 'export.jsonl');
    writeFileSync(file, bytes);
    const { status, stdout } = await runCommand(['audit', 'verify', file, `--public-key=${header.publicKey}`]);
    expect([status, stdout]).toEqual([0, expect.stringContaining('7 entries verified, signed up to entry 7')]);
  });

  test.each([
    ['an edit', (all) => all.with(2, { ...all[2], actor: 'user:nobody' }), 'altered', 3],
    ['a deletion', (all) => all.toSpliced(3, 1), 'missing', 4],
    ['a reordering', (all) => all.with(1, all[2]).with(2, all[1]), 'missing', 2],
    ['a rehash after the first checkpoint', (all) => rehash(all, 7), 'rewritten', 7],
    ['a rehash before it', (all) => rehash(all, 3), 'rewritten', 1],
    ['a cut tail', (all) => all.slice(0, 4), 'cut', 5],
    ['a cut head', (all) => all.slice(6), 'missing', 1],
  ])('shows %s', async (_, change, fault, firstBad) => {
    expect(await check([header, ...change(entries)])).toMatchObject({ fault, firstBad });
  });

  test('fails without its checkpoints, or against another key', async () => {
    expect((await check([{ ...header, checkpoints: [] }, ...entries])).fault).toBe('signature');
    expect((await check([header, ...entries], 'A'.repeat(43))).fault).toBe('signature');
  });
});

test('the live log shows a cut tail even when the head and the stored checkpoints are cut to match', async () => {
  const { admin, verify } = await signedLog();
  await tamper(
    admin,
    'DELETE FROM audit_entries WHERE tenant_id = $ours AND sequence > 4',
    'DELETE FROM audit_checkpoints WHERE tenant_id = $ours',
    'UPDATE tenants SET audit_sequence = 4, audit_hash = (SELECT hash FROM audit_entries WHERE tenant_id = $ours AND sequence = 4) WHERE id = $ours',
  );
  expect(await verify()).toMatchObject({ fault: 'cut', firstBad: 5 });
});

test('only the maintenance role deletes entries, and only up to a checkpoint; a pruned log still verifies', async () => {
  const { admin, verify, as } = await signedLog();
  await admin.post('/api/conversations', { title: 'After the checkpoint' });
  await expect(as('app', 'DELETE FROM audit_entries')).rejects.toThrow(/permission denied/);
  await expect(as('maintenance', "UPDATE audit_entries SET actor = ''")).rejects.toThrow(/permission denied/);
  expect(await as('maintenance', 'DELETE FROM audit_entries WHERE sequence = 7 RETURNING 1')).toEqual([]);

  await pruneChain(server.platform, await authorizeSystem(server.platform, 'verify-audit', admin.tenantId), new Date());
  const { entries } = (await admin.get('/api/audit')).body;
  expect(entries.map(({ sequence, action }) => [sequence, action])).toEqual([
    [8, 'audit.pruned'],
    [7, 'conversation.created'],
  ]);
  expect(await verify()).toEqual({ verified: 2, signedUpTo: 8 });
});

test('the viewer filters and pages', async () => {
  const { admin } = await signedLog();
  const page = async (query) => (await admin.get(`/api/audit?${query}`)).body;
  expect(await page('action=conversation.created&limit=2')).toMatchObject({
    entries: [{ sequence: 6 }, { sequence: 5 }],
    hasMore: true,
  });
  expect(await page('action=conversation.created&before=3')).toMatchObject({
    entries: [{ sequence: 2 }],
    hasMore: false,
  });
  expect((await page('to=2020-01-01T00:00:00Z')).entries).toEqual([]);
});
