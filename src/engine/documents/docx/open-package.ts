import { posix } from 'node:path';
import { DocumentError } from '../document-error.js';
import { unpackOfficeFile } from '../unpack-office-file.js';
import { parseXml, type XmlNode } from './parse-xml.js';

export interface WordPackage {
  main: XmlNode;
  /** The parts that the main one refers to, by the last word of the relationship's type, such as `header`. */
  related(type: string): XmlNode[];
}

const OTHER_PACKAGES: [entry: RegExp, format: string][] = [
  [/^xl\//, 'Excel'],
  [/^ppt\//, 'PowerPoint'],
  [/^content\.xml$/, 'OpenDocument'],
  [/\.iwa$/, 'Apple Pages'],
];

export function openPackage(bytes: Uint8Array): WordPackage {
  if (!Buffer.from(bytes.subarray(-66_000)).includes('PK\x05\x06'))
    throw new DocumentError('truncated', { format: 'DOCX' });
  const entries = unpackOfficeFile(bytes);
  const part = (path: string): XmlNode | undefined => {
    const entry = entries.get(path.toLowerCase());
    return entry && parseXml(entry);
  };
  const targets = (source: string, type: string): string[] => {
    const folder = posix.dirname(`/${source}`);
    const relationships = part(posix.join(folder, '_rels', `${posix.basename(source)}.rels`).slice(1));
    return (relationships?.children ?? [])
      .filter(({ attributes }) => attributes.Type?.endsWith(`/${type}`) && attributes.TargetMode !== 'External')
      .map(({ attributes }) => posix.resolve(folder, attributes.Target ?? '').slice(1));
  };

  const mainPath = targets('', 'officeDocument')[0] ?? 'word/document.xml';
  const main = part(mainPath);
  if (main?.name === 'document') {
    return { main, related: (type) => [...new Set(targets(mainPath, type))].flatMap((path) => part(path) ?? []) };
  }
  const names = [...entries.keys()];
  if (names.some((name) => name.startsWith('word/'))) throw new DocumentError('damaged', { format: 'DOCX' });
  const other = OTHER_PACKAGES.find(([entry]) => names.some((name) => entry.test(name)));
  throw new DocumentError('otherFormat', { format: other?.[1] ?? 'ZIP' });
}
