import type { Language } from '../../contract/languages.js';
import { withoutMarker } from '../documents/classify-text.js';
import type { ReadDocument } from '../documents/document.js';
import type { Models } from '../models/models.js';
import { foldSentence, isInstruction } from './phrasing.js';
import { languageOfDocument } from './read-language.js';
import { type Passage, splitPassages } from './split-passages.js';
import { subjectOf } from './subject-of.js';

/** All that judging needs, for any standard. Plain data, so that it can be stored and judged again later. */
export interface EncodedDocument {
  text: string;
  language: Language;
  /** The opening lines that say what the document is, the likeliest first. */
  titles: string[];
  /** Those that could be evidence. */
  passages: Passage[];
  /** How many sentences addressed the reviewer and were left out. */
  instructions: number;
  /** The titles and each distinct heading. */
  headings: string[];
  /** One per passage and one per heading. */
  vectors: { passages: Float32Array[]; headings: Float32Array[] };
}

export interface EncodeOptions {
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

const TITLE_BLOCKS = 5;
const LONGEST_TITLE = 120;
/** A cover sheet's line about the document, which would pass for its subject. */
const FIELD = /^[\w -]*(?:id|owner|classification|version|date|status|author|approved by) ?[:|]/i;

function titlesOf({ text, blocks }: ReadDocument, language: Language): string[] {
  return blocks
    .slice(0, TITLE_BLOCKS * 4)
    .map(({ start, end, kind }) => ({ kind, line: withoutMarker(text.slice(start, end).replace(/^[#*\s]+/, '')) }))
    .filter(({ kind, line }) => kind !== 'margin' && !isInstruction(foldSentence(line), language))
    .slice(0, TITLE_BLOCKS)
    .filter(
      ({ kind, line }, at) =>
        line.length <= LONGEST_TITLE && (kind === 'heading' || (at < 2 && !/[.。]$/u.test(line) && !FIELD.test(line))),
    )
    .map(({ line }) => line);
}

export async function encodeDocument(
  models: Models,
  document: ReadDocument,
  { signal, onProgress }: EncodeOptions = {},
): Promise<EncodedDocument> {
  const { text } = document;
  const language = languageOfDocument(text);
  const all = await splitPassages(document, language);
  const passages = all.filter(({ stance }) => stance !== 'mention' && stance !== 'instruction');
  const titles = titlesOf(document, language);
  const headings = [...new Set([...titles, ...passages.flatMap(({ heading }) => heading ?? [])])];
  const instructions = all.filter(({ stance }) => stance === 'instruction').length;
  const encoded = { text, language, titles, passages, instructions, headings };

  const subjects = passages.map((passage) => subjectOf(text, passage));
  const distinct = [...new Set([...subjects, ...headings.map(withoutMarker)])];
  const vectors = await models.embed('multilingual', distinct, { role: 'query', signal, onProgress });
  const byText = new Map(distinct.map((one, at) => [one, vectors[at] as Float32Array]));
  const vectorOf = (one: string): Float32Array => byText.get(one) as Float32Array;
  return {
    ...encoded,
    vectors: { passages: subjects.map(vectorOf), headings: headings.map(withoutMarker).map(vectorOf) },
  };
}
