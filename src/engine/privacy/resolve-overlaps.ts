import type { Span } from '../text/span.js';
import type { PersonalSpan } from './span.js';

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
/** Less than this of a run of digits is the edge of a greedy match, such as the month after a card number. */
const SHORTEST_LEFTOVER = 4;

/**
 * Earlier candidates win. What a later one covers beyond them is still masked, so that an overlap never uncovers
 * anything. Nothing inside `kept` is masked. The result is sorted.
 */
export function resolveOverlaps(
  text: string,
  candidates: readonly PersonalSpan[],
  kept: readonly Span[] = [],
): PersonalSpan[] {
  const taken = new Uint8Array(text.length);
  for (const { start, end } of kept) taken.fill(1, start, end);
  const spans: PersonalSpan[] = [];
  for (const candidate of candidates) {
    if (!taken.subarray(candidate.start, candidate.end).includes(1)) spans.push(candidate);
    else spans.push(...leftovers(text, candidate, taken));
    taken.fill(1, candidate.start, candidate.end);
  }
  return spans.sort((a, b) => a.start - b.start);
}

function* leftovers(text: string, { start, end, type }: PersonalSpan, taken: Uint8Array): Generator<PersonalSpan> {
  const shortest = type === 'PHONE' || type === 'ID_NUMBER' ? SHORTEST_LEFTOVER : 2;
  let from = -1;
  let last = -1;
  for (let at = start; at <= end; at++) {
    if (at === end || taken[at]) {
      if (from >= 0 && last + 1 - from >= shortest) yield { start: from, end: last + 1, type };
      from = -1;
    } else if (LETTER_OR_DIGIT.test(text.charAt(at))) {
      if (from < 0) from = at;
      last = at;
    }
  }
}
