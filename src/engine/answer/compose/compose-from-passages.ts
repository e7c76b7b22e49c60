import type { DocumentPassage } from '../../../contract/chat/answer.js';
import { escapeMarkdown } from '../../text/escape-markdown.js';
import type { Quoted } from '../asked.js';
import { draftFrom, type Item } from '../draft.js';
import { quoteText, type Wording } from '../wording.js';

/** An organisation's own documents are quoted and never paraphrased. Quotes from one page stand together. */
function composeFromPassages({ t }: Wording, passages: readonly DocumentPassage[]): Item[] {
  const sourceOf = ({ documentName, page, heading }: DocumentPassage): string =>
    page
      ? t('documentSays', { name: escapeMarkdown(documentName), page })
      : t('documentSaysUnpaged', { name: escapeMarkdown([documentName, heading].filter(Boolean).join(' › ')) });
  return [...new Set(passages.map(sourceOf))].flatMap((source, rank): Item[] => [
    { text: source, cites: [], rank },
    ...passages
      .filter((passage) => sourceOf(passage) === source)
      .map(({ text }): Item => ({ text: quoteText(text), form: 'quote', cites: [], rank })),
  ]);
}

/** An aside gets a heading, since it stands below an answer from the clauses. */
export function composeFromLibrary(
  wording: Wording,
  role: Quoted['role'],
  passages: readonly DocumentPassage[],
): string {
  const body = draftFrom(composeFromPassages(wording, passages)).text;
  return role === 'answer' ? body : `### ${wording.t('headings.documents')}\n\n${body}`;
}
