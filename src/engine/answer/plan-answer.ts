import type { Language } from '../../contract/languages.js';
import type { Engine } from '../engine.js';
import type { Clause } from '../knowledge/catalogue-schema.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import type { Question } from './answer.js';
import { composeAboutReview } from './compose-about-review.js';
import { composeAnswer } from './compose-answer.js';
import { listMatches } from './compose-from-clauses.js';
import { composeFromLibrary } from './compose-from-passages.js';
import { type Consulted, consultDocuments } from './consult-documents.js';
import { type Draft, draftFrom, type Item } from './draft.js';
import { findSources } from './find-sources.js';
import { mayRead, type Part, type PartSource } from './parts.js';
import { readQuestion } from './read-question.js';
import type { Sources } from './sources.js';
import { wordingFor } from './wording.js';

export interface Plan {
  composed: Draft;
  /** The clauses that a model may write from; none where the composed answer is exact and a model could only blur it. */
  forModel: Clause[];
  /** Where the words of `composed` come from. */
  source: PartSource;
  /** What the library says: the answer itself, which `composed` follows, or an aside below it. */
  library?: { role: Consulted['role']; part: Part; documentIds: string[] };
}

function sourceOf(knowledge: Knowledge, sources: Sources, items: readonly Item[]): PartSource {
  const catalogues = [
    ...items.flatMap(({ cites }) => cites).map(({ framework }) => knowledge.catalogue(framework)),
    ...('catalogue' in sources ? [sources.catalogue] : []),
    ...(sources.kind === 'overview' || sources.kind === 'comparison' ? sources.catalogues : []),
    ...(sources.kind === 'mapping' ? [knowledge.catalogue(sources.clause.framework)] : []),
  ];
  return catalogues.some((catalogue) => catalogue?.own) ? 'imported' : 'catalogue';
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

  const aboutReview = review ? composeAboutReview(wording, review, reading, matches) : [];
  if (aboutReview.length > 0) return { composed: draftFrom(aboutReview, maxItems), forModel: [], source: 'review' };

  const consulted = await consultDocuments(engine.models, documents, reading, sources);
  const library = consulted && {
    role: consulted.role,
    part: { text: composeFromLibrary(wording, consulted), source: 'library' as const },
    documentIds: consulted.passages.map(({ documentId }) => documentId),
  };
  const isFromLibrary = library?.role === 'answer';
  const items = isFromLibrary
    ? listMatches(wording, matches.slice(0, 2), wording.t('headings.related'), 10)
    : composeAnswer(knowledge, sources, language, settings.ASSISTANT_NAME);
  const source = sourceOf(knowledge, sources, items);
  const open = ['guide', 'comparison'].includes(sources.kind) || (sources.kind === 'clauses' && !sources.notIn);
  const isForModel = open && !isFromLibrary && mayRead('provider', source);
  const forModel = isForModel ? [...new Set(items.flatMap(({ cites }) => cites))] : [];
  return { composed: draftFrom(items, maxItems), forModel, source, library };
}
