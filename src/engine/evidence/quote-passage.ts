import type { Quote } from '../../contract/documents/analysis.js';
import { leadOf } from '../documents/passages/passage-words.js';
import type { Passage } from '../documents/passages/split-passages.js';

const SURROUNDING = 240;

/** Cuts a quote and its surroundings out of the text, so that a quote cannot say what the document does not. */
export function quotePassage(text: string, passage: Passage, stance: Quote['stance']): Quote {
  const { start, end, page, heading } = passage;
  const before = text.slice(Math.max(0, start - SURROUNDING), start);
  const after = text.slice(end, end + SURROUNDING);
  return {
    text: text.slice(start, end),
    page,
    heading,
    lead: leadOf(passage) || passage.columns?.join(' | '),
    start,
    end,
    // A cut may fall inside a word, or between the halves of one character.
    before: start > SURROUNDING ? before.replace(/^(?:\S{0,30}\s+|[\udc00-\udfff])/, '') : before,
    after: end + SURROUNDING < text.length ? after.replace(/(?:\s+\S{0,30}|[\ud800-\udbff])$/, '') : after,
    stance,
  };
}
