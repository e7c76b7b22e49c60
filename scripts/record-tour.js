// Records the landing page's video and its poster from the running product. Needs ffmpeg on PATH.
// Usage: VISITOR_PLAN=pro npm start, then: node scripts/record-tour.js [URL]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { root } from './set-up/files.js';
import { findChromium } from './set-up/find-chromium.js';

const QUESTION = 'How long do we have to report a data breach under GDPR?';
const folder = mkdtempSync(join(tmpdir(), 'clauseway-tour-'));
const browser = await chromium.launch({
  executablePath: await findChromium(),
  args: ['--disable-gpu', '--disable-background-networking'],
});
const page = await browser.newPage({
  viewport: { width: 1280, height: 800 },
  reducedMotion: 'reduce',
  locale: 'en-US',
});

// Stills with their durations make a smaller and sharper film than a screen capture, on a machine of any speed.
const frames = [];
async function frame(seconds) {
  const path = join(folder, `${frames.length}.png`);
  await page.screenshot({ path });
  frames.push(`file '${path}'\nduration ${seconds}`);
}
async function choose(field, option) {
  await page.getByRole('combobox', { name: field }).click();
  await page.getByRole('option', { name: option }).click();
  await frame(1);
}

try {
  await page.goto(`${process.argv[2] ?? 'http://127.0.0.1:3000'}/?chat=new`);
  const box = page.getByRole('textbox', { name: 'Your question' });
  for (const typed of QUESTION.matchAll(/(?:\S+\s*){1,3}/g)) {
    await box.fill(QUESTION.slice(0, typed.index + typed[0].length));
    await frame(0.4);
  }
  await box.press('Enter');
  await page.getByRole('button', { name: 'Secure ✓' }).waitFor();
  await page.waitForLoadState('networkidle');
  await frame(5);
  await page.screenshot({ path: join(root, 'src/web/public/tour.jpg'), quality: 70 });

  await page.locator('input[type=file]').first().setInputFiles(join(root, 'test/browser/access-control-policy.txt'));
  await choose('Select a standard', 'ISO 27001');
  await choose('Select a review objective', 'Complete review');
  await page.getByRole('button', { name: 'Start Document Review' }).click();
  await page.getByRole('heading', { name: 'Document Analysis Results' }).waitFor();
  await frame(4);
  await page.getByRole('tab', { name: 'By theme' }).click();
  await page.getByRole('tablist').evaluate((tabs) => tabs.scrollIntoView());
  await frame(3);
  await page.getByRole('tab', { name: 'Summary' }).click();
  await page
    .getByRole('button', { name: /^Show the passage/ })
    .first()
    .click();
  await page.getByRole('dialog').waitFor();
  await frame(5);
  await frame(0.1);

  writeFileSync(join(folder, 'frames.txt'), frames.join('\n'));
  const encoding = ['-r', '5', '-pix_fmt', 'yuv420p', '-preset', 'veryfast', '-crf', '26', '-movflags', '+faststart'];
  execFileSync('ffmpeg', [
    '-v',
    'error',
    '-y',
    '-f',
    'concat',
    '-safe',
    '0',
    '-i',
    join(folder, 'frames.txt'),
    ...encoding,
    join(root, 'src/web/public/tour.mp4'),
  ]);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
