import { fileURLToPath } from 'node:url';

// `src/` and `dist/` mirror each other, so the root is the same distance from both.
const ROOT = new URL('../../', import.meta.url);

/** The absolute path of something that ships with the package, such as `content/standards`. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(relative, ROOT));
}

/** Node cannot load TypeScript in a worker thread, so workers always run from the build. */
export function workerPath(sourcePath: `${string}-worker`): string {
  return packagePath(`dist/${sourcePath}.js`);
}
