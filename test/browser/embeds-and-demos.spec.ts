import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { lastAnswer } from './chat-actions.js';
import { expect, expectAccessible, PHONE, test } from './fixtures.js';
import { keyboardOf } from './keyboard.js';
import { post } from './people.js';

test.use({ viewport: PHONE });

const QUESTION = 'What does ISO 27001 A.5.15 require?';

test('the owner embeds the chat in another site', async ({ owner: page, newVisitor }) => {
  const keys = keyboardOf(page);
  let snippet = '';
  const site = createServer((_, response) => response.setHeader('content-type', 'text/html').end(snippet)).unref();
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const { port } = site.address() as AddressInfo;
  await page.goto('/portal/embeds');
  await keys.button('New embed');
  await keys.fill({
    'Assistant name': 'Policy "desk"',
    Greeting: 'Ask us about our standards.',
    'Allowed origins': `http://localhost:${port}`,
  });
  await keys.button('Save');
  await keys.choose('Department', 'Cybersecurity');
  snippet = await page.getByLabel('Snippet for your page').inputValue();
  await expectAccessible(page);

  const guest = await newVisitor();
  const refusal = guest.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
  await guest.goto(`http://127.0.0.1:${port}`);
  await refusal;
  await guest.goto(`http://localhost:${port}`);
  const frame = guest.frameLocator('iframe');
  await expect(frame.getByText('Ask us about our standards.')).toBeVisible();
  await frame.getByRole('textbox', { name: 'Your question' }).fill(QUESTION);
  await guest.keyboard.press('Enter');
  await expect(frame.getByRole('article').last()).toContainText('ISO 27001 A.5.15)');
  await expect(frame.getByText('No conversations yet')).toBeHidden();
  expect(await guest.context().cookies()).toEqual([]);
  site.close();
});

test("the owner follows a prospect's demo, and the interface events", async ({ owner: page, newVisitor }) => {
  const keys = keyboardOf(page);
  await page.goto('/expert/demo-links');
  await keys.fill({ Label: 'Trade fair' });
  await page.keyboard.press('Enter');
  const guest = await newVisitor();
  const guestKeys = keyboardOf(guest);
  await guest.goto(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
  await expect(guest.getByText('Limited to 5 questions • Upgrade for full features')).toBeVisible();
  await expect(guest.getByText('questions left')).toBeHidden();
  for (let asked = 0; asked < 4; asked += 1) await post(guest, '/api/chat', { content: QUESTION });
  await guestKeys.ask(QUESTION);
  await expect(lastAnswer(guest)).toContainText('ISO 27001 A.5.15)');
  await guestKeys.ask('And A.5.16?');
  await expect(guest.getByText("Demo Complete! You've tried 5 questions")).toBeVisible();
  await expectAccessible(guest);

  await guestKeys.button('Settings');
  await guestKeys.toggle(/Advanced Mode/);
  await guestKeys.toggle('Bot Voice Output');
  await guestKeys.button('Document Review');
  await expect(guest.getByRole('region', { name: 'Settings' })).toBeHidden();
  await guestKeys.link('Get Full Access');
  await expect(guest.getByText('Paid annually')).toBeVisible();
  const eventCounts = async () => Object.values(await (await page.request.get('/api/analytics-events')).json());
  await expect.poll(async () => (await eventCounts()).filter((count) => count > 0)).toHaveLength(4);
  await page.reload();
  await expect(page.getByRole('definition')).toHaveText(['1', '1', '1', '1', '1']);
  await expectAccessible(page);
});
