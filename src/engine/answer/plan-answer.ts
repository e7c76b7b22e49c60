import type { Language } from '../../contract/languages.js';
import type { Engine } from '../engine.js';
import type { Clause } from '../knowledge/catalogue-schema.js';
import type { Question } from './answer.js';
import { composeAboutReview } from './compose-about-review.js';
import { composeAnswer } from './compose-answer.js';
import { listMatches } from './compose-from-clauses.js';
import { composeAside, composeFromPassages } from './compose-from-passages.js';
import { consultDocuments } from './consult-documents.js';
import { type Draft, draftFrom, type Item } from './draft.js';
import { findSources } from './find-sources.js';
import { readQuestion } from './read-question.js';
import { wordingFor } from './wording.js';

export interface Plan {
  composed: Draft;
  /** The clauses that a model may write from; none where the composed answer is exact and a model could only blur it. */
  forModel: Clause[];
  /** Whether the text quotes the organisation's own documents, and so may hold personal data. */
  quotesOwn: boolean;
  /** The library's part: an `aside` to add below, or else it is in `composed`, which is `unquoted` without it. */
  library?: { documentIds: string[]; aside?: string; unquoted?: string };
}

/** Finds what answers the question, and composes the answer that needs no model. */
export async function planAnswer(
  engine: Engine,
  question: Question & { language: Language },
  typedIn: Language,
): Promise<Plan> {
  const { knowledge, settings } = engine;
  const { language, maxItems, review, documents = [] } = question;
  const reading = readQuestion(knowledge.catalogues, question.text, typedIn);
  const sources = await findSources(engine, question, reading);
  const wording = wordingFor(knowledge, language);
  const matches = 'matches' in sources ? sources.matches : [];
  const quoting = (items: Item[]): Plan => ({ composed: draftFrom(items, maxItems), forModel: [], quotesOwn: true });

  const aboutReview = review ? composeAboutReview(wording, review, reading, matches) : [];
  if (aboutReview.length > 0) return quoting(aboutReview);

  const consulted = await consultDocuments(engine.models, documents, reading, sources);
  const documentIds = consulted?.passages.map(({ documentId }) => documentId) ?? [];
  if (consulted?.role === 'answer') {
    const related = listMatches(wording, matches.slice(0, 2), wording.t('headings.related'), 10);
    const plan = quoting([...composeFromPassages(wording, consulted.passages), ...related]);
    return { ...plan, library: { documentIds, unquoted: draftFrom(related).text } };
  }

  const items = composeAnswer(knowledge, sources, language, settings.ASSISTANT_NAME);
  const clauses = [...new Set(items.flatMap(({ cites }) => cites))];
  const open = ['guide', 'comparison'].includes(sources.kind) || (sources.kind === 'clauses' && !sources.notIn);
  const quotesOwn = clauses.some(({ framework }) => knowledge.catalogue(framework)?.own);
  return {
    composed: draftFrom(items, maxItems),
    forModel: open && !quotesOwn ? clauses : [],
    quotesOwn,
    library: consulted && { documentIds, aside: composeAside(wording, consulted) },
  };
}
