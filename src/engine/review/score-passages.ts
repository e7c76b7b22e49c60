import { setImmediate as pause } from 'node:timers/promises';
import type { Models } from '../models/models.js';
import { loadVectors } from '../models/stored-vectors.js';
import { createMatrix, packVector, similarities, type VectorMatrix } from '../models/vector-matrix.js';
import { type ElementIndex, elementIndex, type IndexedElement } from './element-index.js';
import type { EncodedDocument } from './encode-document.js';
import { cueStrength, overlaps, readWords, titleShare, type Words } from './match-words.js';
import { reviewVectorSet } from './review-vector-sets.js';
import type { Reviewable } from './reviewable.js';
import type { Passage } from './split-passages.js';
import { wordsOf } from './subject-of.js';
import { WEIGHTS } from './weights.js';

/** How well one passage fits one element, whatever its stance. */
export interface Match {
  passage: Passage;
  /** A position in the catalogue's element index. */
  element: number;
  /** Meaning, cues and shared words together: over 1 for a close paraphrase. */
  merit: number;
  cue: number;
  /** How far below the passage's best fit with any element. */
  behind: number;
  /** From 0 to 1: how near its heading, or the document's title, is to the clause's title. */
  topic: number;
}

const LOWEST_FIT = 0.58;
const FULL_CUE = 0.75;
const HEADING_SHARE = 0.6;
const TIE = 0.05;
const TEXTS_BETWEEN_PAUSES = 50;

const matrices = new WeakMap<Reviewable, VectorMatrix>();

/** An imported or recalled catalogue comes from a user, so its vectors never reach the disk cache. */
async function encodeElements(models: Models, catalogue: Reviewable): Promise<VectorMatrix> {
  const set = reviewVectorSet(catalogue);
  if (catalogue.own) return catalogue.own.loadVectors(set);
  if (catalogue.id) return loadVectors(models, set);
  return createMatrix((await models.embed(set.model, set.texts, { role: set.role })).map(packVector));
}

async function elementVectors(models: Models, catalogue: Reviewable): Promise<VectorMatrix> {
  const matrix = matrices.get(catalogue) ?? (await encodeElements(models, catalogue));
  matrices.set(catalogue, matrix);
  return matrix;
}

/** Without the models, shared words stand in for meaning. */
function guessMeaning(overlap: number, cue: number): number {
  return 0.25 + 0.2 * overlap + 0.15 * Math.min(1, cue);
}

/** What all the passages under one heading share. */
interface Heading {
  words: Words;
  vector?: Float32Array;
  /** With each element, and then with each clause's title. */
  cosines?: Float32Array;
  /** Per clause. */
  topics: number[];
}

function readHeading(document: EncodedDocument, at: number, index: ElementIndex, matrix?: VectorMatrix): Heading {
  const words = readWords(document.headings[at] ?? '', document.language);
  const vector = document.vectors.headings[at];
  const cosines = matrix && vector && similarities(matrix, vector);
  const topics = index.titles.map((title, clause) => {
    const cosine = cosines?.[index.elements.length + clause] ?? 0;
    return Math.max(titleShare(title, words, index.rarity), Math.min(1, (cosine - 0.4) / 0.4));
  });
  return { words, vector, cosines, topics };
}

/** A passage's similarity to each element, alone or read with its heading: "90 days" says little but under "Log retention". */
function meaningsOf(
  own: Float32Array,
  heading: Heading | undefined,
  matrix: VectorMatrix,
  count: number,
): Float32Array {
  const meanings = similarities(matrix, own, 0, count);
  if (!heading?.vector || !heading.cosines) return meanings;
  const { vector, cosines } = heading;
  let squares = 0;
  for (let i = 0; i < own.length; i++) squares += ((own[i] as number) + HEADING_SHARE * (vector[i] as number)) ** 2;
  const length = Math.sqrt(squares);
  // The cosine with a sum of two vectors follows from the cosine with each, which saves a pass over the matrix.
  for (let element = 0; element < count; element++) {
    const alone = meanings[element] as number;
    const together = (alone + HEADING_SHARE * (cosines[element] as number)) / length;
    meanings[element] = alone + WEIGHTS.context * Math.max(0, together - alone);
  }
  return meanings;
}

interface Fit {
  element: number;
  fit: number;
  cue: number;
}

function fitElements(index: ElementIndex, words: Words, meanings?: Float32Array): Fit[] {
  const shared = overlaps(index, words);
  const fitting: Fit[] = [];
  for (let element = 0; element < shared.length; element++) {
    const overlap = shared[element] as number;
    const cue = overlap > 0 ? cueStrength(index.elements[element] as IndexedElement, words) : 0;
    const fit = (meanings?.[element] ?? guessMeaning(overlap, cue)) + WEIGHTS.cue * cue + WEIGHTS.overlap * overlap;
    if (fit >= LOWEST_FIT) fitting.push({ element, fit, cue });
  }
  return fitting;
}

/** Every pairing of a passage with an element that fits at all, in the document's order. */
export async function scorePassages(
  models: Models,
  document: EncodedDocument,
  catalogue: Reviewable,
  signal?: AbortSignal,
): Promise<Match[]> {
  const index = elementIndex(catalogue);
  const matrix = document.vectors && (await elementVectors(models, catalogue));
  const headings = new Map<string, Heading>();
  for (const [at, text] of document.headings.entries()) {
    if (at % TEXTS_BETWEEN_PAUSES === 0) await pause();
    headings.set(text, readHeading(document, at, index, matrix));
  }
  const title = headings.get(document.titles[0] ?? '');
  const matches: Match[] = [];

  for (const [at, passage] of document.passages.entries()) {
    if (at % TEXTS_BETWEEN_PAUSES === 0) await pause();
    signal?.throwIfAborted();
    const heading = headings.get(passage.heading ?? '');
    const words = readWords(wordsOf(document.text, passage), passage.language, heading?.words);
    const vector = document.vectors.passages[at];
    const fitting = fitElements(
      index,
      words,
      matrix && vector && meaningsOf(vector, heading, matrix, index.elements.length),
    );
    const best = Math.max(...fitting.map(({ fit }) => fit));
    for (const { element, fit, cue } of fitting) {
      const { clauseAt } = index.elements[element] as IndexedElement;
      const topic = Math.max(heading?.topics[clauseAt] ?? 0, title?.topics[clauseAt] ?? 0);
      const behind = best - fit;
      const isOutright = passage.stance !== 'affirms' && cue >= FULL_CUE && behind < TIE;
      // A sentence that lists several things names each by its cue, and fits only one of them best.
      const rivalry = WEIGHTS.behind * behind * (cue >= FULL_CUE ? 0.5 : 1);
      matches.push({
        passage,
        element,
        cue,
        topic,
        behind,
        merit: fit - rivalry + (isOutright ? WEIGHTS.outright : 0),
      });
    }
  }
  return matches;
}
