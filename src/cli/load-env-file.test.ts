import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadEnvFile } from './load-env-file.js';

test.each(['utf8', 'utf16le'] as const)('a .env that Windows wrote in %s keeps its first setting', (encoding) => {
  const folder = mkdtempSync(join(tmpdir(), 'clauseway-env-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, '.env'), '\ufeffPORT=4000\r\nHOST=::1\r\nOIDC_NAME=Büro\r\n', encoding);
  const environment = { HOST: '127.0.0.2' };
  loadEnvFile(join(folder, '.env'), environment);
  expect(environment).toEqual({ PORT: '4000', HOST: '127.0.0.2', OIDC_NAME: 'Büro' });
});
