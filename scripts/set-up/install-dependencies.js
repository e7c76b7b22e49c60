import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './files.js';

function isInstalled([name, wanted]) {
  const version = wanted.replace(/^npm:.+@/, '');
  try {
    return JSON.parse(readFileSync(join(root, 'node_modules', name, 'package.json'), 'utf8')).version === version;
  } catch {
    return false;
  }
}

export function installDependencies() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  if (Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) return;

  console.error('Installing dependencies…');
  // No dependency needs its install script, and ONNX Runtime's fails where it cannot fetch CUDA libraries.
  // npm would also warn of packages that ask for Node.js 22, though the tests run them on 20.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  const { status } = spawnSync('npm', ['ci', ...flags], {
    cwd: root,
    // Standard input and output belong to the command that is waiting for this.
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
  if (status !== 0) throw new Error('Could not install the dependencies. See the messages from npm above.');
}
