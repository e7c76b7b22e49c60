import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { packagePath } from '../../engine/package-path.js';
import type { ServerSettings } from '../platform/settings.js';
import { type DoctorFinding, fault, found, ok, warning } from './finding.js';

const GIGABYTE = 1024 ** 3;

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

function isWritableFolder(path: string): boolean {
  try {
    accessSync(path, constants.W_OK | constants.X_OK);
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function checkFolder(setting: string, folder: string): DoctorFinding {
  const existing = nearestExisting(resolve(folder));
  if (!isWritableFolder(existing)) {
    return fault(
      `${existing} is not a folder that this user can write to.`,
      `Change its owner, or choose another ${setting}.`,
    );
  }
  const { bavail, bsize } = statfsSync(existing);
  const room = `${folder} has ${((bavail * bsize) / GIGABYTE).toFixed(1)} GB free.`;
  return bavail * bsize < GIGABYTE ? warning(room, `Free some space, or choose another ${setting}.`) : ok(room);
}

export function checkFolders({ DATA_DIR, BACKUP_DIR }: ServerSettings): DoctorFinding[] {
  return found(
    checkFolder('DATA_DIR', DATA_DIR),
    BACKUP_DIR && checkFolder('BACKUP_DIR', BACKUP_DIR),
    // A clone builds it when the server starts.
    !existsSync(packagePath('src')) &&
      !existsSync(packagePath('dist/web/index.html')) &&
      fault('The web app is missing from this package.', 'Install the package again.'),
  );
}
