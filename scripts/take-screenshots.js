// `npm run screenshots` retakes docs/images from the demo. Name a folder to keep the demo's data for the next run.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { root } from './set-up/files.js';
import { findChromium } from './set-up/find-chromium.js';

async function save(page, name) {
  await page.mouse.move(0, 0);
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path: join(root, `docs/images/${name}.png`) });
  console.log(`Wrote docs/images/${name}.png`);
}

async function pictureChat(page) {
  await page.goto('/?chat=new');
  const box = page.getByRole('textbox', { name: 'Your question' });
  await box.fill('How long do we have to report a data breach under GDPR?');
  await box.press('Enter');
  await page.getByRole('button', { name: 'Secure ✓' }).waitFor();
  await save(page, 'chat');
}

async function pictureQuestionnaire(page) {
  await page.goto('/portal/questionnaires');
  await page.getByRole('link', { name: 'Customer questionnaire.xlsx' }).click();
  await page.getByRole('combobox', { name: 'Show' }).click();
  await page.getByRole('option', { name: /^All/ }).click();
  await page.getByRole('button', { name: /^IR-1/ }).click();
  await save(page, 'questionnaire');
}

async function pictureAssessment(page) {
  const read = async (path) => (await page.request.get(path)).json();
  const [{ id }] = (await read('/api/assessments')).assessments;
  while ((await read(`/api/assessments/${id}`)).running) await sleep(1000);
  await page.goto(`/portal/assessments/${id}`);
  await page
    .getByRole('listitem')
    .filter({ hasText: /^4\.1 / })
    .waitFor();
  await save(page, 'assessment');
}

async function takeAll(browser, baseURL, accounts) {
  async function open(height) {
    const viewport = { width: 1280, height };
    const page = await browser.newPage({ baseURL, viewport, reducedMotion: 'reduce', locale: 'en-US' });
    page.setDefaultTimeout(90_000);
    return page;
  }
  const member = await open(992);
  const { email, password } = accounts.find(({ roles }) => roles[0] === 'enterprise_user');
  await member.request.post('/api/auth/login', { data: { email, password } });
  await pictureQuestionnaire(member);
  await pictureAssessment(member);
  await pictureChat(await open(900));
}

async function addressOnceSeeded(server) {
  for await (const line of createInterface(server.stdout)) {
    const [, url] = line.match(/^Sign in at (\S+)\/login/) ?? [];
    if (url) return url;
  }
  throw new Error('The demo did not start.');
}

const kept = process.argv[2];
const folder = kept ? resolve(kept) : mkdtempSync(join(tmpdir(), 'clauseway-screenshots-'));
// Away from the clone's .env, whose providers would change the pictures.
const server = spawn(
  process.execPath,
  [join(root, 'bin/clauseway.js'), 'serve', '--demo', '--port', '0', '--data', folder],
  {
    cwd: tmpdir(),
    env: { ...process.env, VISITOR_PLAN: 'pro', LLM_PROVIDER: '', PUBLIC_URL: '', LOG_LEVEL: 'error' },
    stdio: ['ignore', 'pipe', 'inherit'],
  },
);
const ended = once(server, 'exit');
let browser;
try {
  const url = await addressOnceSeeded(server);
  browser = await chromium.launch({
    executablePath: await findChromium(),
    args: ['--disable-gpu', '--disable-background-networking'],
  });
  await takeAll(browser, url, JSON.parse(readFileSync(join(folder, 'demo-accounts.json'), 'utf8')));
} finally {
  await browser?.close();
  server.kill();
  await ended;
  if (!kept) rmSync(folder, { recursive: true });
}
