import { wordsOf } from '../documents/passages/passage-words.js';
import { ASKS_FOR_PROOF, QUESTION_HEADING } from '../evidence/fixed-readings.js';
import { type Claim, claimFrom, judgeClaim } from '../evidence/judge-claim.js';
import type { SearchableDocument } from '../library/index-document.js';
import { type Hit, searchDocuments } from '../library/search-documents.js';
import type { Models } from '../models/models.js';
import { redactForStorage } from '../privacy/redact-for-storage.js';
import { detectLanguage } from '../text/detect-language.js';
import { isOpenQuestion } from '../text/is-open-question.js';
import { chanceOf, type JudgedHit, type PartAnswer, restingOn, weighHits } from './weigh-hits.js';

export interface Holdings {
  documents: readonly SearchableDocument[];
  /** Files that show that something was done, each as one passage under `RECORD_HEADING`. */
  records: readonly SearchableDocument[];
}

// These share out the judge's time, and decide no answer.
const PASSAGES_READ = 8;
const RECORDS_READ = 4;

const asWorded = (text: string): Claim => ({ text, limits: [], accepted: [], ignoresLikeness: true });

/** Has the judge read the passages that search finds likeliest. */
export async function judgeHits(
  models: Models,
  documents: readonly SearchableDocument[],
  question: string,
  count: number = PASSAGES_READ,
  signal?: AbortSignal,
): Promise<JudgedHit[]> {
  if (documents.length === 0) return [];
  const query = { text: question, topic: question, language: detectLanguage(question) ?? 'en' };
  const hits = await searchDocuments(models, documents, query, count);
  const passages = hits.map(({ document, passage }) => ({
    passage: wordsOf(document.text, passage),
    heading: passage.heading,
  }));
  // In an open question a figure is no limit: the passage with another figure is the answer.
  const readings = await judgeClaim(
    models,
    { ...(isOpenQuestion(question) ? asWorded(question) : claimFrom(question)), isRow: true },
    passages,
    signal,
  );
  return readings.map((reading, at) => ({
    ...reading,
    hit: hits[at] as Hit,
    words: redactForStorage(passages[at]?.passage ?? ''),
  }));
}

/** Answers one question from an organisation's documents and records. */
export async function answerPart(
  models: Models,
  holdings: Holdings,
  question: string,
  signal?: AbortSignal,
): Promise<PartAnswer> {
  const isOpen = isOpenQuestion(question);
  const fromDocuments = weighHits(await judgeHits(models, holdings.documents, question, PASSAGES_READ, signal), isOpen);
  const [kind] = await judgeClaim(
    models,
    asWorded(ASKS_FOR_PROOF),
    [{ passage: question, heading: QUESTION_HEADING }],
    signal,
  );
  if (kind?.label !== 'states') return fromDocuments;

  // Whether the record's date is recent enough is for a person to say.
  const records = await judgeHits(
    models,
    holdings.records,
    question.replace(/\d+ (?=months|years|days)/, ''),
    RECORDS_READ,
    signal,
  );
  const proofs = records.filter(({ label }) => label === 'states').sort((a, b) => chanceOf(b) - chanceOf(a));
  if (proofs[0]) return restingOn('yes', proofs, isOpen, { caution: 'doubtful', words: proofs[0].words });
  // A policy shows what is required, and never that a certificate is held or a test took place.
  return {
    answer: 'unstated',
    words: '',
    quotes: fromDocuments.quotes,
    certainty: 0.5,
    caution: 'needs_proof',
    isOpen,
  };
}
