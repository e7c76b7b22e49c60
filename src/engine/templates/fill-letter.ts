import type { BlankField } from '../../contract/documents/templates.js';
import type { OutlinePart } from '../report/outline.js';
import { mapStrings } from '../text/map-strings.js';
import { answerBlanks, type Filling, putInBlanks, wordsOf } from './fill-template.js';
import { openTemplate } from './load-templates.js';
import { readMarkdownParts } from './read-markdown-parts.js';

/** There is no form to choose in, so an open choice shows its wordings. */
const offer = ({ label, choices }: BlankField): string => `[${label}: ${choices.map(({ text }) => text).join(' / ')}]`;

/**
 * A letter without the sections on how to use it. `facts` are plain text of any length, by blank: they go in after the
 * Markdown is read.
 */
export function fillLetter(
  id: string,
  filling: Filling,
  facts: Partial<Record<string, string>>,
): { title: string; parts: OutlinePart[] } {
  const { language } = filling;
  const plain = (field: BlankField): string =>
    field.type === 'choice' && field.value === undefined ? offer(field) : wordsOf(field, language, (typed) => typed);
  const words = new Map(answerBlanks(id, filling).map((field) => [field.id, facts[field.id] || plain(field)]));
  const letter = openTemplate(id, language).body.split(/^## /m).at(-1);
  return mapStrings(readMarkdownParts(`# ${letter}`), (text) => putInBlanks(text, words));
}
