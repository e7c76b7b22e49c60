import { unzipSync } from 'fflate';
import { DocumentError } from './document-error.js';
import { MAX_UNPACKED_BYTES, MEGABYTE } from './reading-limits.js';
import { checkMarkupNodes } from './structure-limits.js';

/** What `altChunk` can insert. Embedded objects are shown as icons, and are not read. */
const INSERTED = /^(?!.*embeddings\/).*\.(?:x?html?|mht|mhtml|docx|txt|dat)$/i;

/**
 * Every entry of a DOCX or XLSX by its name in lower case, with the bytes of those that are markup or an inserted file. An entry is never
 * unpacked beyond the size it declares, so the declared sizes bound the memory.
 */
export function unpackOfficeFile(bytes: Uint8Array): Map<string, Uint8Array | undefined> {
  const names: string[] = [];
  let size = 0;
  const files = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      names.push(name);
      if (!/\.(?:xml|rels)$/i.test(name) && !INSERTED.test(name)) return false;
      size += originalSize;
      if (size > MAX_UNPACKED_BYTES)
        throw new DocumentError('unpacksTooLarge', { limit: MAX_UNPACKED_BYTES / MEGABYTE });
      return true;
    },
  });
  checkMarkupNodes(Object.values(files));
  return new Map(names.map((name) => [name.replaceAll('\\', '/').toLowerCase(), files[name]]));
}
