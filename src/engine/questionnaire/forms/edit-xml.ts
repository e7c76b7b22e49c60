import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { DocumentError } from '../../documents/document-error.js';
import type { XmlNode } from '../../documents/parse-xml.js';
import { MAX_UNPACKED_BYTES, MEGABYTE } from '../../documents/reading-limits.js';

/** Replaces the text between two offsets. Edits at one offset keep their order. */
export interface XmlEdit {
  start: number;
  end: number;
  xml: string;
}

export const escapeXml = (text: string): string =>
  text.replace(/[^\P{Cc}\t\n]|\p{Cs}|[\uFFFE\uFFFF]/gu, '').replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const placeOf = (node: XmlNode): NonNullable<XmlNode['place']> => node.place as NonNullable<XmlNode['place']>;

/** Such as `w:`, as this file writes it. */
export const prefixOf = (xml: string, node: XmlNode): string =>
  /^<(\w+:)?/.exec(xml.slice(placeOf(node).start, placeOf(node).inside))?.[1] ?? '';

export function applyEdits(xml: string, edits: readonly XmlEdit[]): string {
  let [result, at] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += xml.slice(at, edit.start) + edit.xml;
    at = edit.end;
  }
  return result + xml.slice(at);
}

/** Changes some parts of a DOCX or XLSX, by their names in lower case, and copies every other as it is. */
export function editParts(bytes: Uint8Array, editors: ReadonlyMap<string, (xml: string) => string>): Uint8Array {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      if (size > MAX_UNPACKED_BYTES)
        throw new DocumentError('unpacksTooLarge', { limit: MAX_UNPACKED_BYTES / MEGABYTE });
      return true;
    },
  });
  for (const [name, content] of Object.entries(files)) {
    const edit = editors.get(name.replaceAll('\\', '/').toLowerCase());
    if (edit) files[name] = strToU8(edit(strFromU8(content)));
  }
  return zipSync(files);
}
