import { expect, it } from 'vitest';
import { sharedModels } from '../../../test/support/shared-models.js';
import { loadCatalogues } from '../knowledge/load-catalogues.js';
import { checkClaim } from './check-claim.js';
import { readLimits } from './figures/compare-figures.js';

const check = async (claim, passage) => checkClaim(await sharedModels(), { claim, passage });

it.each([
  ['Backups are encrypted.', 'All backup copies are encrypted with AES-256 before they leave the server.', 'states'],
  ['Backups are encrypted.', 'We fail to encrypt backups.', 'contradicts'],
  ['Backups are encrypted.', 'Visitors sign in at reception.', 'unrelated'],
  ['Backups are encrypted.', 'Alle Sicherungskopien werden verschlüsselt.', 'states'],
  ['Breaches are reported within 72 hours.', 'We report breaches within 24 hours.', 'states'],
  ['Breaches are reported within 72 hours.', 'We report breaches within 30 days.', 'contradicts'],
  ['Vulnerability scans are run monthly.', 'Vulnerability scans are run quarterly.', 'contradicts'],
  ['Vulnerability scans are run monthly.', 'Vulnerability scans are run on all servers.', 'partly'],
  ['Access rights are reviewed regularly.', 'Access rights are reviewed at least [frequency].', 'unrelated'],
])('%s / %s', async (claim, passage, label) => expect(await check(claim, passage)).toMatchObject({ label }));

it('gives no chance to a passage that breaks a limit, and says which', async () => {
  expect(await check('Logs are kept for at least 12 months.', 'Logs are kept for 30 days.')).toMatchObject({
    score: 0,
    shortfall: { code: 'limit', limit: { value: 12, unit: 'month' }, stated: { value: 30, unit: 'day' } },
  });
});

it('reads a long passage to its end', async () => {
  const passage = `${'The canteen opens at noon and serves soup. '.repeat(40)}We do not encrypt backups.`;
  expect((await check('Backups are encrypted.', passage)).label).toBe('contradicts');
});

it('can compare every limit and accepted range in the catalogues', () => {
  const elements = loadCatalogues().flatMap(({ clauses }) => clauses.flatMap((clause) => clause.elements));
  const written = elements.flatMap(({ limit, accepted }) => [limit, accepted].filter(Boolean));
  expect(written.length).toBeGreaterThan(100);
  expect(written.filter((text) => readLimits(text).length !== 1 || !readLimits(text)[0].bound)).toEqual([]);
});
