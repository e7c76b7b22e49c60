import { z } from 'zod';
import type { RowDraft, RowQuote } from '../../contract/documents/questionnaires.js';
import { leadOf } from '../documents/passages/passage-words.js';
import { RECORD_HEADING } from '../evidence/fixed-readings.js';
import { creditOf, type Reading } from '../evidence/judge-claim.js';
import { readContentFile } from '../knowledge/read-content-file.js';
import type { Hit } from '../library/search-documents.js';
import { packagePath } from '../package-path.js';
import { redactForStorage } from '../privacy/redact-for-storage.js';

export type PartAnswer = Omit<RowDraft, 'text' | 'option'> & { /** The evidence as a sentence. */ words: string };

export interface JudgedHit extends Reading {
  hit: Hit;
  words: string;
}

export const ROW_THRESHOLDS_PATH: string = packagePath('content/judge/row-thresholds.json');

/** The least chance on which each answer may rest. */
const schema = z.strictObject({ yes: z.number(), partial: z.number(), no: z.number() });
export type RowThresholds = z.infer<typeof schema>;

let loaded: RowThresholds | undefined;

/** training/judge/fit-rows.ts fits these. A row is the best of many readings, so a pair's thresholds do not serve. */
function rowThresholds(): RowThresholds {
  loaded ??= readContentFile(ROW_THRESHOLDS_PATH, schema);
  return loaded;
}

const QUOTES_SHOWN = 2;

function quoteOf({ hit: { document, passage } }: JudgedHit): RowQuote {
  return {
    documentId: document.id,
    file: document.name,
    text: redactForStorage(document.text.slice(passage.start, passage.end)),
    page: passage.page,
    heading: passage.heading === RECORD_HEADING ? undefined : passage.heading,
    lead: leadOf(passage) || passage.columns?.join(' | '),
  };
}

export const chanceOf = ({ label, chances, shortfall }: Reading): number =>
  label === 'partly' || shortfall
    ? creditOf(chances)
    : label === 'states'
      ? (creditOf(chances) + chances.states) / 2
      : chances[label];

export function restingOn(
  answer: RowDraft['answer'],
  supports: JudgedHit[],
  isOpen: boolean,
  more: Partial<PartAnswer> = {},
): PartAnswer {
  const first = supports[0] as JudgedHit;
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
export function weighHits(
  judged: readonly JudgedHit[],
  isOpen: boolean,
  least: RowThresholds = rowThresholds(),
): PartAnswer {
  const ranked = judged.toSorted((a, b) => chanceOf(b) - chanceOf(a));
  const labelled = (label: Reading['label']): JudgedHit[] => ranked.filter((one) => one.label === label);
  const statements = labelled('states')
    .filter((one) => chanceOf(one) >= least.yes)
    .sort((a, b) => Number(b.keepsLimits ?? false) - Number(a.keepsLimits ?? false));
  const denials = labelled('contradicts').filter((one) => chanceOf(one) >= least.no);
  const [yes, no] = [statements[0], denials[0]];
  const plans = labelled('plans').filter(({ shortfall }) => !shortfall);

  if (yes && no && !isOpen) {
    // Of two figures, that of the passage nearer to the question counts. The other is for something else.
    const isSettled = no.shortfall
      ? yes.keepsLimits && yes.chances.states >= no.chances.states
      : no.doubtful && !yes.doubtful;
    if (!isSettled && yes.doubtful && !no.doubtful) return restingOn('no', denials, isOpen);
    if (!isSettled) return restingOn('partial', [no, yes], isOpen, { caution: 'disagree', certainty: 0 });
  }
  if (yes) return restingOn('yes', statements, isOpen);
  if (no && !isOpen) return restingOn('no', denials, isOpen);
  if (plans[0] && !isOpen) return restingOn('no', plans, isOpen, { caution: 'planned' });
  const parts = ranked
    .filter(({ label }) => label === 'states' || label === 'partly')
    .sort((a, b) => creditOf(b.chances) - creditOf(a.chances));
  if (parts[0] && creditOf(parts[0].chances) >= least.partial) return restingOn('partial', parts, isOpen);
  if (parts[0]) return restingOn('unstated', parts, isOpen, { words: '', shortfall: undefined, caution: 'doubtful' });
  const nearest = Math.max(0, ...judged.map(({ chances }) => 1 - chances.unrelated));
  return { answer: 'unstated', words: '', quotes: [], certainty: 1 - nearest, isOpen };
}
