import type { Language } from '../../contract/languages.js';
import { withoutMarker } from '../documents/classify-text.js';
import type { ReadDocument } from '../documents/document.js';
import { wordsOf } from '../documents/passages/passage-words.js';
import { type Passage, splitPassages } from '../documents/passages/split-passages.js';
import type { Models } from '../models/models.js';
import { detectLanguage } from '../text/detect-language.js';

/** All that the search for evidence needs, for any claim. Plain data, so that it can be stored and judged again. */
export interface EncodedDocument {
  text: string;
  language: Language;
  /** The opening lines that say what the document is, the likeliest first. */
  titles: string[];
  passages: Passage[];
  /** The titles and each distinct heading. */
  headings: string[];
  /** One per passage and one per heading. */
  vectors: { passages: Float32Array[]; headings: Float32Array[] };
}

export interface EncodeOptions {
  /** An earlier version, whose vectors are kept for the words that did not change. */
  earlier?: EncodedDocument;
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

const TITLE_BLOCKS = 5;
const LONGEST_TITLE = 120;
/** A cover sheet's line about the document, which would pass for its subject. */
const FIELD = /^[\w -]*(?:id|owner|classification|version|date|status|author|approved by) ?[:|]/i;
const LANGUAGE_SAMPLES = 10;
const SAMPLE_LENGTH = 400;

/** Samples the whole text, since a cover page or a disclaimer may be in another language. */
function languageOf(text: string): Language {
  const step = Math.max(SAMPLE_LENGTH, Math.ceil(text.length / LANGUAGE_SAMPLES));
  const samples = Array.from({ length: LANGUAGE_SAMPLES }, (_, at) => text.slice(at * step, at * step + SAMPLE_LENGTH));
  return detectLanguage(samples.join('')) ?? 'en';
}

function titlesOf({ text, blocks }: ReadDocument): string[] {
  return blocks
    .slice(0, TITLE_BLOCKS * 4)
    .filter(({ kind }) => kind !== 'margin')
    .slice(0, TITLE_BLOCKS)
    .map(({ start, end, kind }) => ({ kind, line: withoutMarker(text.slice(start, end).replace(/^[#*\s]+/, '')) }))
    .filter(
      ({ kind, line }, at) =>
        line.length <= LONGEST_TITLE && (kind === 'heading' || (at < 2 && !/[.。]$/u.test(line) && !FIELD.test(line))),
    )
    .map(({ line }) => line);
}

function textsOf({ text, passages, headings }: Omit<EncodedDocument, 'vectors'>): string[] {
  return [...passages.map((passage) => wordsOf(text, passage)), ...headings.map(withoutMarker)];
}

function vectorsByText(document?: EncodedDocument): Map<string, Float32Array> {
  if (!document) return new Map();
  const vectors = [...document.vectors.passages, ...document.vectors.headings];
  return new Map(textsOf(document).map((text, at) => [text, vectors[at] as Float32Array]));
}

export async function encodeDocument(
  models: Models,
  document: ReadDocument,
  { earlier, signal, onProgress }: EncodeOptions = {},
): Promise<EncodedDocument> {
  const { text } = document;
  const passages = await splitPassages(document);
  const titles = titlesOf(document);
  const headings = [...new Set([...titles, ...passages.flatMap(({ heading }) => heading ?? [])])];
  const content = { text, language: languageOf(text), titles, passages, headings };

  const texts = textsOf(content);
  const known = vectorsByText(earlier);
  const fresh = [...new Set(texts)].filter((one) => !known.has(one));
  const encoded = await models.embed('evidence', fresh, { role: 'query', signal, onProgress });
  for (const [at, one] of fresh.entries()) known.set(one, encoded[at] as Float32Array);
  const vectors = texts.map((one) => known.get(one) as Float32Array);
  return {
    ...content,
    vectors: { passages: vectors.slice(0, passages.length), headings: vectors.slice(passages.length) },
  };
}
