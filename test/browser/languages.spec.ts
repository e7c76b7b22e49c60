import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';
import { expectToFit } from './expect-accessible.js';
import { expect, expectAccessible, PHONE, test } from './fixtures.js';

test.use({ viewport: PHONE, locale: 'ar-EG' });

const stringsOf = async (language: string, namespace: string) =>
  JSON.parse(await readFile(new URL(`../../src/web/locales/${language}/${namespace}.json`, import.meta.url), 'utf8'));

const MIXED_ANSWER = `ISO 27001 A.5.15 يطلب قواعد للتحكم في الوصول. Rules are set.

- تُوضع قواعد الوصول المادي والمنطقي وتُطبَّق (ISO 27001 A.5.15).
- Access follows need. *(بالإنجليزية)*

| البند | المطلوب |
|---|---|
| HIPAA 164.312(a)(1) | التحكم في الوصول |`;

/** Whether the characters of `text` stand on one line, from left to right. */
function readsLeftToRight(block: Locator, text: string): Promise<boolean> {
  return block.evaluate((element, text) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const boxes = [];
    while (walker.nextNode()) {
      for (let at = 0; at < walker.currentNode.length; at += 1) {
        const range = new Range();
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at + 1);
        boxes.push(range.getBoundingClientRect());
      }
    }
    const start = element.textContent.indexOf(text);
    const [first, ...rest] = boxes.slice(start, start + text.length);
    return start >= 0 && rest.every(({ x, y }, at) => y === first.y && x > (rest[at - 1] ?? first).x);
  }, text);
}

test('an Arabic browser gets a mirrored chat, in which English and clause labels still read correctly', async ({
  page,
}) => {
  const { welcome } = await stringsOf('ar', 'chat');
  const answer = page.getByRole('article', { name: 'Clauseway' });
  await page.goto('/?chat=new');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await page.getByRole('button', { name: welcome.examples.breach }).click();
  await expect(answer).toContainText('72 ساعة');
  await expect(page).not.toHaveURL(/chat=new/);
  await expectAccessible(page);

  // No one question gives a list, a table and untranslated text together.
  await page.route(/\/messages\?/, async (route) => {
    const [question, reply] = await (await route.fetch()).json();
    await route.fulfill({ json: [question, { ...reply, content: MIXED_ANSWER }] });
  });
  await page.reload();
  const paragraph = answer.getByText('Rules are set.').locator('..');
  await expect(paragraph).toHaveCSS('direction', 'rtl');
  for (const [block, text] of [
    [paragraph, 'set.'],
    [answer.getByRole('listitem').first(), 'ISO 27001 A.5.15'],
    [answer.getByRole('listitem').last(), 'Access follows need.'],
    [answer.getByRole('cell').first(), 'HIPAA 164.312(a)(1)'],
  ]) {
    await expect.poll(() => readsLeftToRight(block, text), text).toBe(true);
  }
});

test("each language's masking example is masked, and the chosen language is kept", async ({ page }) => {
  await page.goto('/dual-trust');
  for (const language of ['en', 'es', 'fr', 'pt', 'zh', 'ar', 'de']) {
    await page.locator('header select').selectOption(language);
    const { masking } = await stringsOf(language, 'site');
    await expect(page.getByRole('textbox', { name: masking.input })).toHaveValue(masking.example);
    const masked = page.locator('[aria-live=polite]:has(mark)');
    await expect(masked).toContainText(masking.example.slice(-12));
    await expect(masked.locator('mark'), language).toHaveText(['[PERSON_1]', '[EMAIL_1]', '[PHONE_1]']);
    await expectToFit(page);
  }
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
});
