import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/set-up/find-chromium.js';

export default defineConfig({
  testDir: 'test/browser',
  globalSetup: './test/browser/build-first.ts',
  // Each worker has a server of its own, with the models in memory. A file's tests stay on one worker.
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: await findChromium(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
        '--use-fake-device-for-media-stream',
        '--use-fake-ui-for-media-stream',
      ],
    },
  },
});
