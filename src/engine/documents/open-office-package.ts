import { posix } from 'node:path';
import { DocumentError } from './document-error.js';
import { parseXml, type XmlNode } from './parse-xml.js';
import { unpackOfficeFile } from './unpack-office-file.js';

export interface OfficePackage {
  /** A `document` or a `workbook`. */
  main: XmlNode;
  /** The parts that the main one refers to, by the last word of the relationship's type, such as `header`. */
  related(type: string): XmlNode[];
  /** Paths are in lower case. */
  mainPath: string;
  pathOf(id: string | undefined): string;
  partById(id: string | undefined): XmlNode | undefined;
  /** The files that the main part inserts whole, by the id of their relationship. One that cannot be read has no bytes. */
  inserted: Map<string | undefined, Uint8Array | undefined>;
}

const FORMATS = {
  DOCX: { root: 'document', folder: 'word/' },
  XLSX: { root: 'workbook', folder: 'xl/' },
};
const OTHER_PACKAGES: [entry: RegExp, format: string][] = [
  [/^word\//, 'Word'],
  [/^xl\//, 'Excel'],
  [/^ppt\//, 'PowerPoint'],
  [/^content\.xml$/, 'OpenDocument'],
  [/\.iwa$/, 'Apple Pages'],
];

export function openOfficePackage(bytes: Uint8Array, format: keyof typeof FORMATS): OfficePackage {
  if (!Buffer.from(bytes.subarray(-66_000)).includes('PK\x05\x06')) throw new DocumentError('truncated', { format });
  const entries = unpackOfficeFile(bytes);
  const part = (path = ''): XmlNode | undefined => {
    const entry = entries.get(path.toLowerCase());
    return entry && parseXml(entry);
  };
  const linksOf = (source: string): { id?: string; type?: string; path: string }[] => {
    const folder = posix.dirname(`/${source}`);
    const relationships = part(posix.join(folder, '_rels', `${posix.basename(source)}.rels`).slice(1));
    return (relationships?.children ?? [])
      .filter(({ attributes }) => attributes.TargetMode !== 'External')
      .map(({ attributes: { Id, Type, Target = '' } }) => ({
        id: Id,
        type: Type?.split('/').at(-1),
        path: posix.resolve(folder, Target).slice(1),
      }));
  };

  const { root, folder } = FORMATS[format];
  const mainPath = linksOf('').find(({ type }) => type === 'officeDocument')?.path ?? `${folder}${root}.xml`;
  const main = part(mainPath);
  if (main?.name === root) {
    const links = linksOf(mainPath);
    const ofType = (wanted: string): typeof links => links.filter(({ type }) => type === wanted);
    const pathOf = (id: string | undefined): string => links.find((link) => link.id === id)?.path.toLowerCase() ?? '';
    return {
      main,
      mainPath: mainPath.toLowerCase(),
      pathOf,
      related: (type) => [...new Set(ofType(type).map(({ path }) => path))].flatMap((path) => part(path) ?? []),
      partById: (id) => part(pathOf(id)),
      inserted: new Map(ofType('aFChunk').map(({ id, path }) => [id, entries.get(path.toLowerCase())])),
    };
  }
  const names = [...entries.keys()];
  if (names.some((name) => name.startsWith(folder))) throw new DocumentError('damaged', { format });
  const other = OTHER_PACKAGES.find(([entry]) => names.some((name) => entry.test(name)));
  throw new DocumentError('otherFormat', { format: other?.[1] ?? 'ZIP' });
}
