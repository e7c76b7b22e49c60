import { randomUUID } from 'node:crypto';
import { BREACH_QUESTION, lastAnswer } from './chat-actions.js';
import { expect, expectAccessible, test } from './fixtures.js';
import { post, setRules } from './people.js';

const ARABIC = 'GDPR ما هي حقوق صاحب البيانات';

test("an expired chat's address takes a question, and settings and searches stay", async ({ page }) => {
  await page.goto(`/?chat=${randomUUID()}`);
  await expect(page.getByText('This chat is no longer available')).toBeVisible();
  await page.locator('textarea').fill(BREACH_QUESTION);
  await page.keyboard.press('Enter');
  await expect(lastAnswer(page)).toContainText('72 hours');

  const advanced = page.getByRole('switch', { name: 'Advanced Mode' });
  await page.getByRole('button', { name: /settings/i }).click();
  await advanced.click();
  await page.goto('/standards');
  await page.getByRole('searchbox').fill(ARABIC);
  await page.goto('/?chat=new&review=true');
  await expect(page.getByText('Your plan reviews up to 5 pages')).toBeVisible();
  await page.getByRole('button', { name: /settings/i }).click();
  await expect(advanced).toBeChecked();
  await page.goto('/standards');
  await expect(page.getByRole('searchbox')).toHaveValue(ARABIC);
  await expect(page.getByRole('searchbox')).toHaveCSS('direction', 'rtl');
});

test('a reopened chat keeps its manager, and a dialog its text', async ({ newMember }) => {
  const page = await newMember('enterprise_user');
  const { managers } = await (await page.request.get('/api/enterprise/managers')).json();
  const { id, name } = managers.at(-1);
  await post(page, '/api/enterprise/chat', { query: 'What is an audit?', aiManager: id });
  await page.goto(`/portal/chat?manager=${managers[1].id}`);
  await page.getByRole('button', { name: /^What is an audit/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);

  const title = `${ARABIC} ${ARABIC} ${ARABIC}`;
  const openRename = async () => {
    await page.getByRole('button', { name: /^More for/ }).click();
    await page.getByRole('menuitem', { name: 'Rename' }).click();
  };
  await openRename();
  await page.getByLabel('Title').fill(title);
  await page.mouse.click(5, 5);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await openRename();
  await expect(page.getByLabel('Title')).toHaveValue(title);
  await page.getByRole('button', { name: 'Rename' }).click();
  await expect(page.getByRole('button', { name: `More for ${title}` })).toBeAttached();

  await page.goto('/portal/settings');
  await page.getByRole('button', { name: /change password/i }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /show password/i })
    .first()
    .click();
  await page.getByRole('dialog').locator('input').first().fill('never stored');
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(/never stored|GDPR/);
});

test("changed rules outlast a reload, are refused in words, and show a colleague's change", async ({ owner }) => {
  const setTerms = (always: string[]) => setRules(owner, { maskingTerms: { always, never: [] } });
  const terms = owner.getByLabel('Always mask');
  const save = owner.getByRole('button', { name: 'Save rules' });
  // Files share the organisation, and the colleague's save is a change only if the terms were others before.
  await setTerms([]);
  await owner.goto('/portal/rules');
  await terms.fill('Redwing\nx');
  await owner.reload();
  await expect(terms).toHaveValue('Redwing\nx');
  await save.click();
  await expect(owner.getByText('Always mask, entry 2: use at least 2 characters.').first()).toBeVisible();

  await terms.fill('Redwing');
  await setTerms(['Bluebird']);
  await save.click();
  await expect(owner.getByRole('definition').first()).toHaveText('Bluebird');
  await expect(save).toBeDisabled();
  await expectAccessible(owner);
  await owner.getByRole('button', { name: 'Keep my changes' }).click();
  await save.click();
  await expect(owner.getByText('Rules saved').first()).toBeVisible();
  await owner.reload();
  await expect(terms).toHaveValue('Redwing');
  await expect(save).toBeDisabled();
  await setTerms([]);
});
