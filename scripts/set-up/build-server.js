import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { changedAt, listFolder, root } from './files.js';

const isWeb = (path) => /^web([\\/]|$)/.test(path);

/** Strips the types from each changed source file, so that `dist/` mirrors `src/`. */
export async function buildServer() {
  const source = (path) => join(root, 'src', path.replace(/\.js$/, '.ts'));
  const target = (path) => join(root, 'dist', path.replace(/\.ts$/, '.js'));

  for (const path of listFolder('dist')) {
    if (!isWeb(path) && path.endsWith('.js') && !changedAt(source(path))) rmSync(target(path), { force: true });
  }
  const stale = listFolder('src')
    .filter((path) => !isWeb(path) && /(?<!\.test|\.d)\.ts$/.test(path))
    .filter((path) => changedAt(source(path)) > changedAt(target(path)));
  if (stale.length === 0) return;

  const { transform } = await import('esbuild');
  for (const path of stale) {
    const options = { loader: 'ts', format: 'esm', target: 'node20', sourcefile: source(path) };
    const { code } = await transform(readFileSync(source(path), 'utf8'), options);
    const partial = `${target(path)}.${process.pid}`;
    mkdirSync(dirname(partial), { recursive: true });
    writeFileSync(partial, code);
    renameSync(partial, target(path));
  }
}
