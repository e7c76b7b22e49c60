import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { root } from './set-up/files.js';
import { findChromium } from './set-up/find-chromium.js';
import { setUp } from './set-up/set-up.js';

const { TEST_DATABASE_URL, ...environment } = process.env;
environment.PATH = [join(root, 'node_modules/.bin'), environment.PATH].join(delimiter);
const failed = [];

function run(name, command, more = {}) {
  console.log(`\n▶ ${name}`);
  const started = Date.now();
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: 'inherit', env: { ...environment, ...more } });
  console.log(`${status === 0 ? '✓' : '✗'} ${name} (${Math.round((Date.now() - started) / 1000)} s)`);
  if (status !== 0) failed.push(name);
}

try {
  await setUp({ web: true });
  run('Models', 'node bin/clauseway.js models');
  run('Lint', 'biome check .');
  run('Types', 'npm run --silent typecheck');
  run('Import rules', 'depcruise src');
  run('Unit and API tests', 'vitest run');
  if (TEST_DATABASE_URL) run('API tests on PostgreSQL', 'vitest run --project api', { TEST_DATABASE_URL });
  else console.log('\nSkipped the API tests on PostgreSQL: set TEST_DATABASE_URL to run them.');
  run('Package', 'node scripts/check-package.js');
  run('Browser tests', 'playwright test', { CHROMIUM_PATH: await findChromium() });
} catch (error) {
  console.error(error.message);
  failed.push('Set-up');
}

console.log(failed.length > 0 ? `\nFailed: ${failed.join(', ')}` : '\nAll checks passed.');
process.exitCode = failed.length > 0 ? 1 : 0;
