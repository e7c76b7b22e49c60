import type { DocumentFacts } from '../assessment/describe-library.js';
import type { ReadDocument } from '../documents/document.js';
import { readDocument } from '../documents/read-document.js';
import { type EncodedDocument, encodeDocument } from '../evidence/encode-document.js';
import type { Models } from '../models/models.js';

export interface Encoding {
  encoded: EncodedDocument;
  facts: Omit<DocumentFacts, 'file'>;
  /** How many passages kept the vector that they had in the earlier version. */
  reused: number;
}

export interface VersionOptions {
  earlier?: EncodedDocument;
  maxPages?: number;
  signal?: AbortSignal;
  onProgress?: (stage: 'reading' | 'encoding', share: number) => void;
}

function factsOf({ pages, ocrPages, unreadPages }: ReadDocument, { language }: EncodedDocument): Encoding['facts'] {
  return { pages, ocrPages, unreadPages, language };
}

/** Reads a file, and encodes only the passages that its earlier version lacks. Throws `DocumentError`. */
export async function encodeVersion(
  models: Models,
  bytes: Uint8Array,
  fileName: string,
  { earlier, maxPages, signal, onProgress }: VersionOptions = {},
): Promise<Encoding> {
  const document = await readDocument(bytes, fileName, {
    maxPages,
    signal,
    onProgress: ({ done, total }) => onProgress?.('reading', done / (total || 1)),
  });
  onProgress?.('encoding', 0);
  const encoded = await encodeDocument(models, document, {
    earlier,
    signal,
    onProgress: (done, total) => onProgress?.('encoding', done / (total || 1)),
  });
  const known = new Set(earlier && [...earlier.vectors.passages, ...earlier.vectors.headings]);
  const reused = encoded.vectors.passages.filter((vector) => known.has(vector)).length;
  return { encoded, facts: factsOf(document, encoded), reused };
}
