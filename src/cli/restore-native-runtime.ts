import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packagePath } from '../engine/package-path.js';

const RUNTIME = 'onnxruntime-node';
const LONGEST_MS = 5 * 60_000;

/** Looks without resolving, since Node remembers a package that it did not find. */
function isInstalled(): boolean {
  const folders = createRequire(packagePath('dist/index.js')).resolve.paths(RUNTIME) ?? [];
  return folders.some((folder) => existsSync(join(folder, RUNTIME)));
}

function install(): void {
  const version = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).optionalDependencies[RUNTIME];
  const folder = mkdtempSync(packagePath('dist/runtime-'));
  try {
    console.error(`Installing ${RUNTIME}, which runs the models three times as fast…`);
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies: { [RUNTIME]: version } }));
    const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--fetch-retries=0', '--loglevel=error'];
    const { status, error } = spawnSync('npm', ['install', ...flags], {
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
      timeout: LONGEST_MS,
      shell: process.platform === 'win32',
    });
    if (status !== 0) throw error ?? new Error('npm failed');
    // Only a whole installation gets to where the engine finds it.
    renameSync(join(folder, 'node_modules'), packagePath('dist/node_modules'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * On Linux, ONNX Runtime's install script fetches CUDA libraries that we do not use, and npm drops the whole package
 * where it cannot. A package has no way to turn off a dependency's script, so this installs it again without.
 */
export function restoreNativeRuntime(): void {
  if (isInstalled()) return;
  try {
    install();
  } catch (error) {
    const cause = (error as Error).message;
    console.error(`${RUNTIME} is missing (${cause}), so the models are slow. Install Clauseway with --ignore-scripts.`);
  }
}
