import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { FileFailure } from './read-document-file.js';

export interface FolderListing {
  /** From the folder, with forward slashes. Those nearest its top come first, so that a filed copy is the duplicate. */
  files: string[];
  errors: { file: string; error: FileFailure }[];
}

/** Hidden files, Office's lock files, and what Windows and macOS leave in folders and archives. */
const LITTER = /^(?:\.|~\$|(?:thumbs\.db|desktop\.ini|__macosx)$)/i;

/** Follows links, and enters each folder once. */
export async function listFolder(root: string): Promise<FolderListing> {
  const found = await stat(root).catch(() => undefined);
  if (!found) throw new Error(`There is no folder ${root}. Check the path.`);
  if (!found.isDirectory()) throw new Error(`${root} is a file. Name a folder, or use "clauseway review".`);

  const listing: FolderListing = { files: [], errors: [] };
  const entered = new Set<string>();
  const queue = [''];
  for (const file of queue) {
    try {
      const path = await realpath(join(root, file));
      const entry = await stat(path);
      if (entry.isFile()) listing.files.push(file);
      if (!entry.isDirectory() || entered.has(path)) continue;
      entered.add(path);
      const names = (await readdir(path)).filter((name) => !LITTER.test(name));
      // By stem, so that "policy.pdf" comes before "policy (1).pdf".
      const stem = (name: string): string => name.replace(/\.[^.]*$/, '');
      names.sort((a, b) => stem(a).localeCompare(stem(b), 'en'));
      queue.push(...names.map((name) => (file ? `${file}/${name}` : name)));
    } catch (error) {
      const message = `It could not be opened (${(error as NodeJS.ErrnoException).code}).`;
      listing.errors.push({ file: file || '.', error: { code: 'unsupported', message } });
    }
  }
  return listing;
}
