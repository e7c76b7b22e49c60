import type { Models } from '../models/models.js';
import type { Span } from '../text/span.js';
import { findNames } from './find-names.js';
import { findPatterns } from './find-patterns.js';
import { findRepeats, type KnownValue } from './find-repeats.js';
import { findSubjectMatter } from './find-subject-matter.js';
import { findTerms } from './find-terms.js';
import { normaliseText } from './normalise-text.js';
import { findBirthDatesAfter } from './recognizers/birth-date.js';
import { findFieldValues } from './records/find-field-values.js';
import { resolveOverlaps } from './resolve-overlaps.js';
import type { PersonalSpan } from './span.js';

/** An organisation's own words. `always` wins over `never`. */
export interface MaskingTerms {
  always?: readonly string[];
  never?: readonly string[];
}

export interface Search {
  /** Left out, only patterns are applied. */
  models?: Models;
  terms?: MaskingTerms;
  known?: readonly KnownValue[];
  signal?: AbortSignal;
}

const SHORTEST_ADDRESS = 4;

function coverage(length: number, ranges: readonly Span[]): (span: Span) => boolean {
  const covered = new Uint8Array(length);
  for (const { start, end } of ranges) covered.fill(1, start, end);
  return ({ start, end }) => !covered.subarray(start, end).includes(0);
}

/** A value that two detectors found a part of each is still one value. */
function joinNeighbours(text: string, spans: PersonalSpan[]): PersonalSpan[] {
  const joined: PersonalSpan[] = [];
  for (const span of spans) {
    const last = joined.at(-1);
    const hasParts = span.type === 'PERSON' || span.type === 'ADDRESS' || span.type === 'NATIONAL_ID';
    if (
      hasParts &&
      last?.type === span.type &&
      (span.type === 'ADDRESS' ? /^[,،]?\s?$/ : /^[ -]?$/).test(text.slice(last.end, span.start))
    )
      last.end = span.end;
    else joined.push({ ...span });
  }
  return joined;
}

/** Sorted spans that do not overlap, with offsets into the text as given. */
export async function findPersonalData(
  original: string,
  { models, terms, known = [], signal }: Search,
): Promise<PersonalSpan[]> {
  const { text, locate } = normaliseText(original);
  const never = findTerms(text, terms?.never ?? []);
  const isAllowed = coverage(text.length, never);
  const kept = [...never, ...findSubjectMatter(text)];

  // Allowing "example.com" must not uncover part of an address at that domain, so a pattern yields only as a whole.
  const patterns = findPatterns(text).filter((span) => !isAllowed(span));
  const always = findTerms(text, terms?.always ?? []).map((range): PersonalSpan => ({ ...range, type: 'TERM' }));
  const names = resolveOverlaps(text, models ? await findNames(models, text, signal) : [], kept).filter(
    ({ type, start, end }) => type === 'PERSON' || end - start >= SHORTEST_ADDRESS,
  );
  const fields = resolveOverlaps(text, findFieldValues(text, names), never);
  const found = resolveOverlaps(text, [...patterns, ...fields, ...always, ...names]);

  const values = found.map(({ start, end, type }) => ({ type, value: text.slice(start, end) }));
  const repeats = resolveOverlaps(text, findRepeats(text, [...known, ...values]), kept);
  const spans = joinNeighbours(
    text,
    resolveOverlaps(text, [...found, ...repeats, ...findBirthDatesAfter(text, names)]),
  ).map(locate);
  // Two spans can meet inside one character that normalising expanded, such as a ligature.
  return spans.filter((span, index) => {
    span.start = Math.max(span.start, spans[index - 1]?.end ?? 0);
    return span.end > span.start;
  });
}
