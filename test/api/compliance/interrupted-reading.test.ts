import { expect, test } from 'vitest';
import { claimVersion } from '../../../src/server/library/claim-version.js';
import { resumeLibraries } from '../../../src/server/library/update-library.js';
import { authorizeSystem } from '../../../src/server/platform/access/authorize.js';
import { processed, upload } from '../../support/library-client.js';
import { signIn, testAccounts } from '../../support/test-accounts.js';
import { useTestServer } from '../../support/test-server.js';

const server = useTestServer({ features: [testAccounts] });

test('a library file whose reading never ended three times is set aside', async () => {
  const user = await signIn(server, { roles: ['enterprise_user'] });
  await upload(user, 'keys.txt', 'Keys are counted every week.');
  await processed(user);
  // The job that read it would take the version up again.
  await expect
    .poll(() => server.sql(`SELECT FROM pgboss.job WHERE name = 'update-library' AND state < 'completed'`), {
      timeout: 30_000,
    })
    .toEqual([]);

  const scope = await authorizeSystem(server.platform, 'library', user.tenantId);
  for (let attempt = 0; attempt < 3; attempt += 1) {
    await server.sql(`UPDATE library_versions SET status = 'reading', is_current = false, claimed_until = NULL`);
    // A claim that is dropped with no outcome is what a killed process leaves.
    await (await claimVersion(server.platform, scope))?.release();
  }
  await resumeLibraries(server.platform, 'all');
  expect((await processed(user))[0].versions).toMatchObject([
    { status: 'failed', failure: expect.stringContaining('broke off 3 times') },
  ]);
});
