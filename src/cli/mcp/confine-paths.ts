import { realpath } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { ToolError } from '../../server/mcp/shared/tool.js';
import { type FolderListing, listFolder } from '../list-folder.js';

export interface Paths {
  /** The real path of something that exists inside a root. A relative one starts at the first root. */
  locate(path: string): Promise<string>;
  /** Without the files that links bring in from outside the roots. */
  list(folder: string): Promise<FolderListing>;
}

/** A model chooses the paths, so it gets only the folders that the person named. */
export async function confinePaths(folders: string[]): Promise<Paths> {
  const roots = await Promise.all(
    folders.map((folder) =>
      realpath(folder).catch(() => Promise.reject(new Error(`There is no folder ${folder}. Check --root.`))),
    ),
  );
  async function find(path: string): Promise<string | undefined> {
    const real = await realpath(resolve(roots[0] ?? '', path)).catch(() => undefined);
    const ways = real ? roots.map((root) => relative(root, real)) : [];
    return ways.some((way) => !isAbsolute(way) && way.split(sep)[0] !== '..') ? real : undefined;
  }
  return {
    async locate(path) {
      const real = await find(path);
      if (!real) throw new ToolError(`${path} is not in the folders that "clauseway mcp --root" allows.`);
      return real;
    },
    async list(folder) {
      const { files, errors } = await listFolder(folder);
      const inside = await Promise.all(files.map((file) => find(join(folder, file))));
      const error = { code: 'unsupported', message: 'It is a link that leaves the allowed folders.' };
      const outside = inside.filter((path) => !path).length;
      // Even the names of files outside are not the client's to see.
      const linked = outside > 0 ? [{ file: `${outside} linked file(s)`, error }] : [];
      return { files: files.filter((_, at) => inside[at]), errors: [...errors, ...linked] };
    },
  };
}
