import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ServerSettings } from '../platform/settings.js';

/** A part file that another process is writing changes far more often than this. */
export const STALE_AFTER_MS = 60 * 60 * 1000;

export const backupFolder = ({ BACKUP_DIR, DATA_DIR }: ServerSettings): string =>
  BACKUP_DIR ?? join(DATA_DIR, 'backups');

/** A note for each part file says where it is, since a backup can be written anywhere and a kill runs no cleanup. */
const notesFolder = ({ DATA_DIR }: ServerSettings): string => join(DATA_DIR, 'unfinished-backups');

export const pathsIn = async (folder: string): Promise<string[]> =>
  existsSync(folder) ? (await readdir(folder)).sort().map((name) => join(folder, name)) : [];

/** Gives `work` a path beside `path`, and removes what is there afterwards. */
export async function withPartFile<Result>(
  settings: ServerSettings,
  path: string,
  work: (part: string) => Promise<Result>,
): Promise<Result> {
  const id = randomUUID();
  const [part, note] = [`${path}.${id}.part`, join(notesFolder(settings), id)];
  for (const file of [part, note]) await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(note, part, { flush: true });
  try {
    return await work(part);
  } finally {
    for (const file of [part, note]) await rm(file, { force: true });
  }
}

/** Removes what killed backups left, if it has not changed for `idleMs`. */
export async function removePartFiles(settings: ServerSettings, idleMs: number): Promise<void> {
  const isIdle = async (path: string): Promise<boolean> => {
    const changedAt = (await stat(path).catch(() => undefined))?.mtimeMs ?? 0;
    return idleMs === 0 || Date.now() - changedAt > idleMs;
  };
  const isPart = (path: string): boolean => /\.[0-9a-f-]{36}\.part$/.test(path);
  for (const note of await pathsIn(notesFolder(settings))) {
    const part = await readFile(note, 'utf8').catch(() => '');
    if (!(await isIdle(note)) || !(await isIdle(part))) continue;
    if (isPart(part)) await rm(part, { force: true });
    await rm(note, { force: true });
  }
  // The note may have been on another node.
  for (const path of await pathsIn(backupFolder(settings))) {
    if (isPart(path) && (await isIdle(path))) await rm(path, { force: true });
  }
}
