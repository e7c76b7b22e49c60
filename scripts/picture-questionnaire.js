// Takes the README's picture of a questionnaire's review from the running demo.
// Usage: npm run demo, then: node scripts/picture-questionnaire.js [URL] [DATA FOLDER]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { root } from './set-up/files.js';
import { findChromium } from './set-up/find-chromium.js';

const [baseURL = 'http://127.0.0.1:3000', folder = join(root, 'data-demo')] = process.argv.slice(2);
const accounts = JSON.parse(readFileSync(join(folder, 'demo-accounts.json'), 'utf8'));
const { email, password } = accounts.find(({ roles }) => roles[0] === 'enterprise_user');
const browser = await chromium.launch({
  executablePath: await findChromium(),
  args: ['--disable-gpu', '--disable-background-networking'],
});

try {
  const page = await browser.newPage({
    baseURL,
    viewport: { width: 1280, height: 992 },
    reducedMotion: 'reduce',
    locale: 'en-US',
  });
  await page.request.post('/api/auth/login', { data: { email, password } });
  await page.goto('/portal/questionnaires');
  await page.getByRole('link', { name: 'Customer questionnaire.xlsx' }).click();
  await page.getByRole('combobox', { name: 'Show' }).click();
  await page.getByRole('option', { name: /^All/ }).click();
  await page.getByRole('button', { name: /^IR-1/ }).click();
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path: join(root, 'docs/images/questionnaire.png') });
} finally {
  await browser.close();
}
