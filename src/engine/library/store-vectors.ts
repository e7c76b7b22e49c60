import type { EncodedDocument } from '../evidence/encode-document.js';
import { ENCODER } from '../models/model-manifest.js';

type Content = Omit<EncodedDocument, 'vectors'>;

const { width } = ENCODER;

/** The stored form: JSON, and float32 rows, first one per passage and then one per heading. */
export function splitVectors({ vectors, ...content }: EncodedDocument): { content: Content; vectors: Uint8Array } {
  const rows = [...vectors.passages, ...vectors.headings];
  const all = new Float32Array(rows.length * width);
  for (const [at, row] of rows.entries()) all.set(row, at * width);
  return { content, vectors: new Uint8Array(all.buffer) };
}

export function joinVectors(content: Content, bytes: Uint8Array): EncodedDocument {
  // The copy starts at a multiple of four bytes, which a slice of a larger buffer may not.
  const all = new Float32Array(new Uint8Array(bytes).buffer);
  const rows = Array.from({ length: all.length / width }, (_, at) => all.subarray(at * width, (at + 1) * width));
  const count = content.passages.length;
  return { ...content, vectors: { passages: rows.slice(0, count), headings: rows.slice(count) } };
}
