import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, test } from './fixtures.js';

test.use({ viewport: PHONE });
test.describe.configure({ mode: 'parallel' });

const PARAMETERS = { $standard: 'iso-27001', $clause: 'A.5.15', $template: 'privacy-notice', $register: 'incidents' };
const isPortal = (path: string) => /^\/(portal|expert|hitl-review|account)/.test(path);

/** The routes that the build lists, so that a new page is checked unasked. Enrolment and a record's page need their own flows. */
async function listPages(): Promise<string[]> {
  const pages: string[] = JSON.parse(await readFile(new URL('../../dist/web/pages.json', import.meta.url), 'utf8'));
  const paths = pages.map((page) => page.replace(/\$\w+/g, (name) => PARAMETERS[name] ?? name));
  return [...new Set(paths)].filter((path) => !path.includes('$') && path !== '/two-factor');
}

async function checkPages(page: Page, paths: string[]): Promise<void> {
  expect(paths.length).toBeGreaterThan(10);
  await page.goto('/no-such-page');
  for (const path of paths) {
    await test.step(path, async () => {
      expect((await page.request.get(path)).status()).toBe(200);
      // Moving within the app spares loading it, and axe, for each page. Going by way of the 404 page shows when it has moved.
      await page.evaluate(() => history.pushState(null, '', '/no-such-page'));
      await expect(page).toHaveTitle(/^404/);
      await page.evaluate((path) => history.pushState(null, '', path), path);
      await page.waitForFunction(
        () => /^(?!404).+ · Clauseway$/.test(document.title) && !document.querySelector('.animate-spin'),
      );
      await expectAccessible(page);
    });
  }
}

test('every public page has a title, fits a phone and passes axe', async ({ page }) => {
  await checkPages(
    page,
    (await listPages()).filter((path) => !isPortal(path)),
  );
});

test('every signed-in page has a title, fits a phone and passes axe', async ({ owner }) => {
  await checkPages(owner, (await listPages()).filter(isPortal));
});
