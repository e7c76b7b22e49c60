import { readFile } from 'node:fs/promises';
import { BREACH_QUESTION, lastAnswer } from './chat-actions.js';
import { expect, expectAccessible, PHONE, test } from './fixtures.js';
import { keyboardOf } from './keyboard.js';
import { post } from './people.js';

test('by keyboard on a phone, a draft is kept, an answer rated and copied, and chats managed', async ({ page }) => {
  const keys = keyboardOf(page);
  const drawer = page.getByRole('dialog', { name: 'Conversations' });
  const box = page.getByRole('textbox', { name: 'Your question' });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize(PHONE);
  await page.goto('/?chat=new');
  await keys.type(box, 'Half a thought');
  await page.keyboard.press('Shift+Enter');
  await page.reload();
  await expect(box).toHaveValue(/Half a thought\n/);

  await keys.ask(BREACH_QUESTION);
  await keys.button('Helpful');
  await expect(page.getByRole('button', { name: 'Helpful', pressed: true })).toBeVisible();
  await keys.button('Copy');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('72 hours');
  await keys.button('Ask again');
  await expect(page.getByText('8 questions left')).toBeVisible();

  await keys.button('Conversations');
  await keys.button('New chat');
  await keys.button('Does HIPAA require us to encrypt patient data?');
  await expect(lastAnswer(page)).toContainText('164.312');

  await keys.button('Conversations');
  await expect(drawer.getByRole('listitem')).toHaveCount(2);
  await keys.type(drawer.getByRole('searchbox'), 'nothing like this');
  await expect(drawer).toContainText('No conversations found');
  await keys.type(drawer.getByRole('searchbox'), 'hipaa');
  await keys.button(/^Delete Does HIPAA/);
  await expect(page.getByRole('alertdialog', { name: 'Delete this conversation?' })).toBeVisible();
  await keys.button('Delete');
  await expect(page.getByRole('heading', { name: "Hi! I'm Clauseway" })).toBeVisible();

  await keys.button('Conversations');
  await expect(drawer.getByRole('listitem')).toHaveText([`${BREACH_QUESTION.slice(0, 50)}...`]);
  await expectAccessible(page);
  await keys.button(/^More for/);
  await keys.press(page.getByRole('menuitem', { name: 'Rename' }));
  await keys.fill({ Title: 'Breach clock' });
  await page.keyboard.press('Enter');
  await keys.button('More for Breach clock');
  const download = page.waitForEvent('download');
  await keys.press(page.getByRole('menuitem', { name: 'Export as Markdown' }));
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/^# Breach clock.*72 hours/s);
});

test('each failure of a question has its own message, and a spent allowance leads to the plans', async ({ page }) => {
  const keys = keyboardOf(page);
  const retry = () => keys.press(lastAnswer(page).getByRole('button', { name: 'Try again' }));
  await page.setViewportSize(PHONE);
  await page.goto('/?chat=new');
  await expect(page.getByText('10 questions left')).toBeVisible();
  await page.context().setOffline(true);
  await keys.ask(BREACH_QUESTION);
  await expect(lastAnswer(page)).toContainText('Network error. Please check your internet connection and try again.');
  await page.context().setOffline(false);

  // What a proxy in front of the server might answer.
  for (const [status, body, message] of [
    [503, '', 'The AI service is temporarily unavailable. Please try again in a few moments.'],
    [429, '', 'Too many requests. Please wait a moment before trying again.'],
    [504, '', 'The request timed out. Please try again.'],
    [502, '<h1>Bad gateway</h1>', "I apologize, but I'm having trouble processing your request right now."],
    [500, '{"error":"Disk full"}', 'Error: Disk full'],
  ]) {
    await page.route('/api/chat', (route) => route.fulfill({ status, body }), { times: 1 });
    await retry();
    await expect(lastAnswer(page)).toContainText(message);
  }
  await retry();
  await expect(lastAnswer(page)).toContainText('72 hours');
  await expect(page.getByRole('article', { name: 'You' })).toHaveCount(1);

  await Promise.all(Array.from({ length: 9 }, () => post(page, '/api/chat', { content: 'GDPR Art. 33' })));
  await keys.ask(BREACH_QUESTION);
  await expect(lastAnswer(page)).toContainText('Please register and choose Pro for 150 questions a month');
  await expect(page.getByText('· 0 questions left')).toBeVisible();
  await keys.press(lastAnswer(page).getByRole('link', { name: 'Upgrade your plan' }));
  await expect(page).toHaveURL('/pricing');
});

test('the owner has the paid switches, and can reset the question count', async ({ owner: page }) => {
  const keys = keyboardOf(page);
  await page.setViewportSize(PHONE);
  await page.goto('/?chat=new');
  await keys.button('Settings');
  await keys.toggle(/Advanced Mode/);
  await keys.button('More Settings');
  await expect(page.getByRole('switch', { name: 'Include Citations' })).toBeChecked();
  const alerts = [];
  page.on('dialog', (alert) => alerts.push(alert.message()) && alert.accept());
  const reloaded = page.waitForEvent('load');
  await keys.button('Reset Questions');
  await reloaded;
  expect(alerts).toEqual(['Question count reset successfully!']);
});

test('a choice under the last answer is sent as the next message', async ({ page }) => {
  const keys = keyboardOf(page);
  await page.goto('/?chat=new');
  await keys.ask('Does NIS2 apply to us?');
  const choice = lastAnswer(page).getByRole('list', { name: 'Choices' }).getByRole('button').first();
  const text = await choice.innerText();
  await keys.press(choice);
  await expect(page.getByRole('article', { name: 'You' }).last()).toContainText(text);
  await expect(
    page.getByRole('article', { name: 'Clauseway' }).first().getByRole('list', { name: 'Choices' }),
  ).toBeHidden();
});
