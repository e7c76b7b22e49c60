import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { readXlsx } from '../../src/engine/tables/read-xlsx.js';
import { expect, expectAccessible, PHONE, test } from './fixtures.js';
import { keyboardOf } from './keyboard.js';

// A library of its own, which the other files' tests must not find.
test.use({ settings: { RATE_LIMIT_PER_MINUTE: '301' } });

const FORM = fileURLToPath(new URL('../../content/demo-forms/Customer-questionnaire.xlsx', import.meta.url));
const MFA = 'Multi-factor authentication is required for all remote access.';
const POLICY = `Security Policy\n\n${MFA}\n\nWe do not encrypt backups.\n`;
const VISITORS = 'Are visitors escorted in your offices?';
const REPLY = 'A host stays with every visitor.';

test("a customer's workbook is answered, reviewed by keyboard and exported, and the next form reuses it", async ({
  owner: page,
}) => {
  const keys = keyboardOf(page);
  const panel = page.getByRole('region', { name: 'The chosen question' });
  const progress = page.getByRole('status').filter({ hasText: 'approved or filled in' });
  const line = (name: RegExp) => page.getByRole('table').getByRole('button', { name });
  async function moveTo(name: RegExp): Promise<void> {
    await keys.press(page.getByRole('table').locator('[aria-current=true]'), 'Home');
    for (let moves = 0; moves < 12 && (await line(name).getAttribute('aria-current')) !== 'true'; moves += 1)
      await page.keyboard.press('ArrowDown');
    await expect(line(name)).toBeFocused();
  }

  const file = { name: 'security.txt', mimeType: 'text/plain', buffer: Buffer.from(POLICY) };
  await expect(await page.request.post('/api/library/documents', { multipart: { file } })).toBeOK();
  await page.goto('/portal/questionnaires');
  await page.getByLabel('New questionnaire').setInputFiles(FORM);
  await expect(page.getByRole('checkbox', { name: 'Security (questions: 12)' })).toBeChecked();
  await expect(page.getByRole('row', { name: /AC-1.*C4.*Yes · Partly · No · N\/A/ })).toBeVisible();
  await expectAccessible(page);
  await keys.button('Draft the answers');
  await expect(progress).toHaveText(/^0 of 12/, { timeout: 90_000 });

  await moveTo(/AC-1/);
  await expect(panel.getByRole('figure').first()).toContainText(`${MFA}security.txt`);
  await expectAccessible(page);
  await page.keyboard.press('a');
  await expect(progress).toHaveText(/^1 of 12/);
  await expect(page.getByRole('table').locator('[aria-current=true]')).toBeFocused();

  await moveTo(/PH-1/);
  await expect(panel).toContainText('No passage in your library answers this.');
  await page.keyboard.press('e');
  await page.keyboard.type(REPLY);
  await keys.choose('Answer', 'Yes');
  await keys.fill({ 'Internal comment': 'Reception confirmed it.' });
  await page.keyboard.press('Control+Enter');
  await expect(progress).toHaveText(/^2 of 12/);

  await moveTo(/BC-2/);
  await page.keyboard.press('x');
  await keys.button('Approve selected (1)');
  await expect(progress).toHaveText(/^3 of 12/);

  // A task links to its row, also to one that the present view leaves out.
  const { pathname } = new URL(page.url());
  const api = pathname.replace('portal', 'api');
  const { rows: asked } = await (await page.request.get(api)).json();
  const { key } = asked.find(({ question }: { question: string }) => question === VISITORS);
  await expect(await page.request.post(`${api}/tasks`, { data: { keys: [key], dueDate: '2099-01-01' } })).toBeOK();
  await page.goto('/portal/tasks');
  await page.getByRole('link', { name: 'Customer-questionnaire.xlsx' }).click();
  await expect(line(/PH-1/)).toBeFocused();
  await expect(panel.getByLabel('Reply')).toHaveValue(REPLY);
  await expect(page).toHaveURL(new RegExp(`${pathname}$`));

  await keys.button('Export');
  await expect(page.getByRole('dialog')).toContainText('Not approved, and left empty: 9.');
  const [download] = await Promise.all([page.waitForEvent('download'), keys.button('Download')]);
  const [{ rows }] = readXlsx(await readFile(await download.path()));
  const answers = rows.slice(3).flatMap(([id, , answer, words]) => (answer || words ? [[id, answer, words]] : []));
  expect(answers).toEqual([
    ['AC-1', 'Yes', MFA],
    ['BC-2', 'No', 'We do not encrypt backups.'],
    ['PH-1', 'Yes', REPLY],
  ]);

  await page.goto('/portal/questionnaires');
  await keys.button('Paste questions');
  await page.getByRole('textbox', { name: 'Questions' }).fill(`${VISITORS}\nDo you hold cyber insurance?`);
  await keys.button('Read them');
  await keys.button('Draft the answers');
  await expect(progress).toHaveText(/^0 of 2/, { timeout: 90_000 });
  await moveTo(/visitors/);
  await expect(panel).toContainText(/Example Owner.? approved this answer on/);
  await expect(panel.getByLabel('Reply')).toHaveValue(REPLY);

  await page.setViewportSize(PHONE);
  await expectAccessible(page);
  await page.goto('/portal/questionnaires');
  await page.getByRole('tab', { name: 'Approved answers' }).click();
  await expect(page.getByRole('row', { name: /Approved by .?Example Owner/ })).toHaveCount(3);
  await expectAccessible(page);
});
