import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { changedAt, listFolder, root } from './files.js';

export function buildWeb() {
  const inputs = ['src/web', 'src/contract', 'content/locales'].flatMap((folder) =>
    listFolder(folder).map((path) => join(folder, path)),
  );
  const newest = Math.max(...[...inputs, 'vite.config.ts'].map((path) => changedAt(join(root, path))));
  if (newest <= changedAt(join(root, 'dist/web/index.html'))) return;

  console.error('Building the web app…');
  const vite = join(root, 'node_modules/vite/bin/vite.js');
  const { status } = spawnSync(process.execPath, [vite, 'build', '--logLevel', 'warn'], {
    cwd: root,
    stdio: ['ignore', 2, 2],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (status !== 0) throw new Error('Could not build the web app. See the messages above.');
}
