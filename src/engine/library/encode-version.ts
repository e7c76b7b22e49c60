import type { DocumentFacts } from '../assessment/describe-library.js';
import { withoutMarker } from '../documents/classify-text.js';
import type { ReadDocument } from '../documents/document.js';
import { readDocument } from '../documents/read-document.js';
import type { Models } from '../models/models.js';
import { type EncodedDocument, encodeDocument } from '../review/encode-document.js';
import { subjectOf } from '../review/subject-of.js';

export interface Encoding {
  encoded: EncodedDocument;
  facts: Omit<DocumentFacts, 'file'>;
  /** How many sentences and headings kept the vector that they had in the earlier version. */
  reused: number;
}

export interface VersionOptions {
  earlier?: EncodedDocument;
  maxPages?: number;
  signal?: AbortSignal;
  onProgress?: (stage: 'reading' | 'encoding', share: number) => void;
}

export function factsOf({ pages, ocrPages, unreadPages }: ReadDocument, encoded: EncodedDocument): Encoding['facts'] {
  const { language, instructions } = encoded;
  return { pages, ocrPages, unreadPages, language, instructions };
}

function vectorsByText({ text, passages, headings, vectors }: EncodedDocument): Map<string, Float32Array | undefined> {
  return new Map([
    ...passages.map((passage, at) => [subjectOf(text, passage), vectors.passages[at]] as const),
    ...headings.map((heading, at) => [withoutMarker(heading), vectors.headings[at]] as const),
  ]);
}

/** Reads a file, and encodes only the sentences that its earlier version lacks. Throws `DocumentError`. */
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

  const known = earlier ? vectorsByText(earlier) : new Map<string, Float32Array>();
  let reused = 0;
  const embed: Models['embed'] = async (model, texts, options) => {
    const fresh = texts.filter((text) => !known.has(text));
    reused = texts.length - fresh.length;
    const vectors = await models.embed(model, fresh, options);
    for (const [at, text] of fresh.entries()) known.set(text, vectors[at] as Float32Array);
    return texts.map((text) => known.get(text) as Float32Array);
  };
  const encoded = await encodeDocument({ ...models, embed }, document, {
    signal,
    onProgress: (done, total) => onProgress?.('encoding', done / (total || 1)),
  });
  return { encoded, facts: factsOf(document, encoded), reused };
}
