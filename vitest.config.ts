import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: ['test/support/build-first.ts'],
    setupFiles: ['test/support/keep-database-code.ts'],
    // Generous, since these limits only catch hangs and password hashing is slow on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 240_000,
    maxWorkers: 2,
    // An answer that differs is only understood from its text.
    chaiConfig: { truncateThreshold: 300 },
    // The runtime reads this once, on the main thread of each test process.
    env: { ORT_DISABLE_TELEMETRY: '1' },
    // Files share a process, so the models load once per worker and not once per file.
    isolate: false,
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.ts', 'test/{content,cli}/**/*.test.ts'] } },
      { extends: true, test: { name: 'api', include: ['test/api/**/*.test.ts'] } },
    ],
  },
});
