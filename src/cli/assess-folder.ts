import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import type { Assessment } from '../contract/compliance/assessments.js';
import type { Analysis } from '../contract/documents/analysis.js';
import type { Language } from '../contract/languages.js';
import { analyseLibrary } from '../engine/assessment/analyse-library.js';
import { type DocumentFacts, listNames } from '../engine/assessment/describe-library.js';
import { judgeLibrary } from '../engine/assessment/judge-library.js';
import { presentMatrix } from '../engine/assessment/present-matrix.js';
import { MAX_FILE_BYTES } from '../engine/documents/reading-limits.js';
import type { Engine } from '../engine/engine.js';
import { encodeDocument } from '../engine/evidence/encode-document.js';
import type { Evidence } from '../engine/evidence/gather-evidence.js';
import type { Catalogue } from '../engine/knowledge/catalogue-schema.js';
import { findEvidence } from '../engine/review/find-evidence.js';
import { translator } from '../engine/text/translator.js';
import type { FolderListing } from './list-folder.js';
import { readDocumentFile } from './read-document-file.js';

export interface ReadFolder {
  documents: (DocumentFacts & { sha256: string; evidence: Map<Catalogue, Evidence> })[];
  duplicates: { file: string; of: string }[];
  errors: FolderListing['errors'];
}

/** Of no more than can be read as a document. */
async function hashFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { end: MAX_FILE_BYTES })) hash.update(chunk);
  return hash.digest('hex');
}

/** Encodes each document once and keeps only its evidence, so memory does not grow with the folder's vectors. */
export async function readFolder(
  { models }: Engine,
  folder: string,
  listing: FolderListing,
  catalogues: Catalogue[],
  signal?: AbortSignal,
): Promise<ReadFolder> {
  const result: ReadFolder = { documents: [], duplicates: [], errors: [...listing.errors] };
  for (const [at, file] of listing.files.entries()) {
    signal?.throwIfAborted();
    if (process.stderr.isTTY) process.stderr.write(`Reading file ${at + 1} of ${listing.files.length}\r`);
    const path = join(folder, file);
    // The reader says why a file cannot be opened.
    const sha256 = await hashFile(path).catch(() => '');
    const original = result.documents.find((document) => document.sha256 === sha256);
    if (original) {
      result.duplicates.push({ file, of: original.file });
      continue;
    }
    const read = await readDocumentFile(path);
    if ('error' in read) {
      result.errors.push({ file, error: read.error });
      continue;
    }
    const encoded = await encodeDocument(models, read.document);
    const evidence = new Map<Catalogue, Evidence>();
    for (const catalogue of catalogues) evidence.set(catalogue, await findEvidence(models, encoded, catalogue));
    const { pages, ocrPages, unreadPages } = read.document;
    const facts = { file, pages, ocrPages, unreadPages, language: encoded.language };
    result.documents.push({ ...facts, sha256, evidence });
  }
  if (process.stderr.isTTY) process.stderr.clearLine(0);
  return result;
}

/** The portal's matrix, with nothing that a person would add to it. */
export function assessFolder(
  { knowledge }: Engine,
  { documents, errors }: ReadFolder,
  catalogue: Catalogue,
  language: Language,
): { analysis: Analysis; assessment: Assessment } {
  const findings = judgeLibrary(
    catalogue,
    documents.map(({ file, sha256, evidence }) => {
      return { versionId: sha256, file, evidence: evidence.get(catalogue) ?? new Map() };
    }),
  );
  const matrix = presentMatrix({ knowledge, catalogue, findings, documents, language });
  const analysis = analyseLibrary(catalogue, findings, documents, language);
  if (errors.length > 0) {
    const names = listNames(
      errors.map(({ file }) => file),
      language,
    );
    const text = translator(language, 'assessment')('notices.failed', { names });
    matrix.notices.push(text);
    analysis.notices.push({ code: 'unread', text });
  }

  const cited = new Set(findings.flatMap(({ quotes }) => quotes.map(({ versionId }) => versionId)));
  const unmanaged = { number: 1, owner: { id: '', name: null }, reviewDate: null, overdue: false };
  const assessment: Assessment = {
    ...matrix,
    id: catalogue.id,
    framework: { id: catalogue.id, name: catalogue.name, edition: catalogue.edition },
    running: false,
    progress: { done: documents.length, total: documents.length },
    assessedAt: new Date().toISOString(),
    documents: documents.map(({ file, sha256 }) => {
      return { ...unmanaged, documentId: sha256, versionId: sha256, name: file, sha256, cited: cited.has(sha256) };
    }),
    history: [],
    packParts: [],
    withheld: [],
    canEdit: false,
    canDelete: false,
  };
  return { analysis, assessment };
}
