import { closeSync, fsyncSync, openSync, statSync } from 'node:fs';

/** Forces a file, or a folder's list of names, onto the disk. Windows cannot flush a folder, and needs none. */
export function flushPath(path: string): void {
  const isFolder = statSync(path).isDirectory();
  if (isFolder && process.platform === 'win32') return;
  const descriptor = openSync(path, isFolder ? 'r' : 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
