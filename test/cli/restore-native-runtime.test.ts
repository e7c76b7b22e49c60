import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { packagePath } from '../../src/engine/package-path.js';

let folder: string;
const inFolder = (path: string): string => join(folder, path);

/** An installed Clauseway whose runtime npm has dropped. It names a tarball as the version, so npm needs no registry. */
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'clauseway-runtime-'));
  for (const file of ['dist/cli/restore-native-runtime.js', 'dist/engine/package-path.js'])
    cpSync(packagePath(file), inFolder(file));
  const optionalDependencies = { 'onnxruntime-node': `file:${inFolder('runtime.tgz')}` };
  writeFileSync(inFolder('package.json'), JSON.stringify({ type: 'module', optionalDependencies }));
  writeFileSync(
    inFolder('dist/engine/start.js'),
    `import { restoreNativeRuntime } from '../cli/restore-native-runtime.js';
    restoreNativeRuntime();
    console.log(await import('onnxruntime-node').then(() => 'native', () => 'missing'));`,
  );
});
afterEach(() => rmSync(folder, { recursive: true }));

function packRuntimeWhoseScriptFails(): void {
  mkdirSync(inFolder('package'));
  const manifest = { name: 'onnxruntime-node', version: '1.0.0', scripts: { postinstall: 'exit 1' } };
  writeFileSync(inFolder('package/package.json'), JSON.stringify(manifest));
  writeFileSync(inFolder('package/index.js'), '');
  execFileSync('tar', ['-czf', 'runtime.tgz', 'package'], { cwd: folder });
}

function start() {
  const env = { PATH: process.env.PATH, HOME: folder, npm_config_offline: 'true', npm_config_update_notifier: 'false' };
  return spawnSync(process.execPath, [inFolder('dist/engine/start.js')], { env, encoding: 'utf8' });
}

test('a dropped runtime is installed once, without its script, and loads in the same start', () => {
  packRuntimeWhoseScriptFails();
  expect(start()).toMatchObject({ stdout: 'native\n', stderr: expect.stringContaining('Installing onnxruntime-node') });
  expect(readdirSync(inFolder('dist')).sort()).toEqual(['cli', 'engine', 'node_modules']);
  expect(start()).toMatchObject({ stdout: 'native\n', stderr: '' });
});

test('where npm fails, the start goes on, gives the remedy and leaves nothing behind', () => {
  expect(start()).toMatchObject({
    status: 0,
    stdout: 'missing\n',
    stderr: expect.stringContaining('--ignore-scripts'),
  });
  expect(readdirSync(inFolder('dist')).sort()).toEqual(['cli', 'engine']);
});
