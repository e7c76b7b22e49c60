import { expect, test } from 'vitest';
import { addMember } from '../support/review-team.js';
import { testAccounts } from '../support/test-accounts.js';
import { useTestServer } from '../support/test-server.js';

const server = useTestServer({ features: [testAccounts] });

test('a typed title is kept whole, or refused', async () => {
  const visitor = server.client();
  const title = 'Questions for the surveillance audit of our supplier management, second round';
  const { body } = await visitor.post('/api/conversations', { title });
  expect(body.title).toBe(title);
  const rename = (next) => visitor.send('PATCH', `/api/conversations/${body.id}`, { title: next });
  await rename(`More ${title}`);
  expect((await rename('a'.repeat(201))).body.faults).toEqual([{ field: 'title', problem: 'tooLong', limit: 200 }]);
  expect((await visitor.get('/api/conversations')).body).toMatchObject([{ title: `More ${title}` }]);
});

test("rules saved from an earlier form do not revert a colleague's change", async () => {
  const admin = await addMember(server, ['org_admin']);
  const colleague = await addMember(server, ['org_admin'], admin.tenantId);
  const { maskingTerms, holdThreshold } = (await admin.get('/api/enterprise/rules')).body;
  const [theirs, mine] = ['Bluebird', 'Redwing'].map((term) => ({ always: [term], never: [] }));
  await colleague.setRules({ maskingTerms: theirs, seen: { maskingTerms } });

  expect(await admin.setRules({ maskingTerms: mine, seen: { maskingTerms } })).toMatchObject({
    status: 409,
    body: { code: 'changed_meanwhile', current: { maskingTerms: theirs } },
  });
  const other = await admin.setRules({ holdThreshold: 0.2, seen: { holdThreshold } });
  expect(other.body).toMatchObject({ holdThreshold: 0.2, maskingTerms: theirs });
  expect((await admin.setRules({ maskingTerms: mine, seen: { maskingTerms: theirs } })).body.maskingTerms).toEqual(
    mine,
  );
});

test('a refusal says what is wrong with each value', async () => {
  const admin = await addMember(server, ['org_admin']);
  const maskingTerms = { always: ['Bluebird', 'x'], never: Array(501).fill('term') };
  const { body } = await admin.setRules({ holdThreshold: 2, retentionDays: 0, maskingTerms, expertAccess: 'yes' });
  expect(body.faults).toEqual([
    { field: 'holdThreshold', problem: 'tooLarge', limit: 1 },
    { field: 'retentionDays', problem: 'tooSmall', limit: 1 },
    { field: 'maskingTerms.always.1', problem: 'tooShort', limit: 2 },
    { field: 'maskingTerms.never', problem: 'tooMany', limit: 500 },
    { field: 'expertAccess', problem: 'invalid' },
  ]);
});
