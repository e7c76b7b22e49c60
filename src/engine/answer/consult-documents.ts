import type { DocumentPassage } from '../../contract/answer.js';
import { choosePassages } from '../library/choose-passages.js';
import type { SearchableDocument } from '../library/index-document.js';
import { searchDocuments } from '../library/search-documents.js';
import type { Models } from '../models/models.js';
import { foldText } from '../text/fold-text.js';
import { CUES } from './question-cues.js';
import type { Reading } from './read-question.js';
import type { Sources } from './sources.js';

export interface Consulted {
  /** `answer`: the question is about the organisation's own rules. `aside`: the passages only add to the clauses. */
  role: 'answer' | 'aside';
  passages: DocumentPassage[];
  /** The question is about its own rules, and no document speaks of the subject. */
  silent?: boolean;
}

/** How many passages the judge reads: more where the asker wants the organisation's own rule. */
const READ = { asked: 12, unasked: 4 };
const ASKING_WORDS = new RegExp(
  (['ours', 'ownRule', 'frequency', 'quantity', 'filler'] as const).map((cue) => CUES[cue].source).join('|'),
  'gu',
);
const NEEDS_NO_DOCUMENT: Sources['kind'][] = ['greeting', 'thanks', 'mapping', 'outline', 'mandatory', 'comparison'];

/** Finds what the organisation's own documents say on a question, and whether that is the answer or an aside. */
export async function consultDocuments(
  models: Models,
  documents: readonly SearchableDocument[],
  reading: Reading,
  sources: Sources,
): Promise<Consulted | undefined> {
  const { subject: text, language, named, ids, has } = reading;
  if (documents.length === 0) return undefined;
  const namesStandard = named.length > 0 || ids.length > 0 || reading.foreign !== undefined;
  const asksOwn = has('ours') && (has('ownRule') || !has('obligation'));
  if (NEEDS_NO_DOCUMENT.includes(sources.kind) && (namesStandard || !asksOwn)) return undefined;
  // Whoever asks what a standard says is not asking what their own documents do.
  if (namesStandard && !asksOwn) return undefined;

  const topic = foldText(text).replace(ASKING_WORDS, ' ');
  const hits = await searchDocuments(models, documents, { text, topic, language }, asksOwn ? READ.asked : READ.unasked);
  // No passage says whether a policy meets a standard, so it is read against what the clause requires.
  const clause = namesStandard && 'matches' in sources ? sources.matches[0]?.clause : undefined;
  const passages = await choosePassages(models, hits, clause?.requirement ?? text, { onlySure: !asksOwn });
  if (passages.length === 0) return asksOwn && has('ownRule') ? { role: 'aside', passages, silent: true } : undefined;
  const isAnswer = sources.kind === 'unanswered' || (asksOwn && !namesStandard);
  return isAnswer ? { role: 'answer', passages } : { role: 'aside', passages: passages.slice(0, 2) };
}
