import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../engine/package-path.js';
import { engineSettingsSchema } from '../../engine/settings.js';
import { readServerSettings, serverSettingsSchema } from './settings.js';

test.each([
  ['.env.example', /(?<=^# )[A-Z_]+(?==)/gm],
  ['docs/configuration.md', /(?<=`)[A-Z_]+(?=`)/g],
])('%s lists every setting', (path, names) => {
  const listed = readFileSync(packagePath(path), 'utf8').match(names);
  const known = Object.keys({ ...serverSettingsSchema.shape, ...engineSettingsSchema.shape });
  expect(listed).toEqual(expect.arrayContaining(known.filter((name) => name !== 'DEMO')));
});

test('the server listens on loopback by default, and bad settings are named', () => {
  expect(readServerSettings({ PORT: '' })).toMatchObject({ HOST: '127.0.0.1', PORT: 3000 });
  expect(() => readServerSettings({ PORT: 'web', VISITOR_PLAN: 'gold' })).toThrow(/PORT: must be.*VISITOR_PLAN/s);
});
