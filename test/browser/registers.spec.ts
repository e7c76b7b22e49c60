import { expect, expectAccessible, PHONE, test } from './fixtures.js';

test('an imported risk is scored and accepted, and an incident gets its countdown and notice', async ({
  owner: page,
}) => {
  async function choose(label: string, option: string): Promise<void> {
    await page.getByRole('combobox', { name: label, exact: true }).click();
    await page.getByRole('option', { name: option }).click();
  }
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();

  await page.goto('/portal/registers/risks');
  await press('Import');
  const csv = 'Risk,Likelihood,Impact,Treatment\nFlooded cellar,4,5,Reduce';
  await page
    .getByLabel('Spreadsheet')
    .setInputFiles({ name: 'risks.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await expect(page.getByText('New: 1. Already in the register: 0.')).toBeVisible();
  await press('Import');
  await page.getByRole('button', { name: /^Likelihood 4, impact 5, Critical/ }).click();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Flooded cellar' }).click();
  await page.getByLabel('Reason for the inherent score').fill('It flooded in spring.');
  await page.reload();
  await choose('Residual likelihood', '2 Unlikely');
  await choose('Residual impact', '2 Minor');
  await page.getByLabel('Reason for the residual score').fill('The servers moved upstairs.');
  await press('Add a link');
  await page.getByRole('searchbox').fill('A.7.5');
  await page.getByRole('button', { name: /A\.7\.5/ }).click();
  await press('Save');
  await expect(page.getByRole('link', { name: /A\.7\.5/ })).toBeVisible();
  await page.getByLabel('Why the residual risk is acceptable').fill('Only furniture is left.');
  await press('Accept the risk');
  await expect(page.getByText(/Accepted by .?Example Owner/)).toBeVisible();

  await page.goto('/portal/registers/incidents/new');
  await page.getByLabel('Title').fill('Misdirected mail');
  await choose('Our role', 'Controller');
  const anHourAgo = await page.evaluate(() =>
    new Date(Date.now() - (60 + new Date().getTimezoneOffset()) * 60_000).toISOString(),
  );
  await page.getByLabel('Became aware').fill(anHourAgo.slice(0, 16));
  await page.getByRole('checkbox', { name: 'Personal data breach' }).check();
  await page.getByRole('checkbox', { name: 'GDPR', exact: true }).check();
  await press('Save');
  const authority = page.getByRole('listitem').filter({ hasText: 'GDPR Art. 33(1)' });
  await expect(authority).toContainText('in 70 hours');
  await page.setViewportSize(PHONE);
  await expectAccessible(page);
  await authority.getByRole('button', { name: 'Draft the notice' }).click();
  await expect(page.getByRole('dialog')).toContainText('gives this notice under GDPR Art. 33(1)');

  for (const path of ['/portal/dashboard', '/portal/chat?manager=itservice']) {
    await page.goto(path);
    await expect(page.getByRole('link', { name: /Misdirected mail.*in 70 hours/ })).toBeVisible();
  }
});
