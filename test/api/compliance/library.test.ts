import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openLibraries } from '../../../src/server/library/open-libraries.js';
import { tendLibraries } from '../../../src/server/library/tend-libraries.js';
import { GERMAN_PASSWORD_POLICY, PASSWORD_POLICY, WEAK_BACKUP_POLICY } from '../../support/inputs/sample-policies.js';
import { assess, processed, settled, upload } from '../../support/library-client.js';
import { sharedModels } from '../../support/shared-models.js';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { startTestServer, useTestServer } from '../../support/test-server.js';
import { createStorage } from '../../support/test-storage.js';

const server = useTestServer({ features: [testAccounts] });
const member = (more = {}) => signIn(server, { roles: ['enterprise_user'], ...more });
const ask = async (client, query, more = {}) => (await client.post('/api/enterprise/chat', { query, ...more })).body;
const pdf = readFileSync('test/support/samples/policy-en.pdf');

test('a batch is stored sealed; duplicates are noticed, and bad files fail alone', async () => {
  const user = await member();
  const replies = await Promise.all([
    upload(user, 'passwords.md', PASSWORD_POLICY, { reviewDate: '2020-01-31' }),
    upload(user, 'policy.PDF', pdf),
    upload(user, 'cut.pdf', pdf.subarray(0, 300)),
    upload(user, 'sheet.xls', 'a,b'),
    upload(user, 'dated.txt', 'Text.', { reviewDate: '31/01/2020' }),
    upload(user, 'owned.txt', 'Text.', { ownerId: 'a stranger' }),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 415, 400, 400]);
  expect((await upload(user, 'copy.txt', PASSWORD_POLICY)).body).toMatchObject({
    outcome: 'duplicate',
    document: { name: 'passwords.md' },
  });

  const [cut, passwords, policy] = await processed(user);
  expect(cut).toMatchObject({
    currentVersionId: null,
    versions: [{ status: 'failed', failure: expect.stringMatching(/damaged|incomplete|cut/) }],
  });
  expect(passwords).toMatchObject({ owner: { id: user.id }, reviewDate: '2020-01-31', overdue: true });
  expect(policy.versions).toMatchObject([{ status: 'ready', sha256: createHash('sha256').update(pdf).digest('hex') }]);
  expect((await user.get(`/api/library/versions/${policy.currentVersionId}/file`)).bytes.equals(pdf)).toBe(true);
  const inTheOpen = `SELECT FROM library_versions WHERE position('assword'::bytea IN head || coalesce(content, '')) > 0`;
  expect(await server.sql(inTheOpen)).toEqual([]);

  // An unreadable new version leaves the last good one in use.
  expect((await upload(user, 'Policy.pdf', pdf.subarray(0, 400), { sameName: 'new_version' })).body.outcome).toBe(
    'new_version',
  );
  expect((await processed(user))[2]).toMatchObject({
    currentVersionId: policy.currentVersionId,
    versions: [{ status: 'failed' }, { status: 'ready' }],
  });
  expect((await (await member({ tenantId: user.tenantId })).delete(`/api/library/documents/${policy.id}`)).status).toBe(
    403,
  );
});

test('the chat quotes document and page to members only, and a deletion takes every quote back', async () => {
  const [user, other] = [await member(), await member()];
  const { id } = (await upload(user, 'Passwords *v2*.txt', PASSWORD_POLICY)).body.document;
  await upload(user, 'backups.txt', WEAK_BACKUP_POLICY);
  await upload(other, 'Passwörter.txt', GERMAN_PASSWORD_POLICY);
  const assessment = await assess(user, 'iso-27001');
  await processed(other);

  const { response, sessionId } = await ask(user, 'What is our password rule?');
  expect(response).toMatch(/^\*\*Passwords \\\*v2\\\*\\?\.txt › 1\\?\. Choosing passwords\*\* says:/);
  expect(response).toContain('at least 14 characters');
  expect((await ask(user, '我们的密码至少要多长？')).response).toContain('at least 14 characters');
  expect((await ask(other, 'What is our password rule?')).response).toMatch(/^\*\*Passwörter[\s\S]*14 Zeichen/);
  expect((await ask(await member(), 'What is our password rule?')).response).not.toContain('14');
  expect((await ask(user, 'What does ISO 27001 require for passwords?')).response).not.toContain('14 characters');
  expect((await ask(user, 'What is our policy on business travel?')).response).toContain(
    'I find nothing on this in your',
  );
  expect((await ask(user, 'Does our backup policy meet ISO 27001?')).response).toMatch(
    /A\.8\.13[\s\S]*In your documents[\s\S]*backups/,
  );

  expect(JSON.stringify(assessment)).toContain('14 characters');
  await user.delete(`/api/library/documents/${id}`);
  const admin = await member({ tenantId: user.tenantId, roles: ['org_admin'] });
  const everything = await admin.get('/api/data/organization/export');
  expect(everything.body.tables.library_versions).toHaveLength(1);
  expect(JSON.stringify(everything.body)).not.toMatch(/14 characters|are kept in the approved|\*v2/);
  expect((await user.get(`/api/conversations/${sessionId}/messages`)).body[1].content).toContain('since been deleted');
  expect((await settled(user, assessment.id)).history.at(-1)).toMatchObject({
    cause: 'deletion',
    moves: expect.arrayContaining([expect.objectContaining({ clause: 'A.5.17', to: 'missing', better: false })]),
  });
  expect((await ask(user, 'What is our password rule?')).response).not.toContain('14 characters');
});

test('a library is opened ahead of its first question, and what is deleted here or elsewhere leaves memory', async () => {
  const user = await member();
  const tend = (opensAhead) => tendLibraries(server.platform, { opensAhead, signal: new AbortController().signal });
  await upload(user, 'passwords.txt', PASSWORD_POLICY);
  await upload(user, 'backups.txt', WEAK_BACKUP_POLICY);
  const [backups, passwords] = await processed(user);
  const versions = await server.sql('SELECT id, reader FROM library_versions WHERE tenant_id = $1', [user.tenantId]);
  const open = () =>
    versions.flatMap(({ id, reader }) => openLibraries.find(user.tenantId, `${id} ${reader}`)?.name ?? []);
  await tend(true);
  await tend(false);
  expect(open().sort()).toEqual(['backups.txt', 'passwords.txt']);
  await user.delete(`/api/library/documents/${backups.id}`);
  expect(open()).toEqual(['passwords.txt']);
  await server.sql('DELETE FROM library_documents WHERE id = $1', [passwords.id]);
  await tend(false);
  expect(open()).toEqual([]);
});

test('work that a stop interrupts goes on after the restart', async () => {
  const [storage, models] = [await createStorage(), await sharedModels()];
  const features = [testAccounts];
  // An encoder that never answers holds the first file in hand.
  const first = await startTestServer({
    storage,
    features,
    models: { ...models, embed: (_model, _texts, { signal }) => sleep(600_000, [], { signal, ref: false }) },
  });
  const user = await signIn(first, { roles: ['enterprise_user'] });
  await upload(user, 'passwords.txt', PASSWORD_POLICY);
  await upload(user, 'backups.txt', WEAK_BACKUP_POLICY);
  const { id } = (await user.post('/api/assessments', { framework: 'ISO 27001' })).body;
  const statuses = async () =>
    (await user.get('/api/library/documents')).body.documents.map(({ versions }) => versions[0].status);
  await expect.poll(statuses, { timeout: 60_000 }).toEqual(['queued', 'encoding']);
  await first.close();

  const second = await startTestServer({ storage, features });
  try {
    user.url = second.url;
    expect((await settled(user, id)).documents.map(({ name }) => name)).toEqual(['backups.txt', 'passwords.txt']);
  } finally {
    await second.close();
    await storage.remove();
  }
});
