import type { RowDraft, RowQuote } from '../../contract/documents/questionnaires.js';
import { leadOf, wordsOf } from '../documents/passages/passage-words.js';
import { ASKS_FOR_PROOF, QUESTION_HEADING, RECORD_HEADING } from '../evidence/fixed-readings.js';
import { claimFrom, creditOf, judgeClaim, type Reading } from '../evidence/judge-claim.js';
import type { SearchableDocument } from '../library/index-document.js';
import { type Hit, searchDocuments } from '../library/search-documents.js';
import type { Models } from '../models/models.js';
import { redactForStorage } from '../privacy/redact-for-storage.js';
import { detectLanguage } from '../text/detect-language.js';
import { isOpenQuestion } from './read-question.js';

export interface Holdings {
  documents: readonly SearchableDocument[];
  /** Files that show that something was done, each as one passage under `RECORD_HEADING`. */
  records: readonly SearchableDocument[];
}

export type PartAnswer = Omit<RowDraft, 'text' | 'option'> & { /** The evidence as a sentence. */ words: string };

interface Judged extends Reading {
  hit: Hit;
  words: string;
}

// These share out the judge's time, and decide no answer.
const PASSAGES_READ = 24;
const RECORDS_READ = 4;
const QUOTES_SHOWN = 2;

const noFigures = (text: string): ReturnType<typeof claimFrom> => ({ text, limits: [], accepted: [] });

function quoteOf({ hit: { document, passage } }: Judged): RowQuote {
  return {
    documentId: document.id,
    file: document.name,
    text: redactForStorage(document.text.slice(passage.start, passage.end)),
    page: passage.page,
    heading: passage.heading === RECORD_HEADING ? undefined : passage.heading,
    lead: leadOf(passage) || passage.columns?.join(' | '),
  };
}

async function judge(
  models: Models,
  documents: readonly SearchableDocument[],
  question: string,
  count: number,
  signal?: AbortSignal,
): Promise<Judged[]> {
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
    isOpenQuestion(question) ? noFigures(question) : claimFrom(question),
    passages,
    signal,
  );
  return readings.map((reading, at) => ({
    ...reading,
    hit: hits[at] as Hit,
    words: redactForStorage(passages[at]?.passage ?? ''),
  }));
}

const chanceOf = ({ label, chances, shortfall }: Reading): number =>
  label === 'partly' || shortfall
    ? creditOf(chances)
    : label === 'states'
      ? (creditOf(chances) + chances.states) / 2
      : chances[label];

function restingOn(
  answer: RowDraft['answer'],
  supports: Judged[],
  isOpen: boolean,
  more: Partial<PartAnswer> = {},
): PartAnswer {
  const first = supports[0] as Judged;
  const shown = supports
    .filter(({ doubtful }, at) => at === 0 || !doubtful || more.caution === 'disagree')
    .slice(0, QUOTES_SHOWN);
  const caution = first.doubtful ? 'doubtful' : undefined;
  return {
    answer,
    words: first.words,
    quotes: shown.map(quoteOf),
    certainty: chanceOf(first),
    caution,
    shortfall: first.shortfall,
    isOpen,
    ...more,
  };
}

/** A false yes misleads a customer, so every doubt between two answers falls on the weaker. */
function weigh(judged: readonly Judged[], isOpen: boolean): PartAnswer {
  const ranked = judged.toSorted((a, b) => chanceOf(b) - chanceOf(a));
  const labelled = (label: Reading['label']): Judged[] => ranked.filter((one) => one.label === label);
  const statements = labelled('states').toSorted(
    (a, b) => Number(b.keepsLimits ?? false) - Number(a.keepsLimits ?? false),
  );
  const [yes, no] = [statements[0], labelled('contradicts')[0]];
  const plans = labelled('plans').filter(({ shortfall }) => !shortfall);

  if (yes && no && !isOpen) {
    // A limit that one passage keeps is not broken by another passage's figure for something else.
    const isSettled = no.shortfall ? yes.keepsLimits : no.doubtful && !yes.doubtful;
    if (!isSettled && yes.doubtful && !no.doubtful) return restingOn('no', labelled('contradicts'), isOpen);
    if (!isSettled) return restingOn('partial', [no, yes], isOpen, { caution: 'disagree', certainty: 0 });
  }
  if (yes) return restingOn(yes.doubtful ? 'partial' : 'yes', statements, isOpen);
  if (no && !isOpen) return restingOn('no', labelled('contradicts'), isOpen);
  if (plans[0] && !isOpen) return restingOn('no', plans, isOpen, { caution: 'planned' });
  const parts = labelled('partly');
  if (parts[0]?.doubtful) return restingOn('unstated', parts, isOpen, { words: '', shortfall: undefined });
  if (parts[0]) return restingOn('partial', parts, isOpen);
  const nearest = Math.max(0, ...judged.map(({ chances }) => 1 - chances.unrelated));
  return { answer: 'unstated', words: '', quotes: [], certainty: 1 - nearest, isOpen };
}

/** Answers one question from an organisation's documents and records. */
export async function answerPart(
  models: Models,
  holdings: Holdings,
  question: string,
  signal?: AbortSignal,
): Promise<PartAnswer> {
  const isOpen = isOpenQuestion(question);
  const fromDocuments = weigh(await judge(models, holdings.documents, question, PASSAGES_READ, signal), isOpen);
  const [kind] = await judgeClaim(
    models,
    noFigures(ASKS_FOR_PROOF),
    [{ passage: question, heading: QUESTION_HEADING }],
    signal,
  );
  if (kind?.label !== 'states') return fromDocuments;

  // Whether the record's date is recent enough is for a person to say.
  const records = await judge(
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
