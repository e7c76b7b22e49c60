import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../', import.meta.url));

/** When a file last changed, or 0 if there is none. */
export function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Every path under a folder of the project, relative to that folder. */
export function listFolder(folder) {
  return changedAt(join(root, folder)) ? readdirSync(join(root, folder), { recursive: true }) : [];
}
