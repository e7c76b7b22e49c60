import { extname } from 'node:path';
import type { UploadFields } from '../../contract/documents/library.js';
import { notFound } from '../platform/api-error.js';
import { nameOf } from './list-documents.js';
import type { StoredVersion } from './read-versions.js';

export type Placement =
  | { outcome: 'duplicate'; documentId: string }
  | { outcome: 'name_taken'; documentId: string }
  | { outcome: 'new_version'; documentId: string; fileName: string }
  | { outcome: 'added'; documentId?: undefined; fileName: string };

interface Arrival extends Pick<UploadFields, 'sameName'> {
  fileName: string;
  sha256: string;
  /** The document that the sender chose. */
  documentId?: string;
}

const folded = (name: string): string => name.normalize().toLowerCase();

/** Only a document's latest content counts, so that going back to an earlier wording is a new version. */
function holds(versions: StoredVersion[], sha256: string): boolean {
  return versions.find(({ status }) => status !== 'failed')?.sha256 === sha256;
}

/** A quote names its document, so a second "Policy.txt" becomes "Policy (2).txt". */
function freeName(fileName: string, others: StoredVersion[][]): string {
  const taken = new Set(others.map((versions) => folded(nameOf(versions))));
  const ending = extname(fileName);
  const stem = fileName.slice(0, fileName.length - ending.length);
  let name = fileName;
  for (let number = 2; taken.has(folded(name)); number++) name = `${stem} (${number})${ending}`;
  return name;
}

/** Where a file belongs among the documents, each with its versions. A name alone never makes it a version. */
export function placeFile(documents: Map<string, StoredVersion[]>, arrival: Arrival): Placement {
  const { fileName, sha256, sameName, documentId: chosen } = arrival;
  if (chosen && !documents.has(chosen)) throw notFound('document');
  const find = (test: (versions: StoredVersion[]) => boolean) => [...documents].find(([, all]) => test(all))?.[0];

  const holder = find((versions) => holds(versions, sha256));
  if (holder) return { outcome: 'duplicate', documentId: holder };
  const namesake = chosen ?? find((versions) => folded(nameOf(versions)) === folded(fileName));
  // An old copy as another document would otherwise bring withdrawn wording back as evidence.
  const formerHolder = find((versions) => versions.some((it) => it.sha256 === sha256 && it.status !== 'failed'));
  if (formerHolder && (formerHolder !== namesake || (!chosen && sameName === 'keep_both'))) {
    return { outcome: 'duplicate', documentId: formerHolder };
  }

  if (namesake && !chosen && !sameName) return { outcome: 'name_taken', documentId: namesake };
  const documentId = chosen ?? (sameName === 'new_version' ? namesake : undefined);
  const others = [...documents].filter(([id]) => id !== documentId).map(([, versions]) => versions);
  const name = freeName(fileName, others);
  return documentId ? { outcome: 'new_version', documentId, fileName: name } : { outcome: 'added', fileName: name };
}
